"""The dice tray, where every result lands."""

from collections.abc import Callable
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple

import flet as ft

from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import die, hit, saved, solid_die
from companion.ui.kit.theme import CHALK, DUST, HIT, SAVED, SLAB, SYMBOLS, TRAY

Mark = Literal["hit", "save", "won", "none"]
_MARKS: dict[Mark, tuple[Callable[[int], str], ft.TextStyle | None]] = {
    "hit": (hit, ft.TextStyle(color=HIT)),
    "save": (saved, ft.TextStyle(color=SAVED)),
    "won": (solid_die, None),
    "none": (die, None),
}
_MISS, _TIGHT = ft.TextStyle(color=DUST), ft.TextStyle(height=1.06)
MOST_HANDFULS = 40
_PADDING = ft.Padding(14, 10, 14, 10)


class Handful(NamedTuple):
    faces: tuple[int, ...]
    needs: int | None = None
    label: str = ""


class Landed(NamedTuple):
    headline: str
    caption: str
    handfuls: tuple[Handful, ...] = ()
    mark: Mark = "none"
    figure: tuple[str, str] | None = None  # and its unit, shown large in place of the headline
    about: str = ""  # what the figure leaves unsaid
    notes: str = ""
    number: int = 0


def on_baize(*parts: ft.Control | None, fills: bool) -> ft.Control:
    if not fills:
        return ft.Container(stack(parts, 4), bgcolor=TRAY, border_radius=14, padding=_PADDING)
    content = stack(parts, 6, scroll=ft.ScrollMode.HIDDEN, alignment=ft.MainAxisAlignment.CENTER)
    return ft.Container(
        content,
        bgcolor=TRAY,
        border_radius=14,
        padding=_PADDING,
        alignment=ft.Alignment.CENTER,
        expand=True,
    )


@memoised
def empty_tray(title: str, hint: str, fills: bool) -> ft.Control:
    align = ft.TextAlign.CENTER if fills else ft.TextAlign.START
    return on_baize(
        ft.Text(title, size=24 if fills else 18, font_family=SLAB, color=CHALK, text_align=align),
        ft.Text(hint, size=13.5, color=DUST, text_align=align) if hint else None,
        fills=fills,
    )


@memoised
def tray(landed: Landed, width: float, height: float, scale: float, abreast: int = 4) -> ft.Control:
    """`height` is about what it will be given. With none, it is a strip, with up to
    `abreast` dice beside its words.
    """
    fills, width = height > 0, width - 28
    zoom = max(1, min(width / 370, height / 240, 2.6))
    align = ft.TextAlign.CENTER if fills else ft.TextAlign.START
    details = f"{landed.about} · {landed.caption}" if fills and landed.about else landed.caption
    caption = ft.Text(details, size=12.5 * zoom, color=DUST, text_align=align)
    notes = (
        ft.Text(landed.notes, size=12.5 * zoom, color=CHALK, text_align=align)
        if landed.notes
        else None
    )
    handfuls = [each for each in landed.handfuls if each.faces or each.label]
    if len(handfuls) > 1:
        side = max(22, min(36 * zoom, (height - 70) / len(handfuls) - 6))
        table = [_labelled(each, side, scale, fills=fills) for each in handfuls[:MOST_HANDFULS]]
        if more := len(handfuls[MOST_HANDFULS:]):
            table.append(ft.Text(f"and {more:,} more", size=13, color=CHALK))
        if not fills:
            table = [ft.Row(table, wrap=True, spacing=14, run_spacing=2)]
        return on_baize(_headline(landed, 16 * zoom, align), *table, caption, notes, fills=fills)
    count = len(handfuls[0].faces) if handfuls else 0
    if not fills:
        beside = 0 < count <= abreast and width > 300 * scale
        side = _largest(count, width / 2 if beside else width, 58, 34)
        dice = _dice(handfuls[0], landed.mark, side / scale, align) if count else None
        headline = _headline(landed, 18 / scale**0.5, align)
        if dice and beside:
            top = ft.Row(
                [
                    stack([headline, caption], 0, expand=True),
                    ft.Container(dice, width=min(width / 2, count * side * 1.05 + 2)),
                ]
            )
            return on_baize(top, notes, fills=False)
        return on_baize(headline, dice, caption, notes, fills=False)
    small_print = f"{details}\n{landed.notes}"
    free = height - 38 - _height_of(small_print, 12.5 * zoom * scale, width)
    large = (
        min(130 * zoom, free * (0.42 if count <= 10 else 0.24))
        if landed.figure
        else min(28 * zoom, free / 4)
    )
    above = large * 1.2 if landed.figure else _height_of(landed.headline, max(18, large), width)
    side = _largest(count, width, free - above - 6, 76 * zoom)
    dice = _dice(handfuls[0], landed.mark, side / scale, align) if count else None
    return on_baize(
        _headline(landed, max(18, large) / scale, align, as_figure=True),
        dice,
        caption,
        notes,
        fills=True,
    )


def _height_of(words: str, size: float, width: float) -> float:
    """A generous guess, once they have wrapped."""
    return sum(ceil(len(line) * size * 0.54 / width) for line in words.splitlines()) * size * 1.43


def _largest(count: int, width: float, height: float, most: float) -> int:
    """The side of the largest dice of which so many fit."""
    fitting = (
        s
        for s in range(int(most), 18, -1)
        if ceil(count / (width // (s * 1.05))) * s * 1.07 <= height
    )
    return next(fitting, 18)


def _headline(
    landed: Landed, size: float, align: ft.TextAlign, *, as_figure: bool = False
) -> ft.Control:
    several = [each.label for each in landed.handfuls] if len(landed.handfuls) > 1 else []
    spoken = ". ".join([landed.headline, *several[:MOST_HANDFULS]])
    shown: ft.Control = ft.Text(
        landed.headline,
        size=size,
        font_family=SLAB,
        color=CHALK,
        text_align=align,
        semantics_label=spoken,
    )
    if as_figure and landed.figure:
        figure, unit = landed.figure
        number = ft.Text(
            figure, size=size, font_family=SLAB, color=CHALK, style=_TIGHT, semantics_label=spoken
        )
        words = ft.Text(
            unit,
            size=max(16, size / 4.5),
            font_family=SLAB,
            color=CHALK,
            semantics_label="",
            margin=ft.Margin(0, 0, 0, size / 10),
        )
        shown = ft.Row(
            [number, words],
            spacing=6,
            alignment=ft.MainAxisAlignment.CENTER,
            vertical_alignment=ft.CrossAxisAlignment.END,
        )
    # A new key makes a screen reader say a result even when it repeats the last.
    return ft.Semantics(content=shown, live_region=True, container=True, key=landed.number)


def _labelled(handful: Handful, side: float, scale: float, *, fills: bool) -> ft.Control:
    size = max(13, side * 0.47)
    label = ft.Text(
        handful.label, size=size, font_family=SLAB, color=CHALK, expand=True, expand_loose=not fills
    )
    dice = _dice(
        handful, "none", side / scale * (0.75 if handful.faces[2:] else 1), ft.TextAlign.END
    )
    return ft.Row([label, dice], tight=not fills, spacing=4)


def _dice(handful: Handful, mark: Mark, side: float, align: ft.TextAlign) -> ft.Control:
    """One run of text however many dice there are, which is what keeps a big volley quick."""
    needs, (won, style) = handful.needs, _MARKS[mark]
    # Under a label each die stands for something, such as a reason, and so keeps its place.
    faces = handful.faces if needs is None or handful.label else sorted(handful.faces, reverse=True)
    spans = [
        ft.TextSpan(
            "".join(f"{(won if good else die)(face)} " for face in run), style if good else _MISS
        )
        for good, run in groupby(faces, lambda face: needs is None or face >= needs)
    ]
    drawn = ft.Text(
        spans=spans, font_family=SYMBOLS, size=side, color=CHALK, style=_TIGHT, text_align=align
    )
    spoken = "Rolled " + ", ".join(map(str, handful.faces))
    return ft.Semantics(content=drawn, label=spoken, exclude_semantics=True, container=True)
