"""Layout for a screen that nobody can scroll: all of it is in view, as large as will fit."""

from collections.abc import Sequence
from itertools import groupby
from math import ceil
from typing import NamedTuple

import flet as ft

from companion.ui.kit.buttons import stack
from companion.ui.kit.lists import panel
from companion.ui.kit.view import current_view

APART = 10
WIDTHS = (325, 370, 430, 520, 650)  # of a column, before it is magnified
MOST_ABREAST = 12


class Line(NamedTuple):
    """Neighbours in one `group` share a card. The sizes are guesses, which only choose the columns."""

    control: ft.Control | None
    group: object
    height: float
    words: float = 0  # the width of whatever wraps

    def height_at(self, width: float) -> float:
        scale = current_view().facts.text_scale
        return (self.height + 20 * max(0, ceil(self.words * scale / (width - 90)) - 1)) * scale


def poster(
    lists: Sequence[Sequence[Line]], width: float, height: float, largest: float
) -> ft.Control:
    """The lists stand abreast, and each runs on into as many columns as make it largest."""
    heights = {wide: [[line.height_at(wide) for line in each] for each in lists] for wide in WIDTHS}

    def zoom(columns: int, wide: int) -> float:
        tallest = max(
            (
                sum(each) / columns + (max(each) if columns > 1 else 0)
                for each in heights[wide]
                if each
            ),
            default=1,
        )
        return min(largest, width / (len(lists) * columns * (wide + APART)), height / tallest)

    layouts = [(columns, wide) for columns in range(1, MOST_ABREAST + 1) for wide in WIDTHS]
    columns, wide = max(layouts, key=lambda layout: zoom(*layout))
    abreast: list[ft.Control] = [
        _column(lines)
        for each, tall in zip(lists, heights[wide], strict=True)
        for lines in _shared_out(each, tall, columns)
    ]
    sheet = ft.Row(abreast, spacing=APART, vertical_alignment=ft.CrossAxisAlignment.START)
    return fitted(sheet, width, height, zoom(columns, wide))


def _shared_out(lines: Sequence[Line], heights: list[float], columns: int) -> list[list[Line]]:
    shares: list[list[Line]] = [[] for _ in range(columns)]
    above, whole = 0.0, sum(heights)
    for line, height in zip(lines, heights, strict=True):
        shares[int(above / whole * columns)].append(line)
        above += height
    return shares


def _column(lines: list[Line]) -> ft.Control:
    cards = groupby(lines, lambda line: line.group)
    return stack([panel(*(line.control for line in card)) for _, card in cards], APART, expand=True)


@ft.component
def fitted(content: ft.Control, width: float, height: float, zoom: float) -> ft.Control:
    """Magnified by `zoom`, or by less if Flutter finds that it would then be too tall.

    It is laid out at the same width either way, so shrinking it cannot change what was measured.
    """
    measured, measure = ft.use_state(0.0)
    scale = min(zoom, height / max(1, measured))
    sheet = ft.Container(
        ft.Container(content, on_size_change=lambda size: measure(size.height)),
        left=width * (1 - scale / zoom) / 2,
        top=0,
        width=width / zoom,
        scale=ft.Scale(scale, alignment=ft.Alignment.TOP_LEFT),
    )
    return ft.Stack([sheet], width=width, height=height, clip_behavior=ft.ClipBehavior.NONE)
