"""On a laptop the room beneath the two sides tells the battle so far."""

import pytest

from companion.games.battle.lifecycle import EndBattle, NextBattle
from companion.games.battle.movement import MoveForce
from companion.scenarios.examples import example_battle
from tests.games.playing import NOW
from tests.ui.screenless import drawn, play


async def on_a_screen(player, width, height):
    player.app.view.width, player.app.view.height = width, height
    await player.run(player.app.view.redraw)
    for _ in range(4):
        await drawn(player.session)
    return await player.words()


@pytest.mark.parametrize(("size", "is_told"), [((1440, 900), True), ((390, 844), False)])
def test_a_wide_screen_tells_the_story(size, is_told):
    async def story(player, _app):
        assert ("Battle 1 is joined by" in await on_a_screen(player, *size)) == is_told

    play(example_battle, "/battle", story)


def test_the_story_leaves_out_what_was_undone_and_earlier_battles():
    async def story(player, app):
        await player.send(MoveForce(NOW), 1, 2, 3)
        assert "rolled 1 2 3" in await on_a_screen(player, 1440, 900)
        await player.run(app.table.undo)
        assert "rolled 1 2 3" not in await on_a_screen(player, 1440, 900)

        await player.send(EndBattle(NOW, "Red"))
        await player.send(NextBattle(NOW), 1, 1)
        words = await on_a_screen(player, 1440, 900)
        assert "Battle 2 is joined by" in words
        assert "Battle 1" not in words

    play(example_battle, "/battle", story)
