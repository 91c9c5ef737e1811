"""Chips, which set an option, and segments, which choose one of a few."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

import flet as ft

from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import STRETCH, Button, draw, glyph, stack
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import CARD, EDGE, GAP, INK, SLAB, TINT, TOUCH
from companion.ui.kit.view import current_view

Value = TypeVar("Value")
MOST_SEGMENTS = 4
_PILL = ft.Padding(14, 0, 14, 0)
_TICKED_PILL = ft.Padding(7, 0, 11, 0)  # or ticking a chip would wrap its row


def chip(label: str, on: bool, action: Action | None, name: str = "") -> Button:
    return Button(label, action, look="chip on" if on else "chip", name=name)


def option(form: Form, key: str, label: str, default: bool = False) -> Button:
    on = form.get(key, default)
    return chip(label, on, do(form.set, key, not on))


def chips(*parts: Button | ft.Control | None) -> ft.Control:
    """As many abreast as fit, with any links or steppers among them."""
    drawn = [
        _chip(part) if isinstance(part, Button) else part for part in parts if part is not None
    ]
    return ft.Row(drawn, wrap=True, spacing=GAP, run_spacing=0)


@memoised
def _chip(button: Button) -> ft.Control:
    """The pill is lower than the finger's target."""
    scale = current_view().facts.text_scale
    words = ft.Text(
        button.label,
        size=14,
        font_family=None if button.look == "link" else "Roboto",
        semantics_label=button.spoken,
        max_lines=2,
        expand=True,
        expand_loose=True,
    )
    symbol = Symbol.TICK if button.look == "chip on" else button.symbol
    face = ft.Row(
        [*([glyph(symbol, 16)] if symbol else []), words, ft.Container(height=36 * scale)],
        spacing=0,
        tight=True,
    )
    if symbol:
        words.margin = ft.Margin(4, 0, 0, 0)
    fill = {"chip": TINT, "chip on": button.ink or INK}.get(button.look)
    pill = ft.Container(
        face,
        bgcolor=fill,
        border_radius=20,
        padding=(_TICKED_PILL if symbol else _PILL) if fill else ft.Padding(4, 0, 4, 0),
        margin=ft.Margin(0, 6, 0, 6),
    )
    return draw(button, pill)


def segments(choices: Iterable[Button], width: float = 0) -> ft.Control:
    """Give them as chips, which is what they stay if they are too many or too long for one track."""
    choices, view = tuple(choices), current_view()
    longest = max((len(each.label) for each in choices), default=0)
    fits = (longest * 8 * view.facts.text_scale + 8) * len(choices) <= (width or view.pane_width)
    return _track(choices) if 1 < len(choices) <= MOST_SEGMENTS and fits else chips(*choices)


@memoised
def _track(choices: tuple[Button, ...]) -> ft.Control:
    def segment(choice: Button) -> ft.Control:
        on = choice.look == "chip on"
        words = ft.Text(
            choice.label,
            size=14.5,
            font_family=None if on else "Roboto",
            semantics_label=choice.spoken,
            no_wrap=True,
        )
        thumb = ft.Container(
            words,
            alignment=ft.Alignment.CENTER,
            margin=ft.Margin(3, 5, 3, 5),
            border_radius=22,
            bgcolor=CARD if on else None,
            border=_THUMB if on else None,
        )
        return draw(choice._replace(look="segment on" if on else "segment"), thumb, expand=True)

    high = max(TOUCH, 30 * current_view().facts.text_scale)
    track = ft.Row(list(map(segment, choices)), spacing=0, vertical_alignment=STRETCH)
    rail = ft.Container(bgcolor=TINT, border_radius=high / 2, left=0, right=0, top=2, bottom=2)
    return ft.Stack([rail, ft.Container(track, height=high)])


_THUMB = ft.Border.all(1, EDGE)


def one_of(
    form: Form, key: str, labels: Mapping[Value, str], chosen: Value, group: str = ""
) -> ft.Control:
    """`group` starts their names, to tell them from others."""
    return segments(
        chip(label, value == chosen, do(form.set, key, value), group and f"{group}: {label}")
        for value, label in labels.items()
    )


def weighing(form: Form, key: str, label: str, words: Mapping[int, str]) -> ft.Control:
    """A thing's name, and segments for how it counts."""
    mark, view = form.get(f"{key} mark", 0), current_view()
    return _weighing(
        form, key, label, tuple(words.items()), mark, view.pane_width, view.facts.text_scale
    )


@memoised
def _weighing(
    form: Form,
    key: str,
    label: str,
    words: tuple[tuple[int, str], ...],
    mark: int,
    width: float,
    scale: float,
) -> ft.Control:
    abreast = label and width >= 330 * scale
    track = segments(
        (
            chip(word, value == mark, do(form.set, f"{key} mark", value), f"{word}: {key}")
            for value, word in words
        ),
        0.62 * width if abreast else width - 24,
    )
    name = ft.Text(label, font_family=SLAB, expand=bool(abreast)) if label else None
    if not (abreast and name):
        return stack([name, track], 2)
    return ft.Row([name, ft.Container(track, width=0.62 * width)], spacing=0)
