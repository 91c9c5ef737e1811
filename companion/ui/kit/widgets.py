"""A screen, and the text and cards that it is laid out from."""

from collections.abc import Iterable
from dataclasses import dataclass, field

import flet as ft

from companion.ui.kit.buttons import Button, cell, stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CARD, FADED, GAP, RULE, SIGNAL, SLAB
from companion.ui.kit.view import current_view

Part = ft.Control | None

_PADDING = ft.Padding(12, 10, 12, 12)
_EDGES = {False: ft.Border.all(1, RULE), True: ft.Border.all(2, SIGNAL)}


@dataclass(frozen=True, eq=False)
class Screen:
    """`body` scrolls, and `dock` stays under the thumb. One with a title has a Back button."""

    body: list[Part]
    dock: list[Part] = field(default_factory=list)
    title: str = ""
    # The end of the body, or after a dock that scrolls.
    aids: list[Part] = field(default_factory=list)
    dock_has_field: bool = False
    # Kept out of the scrolling, so that a map can pan.
    top: list[Part] = field(default_factory=list)
    # It would leave too little of the body on a phone of middling height, so there it scrolls.
    tall_dock: bool = False
    # What the top of the body is about. When that changes, the body scrolls back to it.
    news: object = None


def text(words: str, colour: str | None = None) -> Part:
    return _text(words, 15, colour) if words else None


def note(words: str, colour: str = FADED) -> Part:
    return _text(words, 13, colour) if words else None


def notes(lines: Iterable[str], colour: str = SIGNAL) -> Part:
    return note("\n".join(lines), colour)


@memoised
def _text(words: str, size: float, colour: str | None) -> ft.Control:
    return ft.Text(words, size=size, color=colour)


@memoised
def heading(words: str, size: float = 17, colour: str | None = None) -> ft.Control:
    level = 1 if size > 20 else 2
    above = ft.Margin(0, 6 * (level - 1), 0, 0)
    title = ft.Text(words, size=size, font_family=SLAB, color=colour, margin=above)
    return ft.Semantics(content=title, header=True, heading_level=level)


def card(*parts: Part, marked: bool = False) -> ft.Control:
    return ft.Container(
        stack(parts), padding=_PADDING, bgcolor=CARD, border=_EDGES[marked], border_radius=6
    )


def beside(control: ft.Control, *buttons: Button) -> ft.Control:
    """Something that takes the room, with buttons to its right."""
    squares = [cell(button) for button in buttons]
    for square in squares:
        assert isinstance(square, ft.LayoutControl)
        square.height, square.margin = 48, ft.Margin(0, 4, 0, 0)
    top = ft.CrossAxisAlignment.START
    return ft.Row(
        [ft.Container(control, expand=True), *squares], spacing=GAP, vertical_alignment=top
    )


def halves(*parts: ft.Control, shares: tuple[int, ...] = ()) -> ft.Control:
    """Side by side where there is room, and else one above the other."""
    view = current_view()
    if view.pane_width < 290 * view.facts.text_scale:
        return stack(parts)
    cells = [
        ft.Container(part, expand=share)
        for part, share in zip(parts, shares or [1] * len(parts), strict=True)
    ]
    return ft.Row(list(cells), spacing=2 * GAP, vertical_alignment=ft.CrossAxisAlignment.START)
