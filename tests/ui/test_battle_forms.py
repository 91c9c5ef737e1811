"""A battle's forms start from what a player would expect, and say what they mean."""

import pytest

from companion.games.battle.arguments import RemoveStands
from companion.games.battle.lifecycle import EndBattle, NextBattle
from companion.games.battle.roster import SetPlayer
from tests.example_routes import RED, RED_FOOT
from tests.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import play


async def wipe_out(player, *units):
    for unit in units:
        await player.send(RemoveStands(NOW, unit.id, "destroyed", unit.living))


def test_a_player_whose_units_are_all_destroyed_is_offered_no_attack():
    async def story(player, app):
        await player.tap("Average")
        await wipe_out(player, *app.game.battle.units_of(RED))
        words = await player.words()
        assert "With no units left, Red" in words
        assert "\nAttack" not in words
        await player.go("/battle/attack")
        assert "Attack Blue" not in await player.words()

    play(example_battle, "/battle", story)


def test_a_unit_that_was_wiped_out_can_be_renamed_and_is_not_offered_for_losses():
    async def story(player, app):
        await wipe_out(player, app.game.battle.unit(RED_FOOT))
        await player.send(EndBattle(NOW))
        await player.send(NextBattle(NOW), 1, 1)
        assert await player.value("Stands at full strength") == "0"
        await player.type("Name", "Ghosts")
        await player.tap("Save")
        assert app.game.battle.unit(RED_FOOT).name == "Ghosts"
        await player.go("/battle/effect/house/stands")
        assert "Ghosts" not in await player.words()

    play(example_battle, f"/battle/edit/{RED_FOOT}", story)


def test_a_reordering_that_hands_on_the_go_says_so():
    async def story(player, app):
        await player.tap("Average", "Next player", "Next player", "Players", "Move Blue earlier")
        assert "Play passes to Blue" in await player.words()

    play(example_battle, "/battle", story)


@pytest.mark.parametrize("who", ["new", RED])
def test_a_side_of_one_follows_its_players_name(who):
    async def story(player, app):
        await player.type("Name", "Carl")
        assert await player.value("Side") == "Carl"
        await player.type("Side", "Blue")
        await player.type("Name", "Carla")
        assert await player.value("Side") == "Blue"

    play(example_battle, f"/battle/player/{who}", story)


def test_a_side_with_allies_keeps_its_name():
    async def story(player, app):
        await player.send(SetPlayer(NOW, "Green", "Red"))
        await player.type("Name", "Carl")
        assert await player.value("Side") == "Red"

    play(example_battle, f"/battle/player/{RED}", story)


@pytest.mark.parametrize(
    ("taps", "weapon"), [(["Artillery"], "Rifled artillery"), (["Rockets", "Artillery"], "Rockets")]
)
def test_a_new_unit_has_its_troop_types_usual_weapon_until_one_is_chosen(taps, weapon):
    async def story(player, app):
        await player.tap(*taps, "Save")
        assert app.game.battle.units[-1].weapon == weapon

    play(example_battle, f"/battle/recruit/{RED}", story)
