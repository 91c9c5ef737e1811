"""Where Back, a tab and a finished tap lead."""

import pytest

from companion.scenarios.examples import example_war
from tests.examples import example_battle
from tests.ui.screenless import play


def test_a_tab_does_not_return_to_a_page_of_another_game():
    async def story(player, app):
        await player.tap("Dice", "Games", "Open Quick play", "Campaign")
        assert "No campaign is open" in await player.words()

    play(example_war, "/campaign/march/Greece-1", story)


def test_back_skips_a_real_dice_question_that_was_left():
    async def story(player, app):
        await player.tap("Real dice", "Strong", "Range")
        app.nav.leave_for("back")
        assert app.nav.route == "/battle"

    play(example_battle, "/battle", story)


@pytest.mark.parametrize(
    ("route", "key"),
    [
        ("/menu", "Example war"),
        ("/games", "Open Example war"),
        ("/campaign/new", "Start"),
        ("/battle/new", "Start"),
        ("/how-to-play", "Play a first move"),
    ],
)
def test_a_game_that_opens_slowly_does_not_pull_the_player_back(route, key):
    async def story(player, app):
        await player.run(lambda: app.home.switch("quick"))
        await player.go(route)
        shelf = app.home.library.shelf
        write = shelf.write

        async def while_the_player_moves_on(texts, expect):
            shelf.write = write
            app.nav.go("/range")
            await write(texts, expect)

        await player.words()
        shelf.write = while_the_player_moves_on
        await player.tap(key)
        assert app.game.kind != "quick"
        assert app.nav.route == "/range"

    play(example_war, "/dice", story)


def test_back_from_an_effect_returns_to_the_list_and_apply_to_before_it():
    async def story(player, app):
        await player.tap("Set a house rule", "Weapon range", "Back")
        assert app.nav.route == "/battle/effect/house"
        await player.tap("Hit number", "A different effect", "Arguments per turn", "Apply")
        assert app.nav.route == "/rules/effects"
        assert "2 arguments per turn" in await player.words()

    play(example_battle, "/rules/effects", story)
