import pytest

from companion.games.core.flow import Hearing
from companion.games.effects.amending import Amend
from companion.games.loose.rolls import FireVolley, MoveTroops
from companion.rules.changes import change_from
from companion.rules.dice import ScriptedDice
from companion.scenarios.examples import example_war
from companion.words.results import roll_words
from tests.examples import example_battle
from tests.ui.screenless import play


@pytest.mark.parametrize("route", ["/dice/fight", "/dice/save"])
@pytest.mark.parametrize(("taps", "needs"), [((), 3), (("Saves for: Red",), 4)])
def test_saves_follow_the_rules_of_those_who_were_hit(route, taps, needs):
    async def story(player, app):
        red, blue = (each.target for each in app.game.battle.players)
        await app.table.send(FireVolley(2, by=red), Hearing(ScriptedDice([6, 6])))
        await app.taps.run(lambda: app.sender.send(Amend(change_from("bonus", "saves", 1), blue)))
        await player.tap(*taps, "Average")
        assert (
            roll_words(app.game.latest("save").roll, app.game.latest("save").before).rows[0].needs
            == needs
        )

    play(example_battle, route, story)


def test_a_loose_roll_is_not_the_battles_result_nor_the_other_way_about():
    async def story(player, app):
        await player.send(MoveTroops(("Aircraft",)), 1, 1, 1, 1)
        assert "hits on Blue Infantry" in await player.words()
        assert "Aircraft" not in await player.words()
        await player.tap("Dice", "Fight")
        assert "Blue Infantry" not in await player.words()

    play(example_battle, "/battle", story)


def test_save_takes_no_more_hits_than_the_volley_left():
    async def story(player, app):
        await player.send(FireVolley(15), *[6] * 15)
        await player.type("Hits", "30")
        assert "from 1 to 15" in await player.words()

    play(example_war, "/dice/save", story)
