"""A whole number between two ends: a cell for each value, or a bar where they are too many."""

from typing import NamedTuple

import flet as ft

from companion.ui.kit.buttons import Button, plain, stack
from companion.ui.kit.lists import list_line, pill
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import FADED, INK, PAPER, SLAB, TINT


class Scale(NamedTuple):
    low: int
    high: int
    value: int
    was: int | None
    ink: str

    def figure(self, value: int) -> str:
        return f"{value:+}" if self.low < 0 and value else str(value)


@memoised
def scale_line(
    button: Button,
    scale: Scale,
    room: float,
    beside: tuple[Button, ...],
    zoom: float,
    tag: str = "",
) -> ft.Control:
    """`room` is the line's width, as if text were of the usual size."""
    name = ft.Text(
        button.label, size=15 * zoom, font_family=SLAB, color=INK, semantics_label=button.spoken
    )
    words = [name, *([plain(button.sub, 12.5 * zoom)] if button.sub else [])]
    badge = [pill(tag, zoom)] if tag else []
    named = ft.Row([*words, *badge], wrap=True, spacing=8, run_spacing=0, vertical_alignment=_FOOT)
    widest = max(len(scale.figure(scale.low)), len(scale.figure(scale.high)))
    fits = (scale.high - scale.low + 1) * (8 * widest + 8) <= room - 24 - 48 * len(beside)
    picture = _cells(scale, zoom) if fits else _bar(scale, zoom)
    return list_line(button, [stack([named, picture], 4, expand=True)], beside, zoom=zoom)


_FOOT = ft.CrossAxisAlignment.END


def _cell(scale: Scale, value: int, zoom: float, *, alone: bool = False) -> ft.Container:
    on = value == scale.value
    figure = ft.Text(
        scale.figure(value),
        size=(14 if on else 12) * zoom,
        font_family=SLAB if on else "Roboto",
        color=PAPER if on else FADED,
        semantics_label="",
        no_wrap=True,
    )
    return ft.Container(
        figure,
        alignment=ft.Alignment.CENTER,
        bgcolor=scale.ink if on else TINT,
        border=ft.Border.all(1.5, scale.ink) if value == scale.was else None,
        border_radius=5 * zoom,
        padding=ft.Padding(*[7 * zoom if alone else 0, 2 * zoom] * 2),
        expand=None if alone else 4 if on else 3,
    )


def _cells(scale: Scale, zoom: float) -> ft.Control:
    values = range(scale.low, scale.high + 1)
    return ft.Row([_cell(scale, value, zoom) for value in values], spacing=2 * zoom)


def _bar(scale: Scale, zoom: float) -> ft.Control:
    def stretch(length: int, colour: str) -> list[ft.Control]:
        part = ft.Container(height=8 * zoom, bgcolor=colour, border_radius=4, expand=length)
        return [part] if length else []

    parts = [
        plain(scale.figure(scale.low), 12 * zoom),
        *stretch(scale.value - scale.low, scale.ink),
        _cell(scale, scale.value, zoom, alone=True),
        *stretch(scale.high - scale.value, TINT),
        plain(scale.figure(scale.high), 12 * zoom),
    ]
    return ft.Row(parts, spacing=4 * zoom)
