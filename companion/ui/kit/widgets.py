"""A screen, and the text and cards that it is laid out from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

import flet as ft

from companion.ui.kit.buttons import LIP, Button, cell, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CARD, FADED, GAP, SIGNAL, SLAB, TOUCH
from companion.ui.kit.view import current_view

Part = ft.Control | None

_PADDING = ft.Padding(12, 10, 12, 12)
_EDGES = {False: None, True: ft.Border.all(2, SIGNAL)}


@dataclass(frozen=True, eq=False)
class Screen:
    """`body` scrolls, and `dock` stays under the thumb. One with a title has a Back button."""

    body: Sequence[Part]
    dock: Sequence[Part] = field(default_factory=list)
    title: str = ""
    # The end of the body, or after a dock that scrolls.
    aids: Sequence[Part] = field(default_factory=list)
    dock_has_field: bool = False
    top: Sequence[Part] = field(default_factory=list)  # above the stage
    # It takes the height that is left, and most of a wide screen. Nothing then scrolls.
    stage: Part = None
    notice_below: bool = False  # the stage, which must not move while a player aims at it
    pins_dock: float = 0  # the least height at which the dock stays put, if not the usual
    bare: bool = False  # only the stage: no header and no tabs
    # What the top of the body is about. When that changes, the body scrolls back to it.
    news: object = None
    steady: bool = False  # this player's own steps at a live table leave it where it is
    is_drafting: bool = False  # a field is one part of a case, so Enter there must not judge it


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
        stack(parts), padding=_PADDING, bgcolor=CARD, border=_EDGES[marked], border_radius=12
    )


def beside(control: Part, *buttons: Button) -> ft.Control:
    """Something that takes the room, with buttons to its right."""
    squares = [chips(button) if button.look == "link" else cell(button) for button in buttons]
    for square, button in zip(squares, buttons, strict=True):
        if isinstance(square, ft.LayoutControl) and button.look != "link":
            square.height = TOUCH + LIP
    return ft.Row([ft.Container(control, expand=True), *squares], spacing=GAP)


@memoised
def caption(words: str, colour: str = FADED) -> ft.Control:
    """What the keys beneath it are for."""
    return ft.Text(words.upper(), size=12, color=colour, style=_SPACED, semantics_label=words)


_SPACED = ft.TextStyle(letter_spacing=0.8)


def halves(*parts: ft.Control, shares: tuple[int, ...] = ()) -> ft.Control:
    """Side by side where there is room, and else one above the other."""
    view = current_view()
    if view.pane_width < 290 * view.facts.text_scale:
        return stack(parts)
    cells = [
        ft.Container(part, expand=share)
        for part, share in zip(parts, shares or [1] * len(parts), strict=True)
    ]
    return ft.Row(list(cells), spacing=GAP, vertical_alignment=ft.CrossAxisAlignment.START)
