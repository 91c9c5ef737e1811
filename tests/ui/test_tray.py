"""The tray's dice: their order, and the room that its words leave them."""

import pytest

from companion.scenarios.examples import example_battle
from companion.ui.kit.symbols import die
from companion.ui.kit.theme import SYMBOLS
from companion.ui.kit.tray import Handful, _dice
from tests.ui.screenless import controls, play
from tests.ui.test_battle_story import on_a_screen


def test_under_a_headline_of_two_lines_six_dice_keep_to_one_row():
    """A second row would push the distances out of the tray."""

    async def story(player, app):
        await player.tap("Red Cavalry", "Stand by stand")
        assert "may move stand by stand" in await on_a_screen(player, 1920, 1080)
        shown = controls(player.session.page.views)
        (dice,) = (c for c in shown if getattr(c, "font_family", "") == SYMBOLS and is_six(c))
        assert 40 < dice.size < app.view.pane_width / 6

    play(example_battle, "/battle", story)


def is_six(text):
    return len("".join(span.text for span in text.spans or []).split()) == 6


@pytest.mark.parametrize(
    ("label", "shown"), [("A die for each reason", (1, 5, 2)), ("", (5, 2, 1))]
)
def test_a_volleys_dice_are_sorted_but_each_reasons_die_keeps_its_place(label, shown):
    drawn = _dice(Handful((1, 5, 2), 3, label), "none", 20, None).content
    assert "".join(span.text for span in drawn.spans).split() == list(map(die, shown))
