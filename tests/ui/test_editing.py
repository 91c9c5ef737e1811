"""A form that is filled from the game changes only what the player changed."""

import pytest

from companion.games.battle.movement import MoveUnit
from companion.games.battle.roster import SetPlayer
from companion.games.core.flow import Hearing
from companion.games.war.holdings import SetFriends
from companion.games.war.strength import LoseMen
from companion.scenarios.examples import example_war
from tests.example_routes import RED, RED_FOOT
from tests.examples import example_battle
from tests.ui.screenless import play


def test_a_renamed_nations_side_follows_it_and_keeps_its_friends():
    async def story(player, app):
        await player.send(SetFriends(("League", "Turkey"), True))
        await player.type("Name", "Anatolia")
        await player.tap("Save")
        assert app.game.war.nation("Turkey").side == "Anatolia"
        assert not app.game.war.are_enemies("Turkey", "Serbia")

    play(example_war, "/campaign/nation/Turkey", story)


@pytest.mark.parametrize(
    ("example", "route"),
    [
        (example_battle, f"/battle/player/{RED}"),
        (example_battle, f"/battle/edit/{RED_FOOT}"),
        *((example_war, f"/campaign/{page}") for page in (
            "correct/Greece-navy", "correct/Greece-1", "nation/Greece", "place/uskub", "terms",
        )),
        (example_war, "/games/rename"),
    ],
)  # fmt: skip
def test_saving_a_form_unchanged_leaves_nothing_to_undo(example, route):
    async def story(player, app):
        length = app.table.journal.length
        await player.tap("Save")
        assert app.table.journal.length == length
        assert "Nothing has changed." in await player.words()

    play(example, route, story)


def test_a_number_left_in_correct_does_not_bring_back_men_lost_since():
    async def story(player, app):
        await player.type("Men", "45000")
        await player.type("Name", "Vardar Army")
        await app.taps.run(lambda: app.sender.send(LoseMen("Turkey-4", 20_000)))
        await player.tap("Save")
        army = app.game.war.army("Turkey-4")
        assert (army.name, army.men) == ("Vardar Army", 30_000)

    play(example_war, "/campaign/correct/Turkey-4", story)


def test_losses_typed_before_a_battle_give_way_to_those_on_the_table():
    async def story(player, app):
        await player.tap("Viable", "Enter losses")
        await player.type("Lost by Turkey", "1000")
        await player.tap("Battle", "To the table")
        await player.tap("Effects and house rules", "Set a house rule", "Remove or restore stands")
        await player.tap("Turkey", "Destroyed")
        await player.type("Stands", "10")
        await player.tap("Apply", "Battle", "End battle", "A draw")
        assert "Turkey's 1st Army lost 10 stands" in await player.words()
        await player.tap("Apply losses")
        assert app.game.war.army("Turkey-1").men == 75_000

    play(example_war, "/campaign/fight/Turkey-1", story)


def test_a_nation_keeps_its_dice_when_its_player_at_the_table_is_renamed():
    async def story(player, app):
        await player.tap("Viable", "To the table")
        await app.table.send(MoveUnit(app.game.battle.go, "Turkey-1"), Hearing(allows_anyway=True))
        before = app.game.tally
        await app.table.send(SetPlayer(app.game.battle.go, "Tom", "Turkey", "Turkey"), Hearing())
        assert "Turkey" in before
        assert app.game.tally == before

    play(example_war, "/campaign/fight/Turkey-1", story)
