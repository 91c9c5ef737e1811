"""The question that a roll with real dice asks."""

import pytest

from tests.examples import example_battle
from tests.ui.screenless import play


@pytest.mark.parametrize("undone_here", [True, False])
def test_real_dice_never_answer_a_roll_other_than_the_one_asked_for(undone_here):
    async def story(player, app):
        await app.set(real_dice=True)
        await player.tap("Red argues", "Blue argues", "Strong")
        graded = app.game.battle.arguments
        if undone_here:
            await player.tap("Undo")
            assert "Grade the argument of Blue" in await player.words()
        else:
            await app.table.undo()  # as another tab would
            await player.tap("Face 6")
            assert "The game has changed" in await player.words()
        assert (app.game.battle.arguments, app.nav.route) == (graded, "/battle")

    play(example_battle, "/battle", story)
