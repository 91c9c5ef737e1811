import pytest

from companion.games.effects import Amend
from companion.games.examples import example_battle
from companion.games.flow import Table
from companion.games.rolls import FireVolley
from companion.rules.amendments import Change
from companion.rules.dice import ScriptedDice
from tests.ui.screenless import play


@pytest.mark.parametrize("route", ["/dice/fight", "/dice/save"])
@pytest.mark.parametrize(("taps", "needs"), [((), 3), (("Saves for: Red",), 4)])
def test_saves_follow_the_rules_of_those_who_were_hit(route, taps, needs):
    async def story(player, app):
        red, blue = (each.target for each in app.game.battle.players)
        await app.library.send(FireVolley(2, by=red), Table(ScriptedDice([6, 6])))
        await app.run(lambda: app.send(Amend(Change("bonus", "saves", 1), blue)))
        await player.tap(*taps, "Average")
        assert app.game.latest("save").rows[0].needs == needs

    play(example_battle, route, story)
