"""Lists on a card: plain rows, and the ledger's bands, bars and blocks."""

from collections.abc import Sequence
from typing import NamedTuple

import flet as ft

from companion.ui.kit.actions import Action
from companion.ui.kit.buttons import CENTRE, Button, cell, draw, glyph, line, plain, stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import CARD, FADED, INK, PAPER, RULE, SIGNAL, SLAB, SYMBOLS, TINT, TOUCH
from companion.ui.kit.view import current_view

_BETWEEN = ft.Border(top=ft.BorderSide(1, RULE))
_OPEN = ft.Border(left=ft.BorderSide(4, TINT))
_INSET = ft.Margin(12, 5, 12, 5)


def panel(*rows: ft.Control | None, radius: int = 12) -> ft.Control:
    return ft.Container(
        stack(rows, 0), bgcolor=CARD, border_radius=radius, clip_behavior=ft.ClipBehavior.ANTI_ALIAS
    )


def inset(*parts: ft.Control | None, is_open: bool = False) -> ft.Control:
    """A line of a panel that holds words and controls. An open one belongs to the line above."""
    return ft.Container(
        stack(parts, 8 if is_open else 0),
        padding=ft.Padding(12, 8, 12, 0),
        border=_OPEN if is_open else _BETWEEN,
    )


def rows(*buttons: Button) -> ft.Control:
    return panel(*(item(button, first=not n) for n, button in enumerate(buttons)))


@memoised
def item(button: Button, *beside: Button, first: bool = False) -> ft.Control:
    """A line of a list: words to the left, and perhaps square buttons beside it."""
    lines: list[ft.Control] = [
        ft.Text(button.label, semantics_label=button.spoken, color=button.ink or None)
    ]
    if button.sub:
        lines.append(plain(button.sub))
    face: list[ft.Control] = [ft.Column(lines, spacing=2, tight=True, expand=True)]
    if button.symbol:
        face.insert(0, glyph(button.symbol, 24))
    if button.look == "row on":
        face.append(glyph(Symbol.TICK, 18))
    return _listed(button, face, beside, first=first)


@memoised
def flagged_line(button: Button, zoom: float = 1, tag: str = "") -> ft.Control:
    """Plain words beside a flag of the button's ink."""
    flag = ft.Container(width=8 * zoom, height=28 * zoom, bgcolor=button.ink, border_radius=3)
    words = ft.Text(
        button.label, size=15 * zoom, font_family="Roboto", color=INK, semantics_label=button.spoken
    )
    badge = ft.Row([pill(tag, zoom)], wrap=True) if tag else None
    lines = stack([words, plain(button.sub, 12.5 * zoom), badge], 0, expand=True)
    return list_line(button, [flag, lines], zoom=zoom)


def list_line(
    button: Button, face: list[ft.Control], beside: Sequence[Button] = (), zoom: float = 1
) -> ft.Control:
    """With no action it is only to be read."""
    if button.action:
        return _listed(button, face, beside)
    return ft.Container(
        ft.Row(face, spacing=10 * zoom),
        padding=ft.Padding(12, 5 * zoom, 12, 5 * zoom),
        border=_BETWEEN,
    )


def _listed(
    button: Button, face: list[ft.Control], beside: Sequence[Button], *, first: bool = False
) -> ft.Control:
    content = ft.Row(face, spacing=10, margin=_INSET)
    main = button if button.look == "row on" else button._replace(look="row")
    cells = [
        draw(main, content, expand=True),
        *(cell(b._replace(look="row on" if b.look == "chip on" else "row")) for b in beside),
    ]
    return ft.Container(line(cells, 0, TOUCH + 2), border=None if first else _BETWEEN)


@memoised
def band(name: str, beside: str, ink: str, zoom: float = 1) -> ft.Control:
    """A side's or a nation's name, on its colour."""
    words: list[ft.Control] = [
        ft.Text(name, font_family=SLAB, size=16 * zoom, color=PAPER),
        ft.Text(beside, size=13 * zoom, color=PAPER),
    ]
    spread = ft.Row(
        words,
        wrap=True,
        run_spacing=0,
        alignment=ft.MainAxisAlignment.SPACE_BETWEEN,
        vertical_alignment=CENTRE,
    )
    return ft.Container(spread, bgcolor=ink, padding=ft.Padding(12, 7 * zoom, 12, 7 * zoom))


@memoised
def band_button(name: str, beside: str, ink: str, spoken: str, action: Action) -> ft.Control:
    words: list[ft.Control] = [
        ft.Text(name, font_family=SLAB, size=16, color=PAPER, semantics_label=spoken, expand=True),
        plain(beside, 13, PAPER, expand=True, text_align=ft.TextAlign.END),
    ]
    return ft.Container(_listed(Button("", action), words, (), first=True), bgcolor=ink)


class Blocks(NamedTuple):
    """Stands: solid while they are on the table, and hollow once lost."""

    left: int
    of: int


class Bar(NamedTuple):
    """Men against their class, each as a share of the widest that a bar can be."""

    filled: float
    of: float


class LedgerLine(NamedTuple):
    name: str
    strength: Blocks | Bar | None
    figure: str
    ink: str
    symbol: str = ""
    where: str = ""
    tags: tuple[str, ...] = ()
    under: str = ""  # beneath the figure
    spent: bool = False
    remark: str = ""  # these two beneath the name
    warning: str = ""


@memoised
def ledger_line(
    entry: LedgerLine, spoken: str, action: Action | None, *beside: Button, zoom: float = 1
) -> ft.Control:
    """With no action it is only to be read."""
    name = ft.Text(
        entry.name,
        size=15 * zoom,
        font_family=SLAB,
        semantics_label=spoken,
        color=FADED if entry.spent else INK,
    )
    words: list[ft.Control] = [name, *([plain(entry.where, 12.5 * zoom)] if entry.where else [])]
    words += [pill(tag, zoom) for tag in entry.tags]
    named = ft.Row(words, wrap=True, spacing=6, run_spacing=2, vertical_alignment=CENTRE)
    figures: list[ft.Control] = [
        ft.Text(entry.figure, size=18 * zoom, font_family=SLAB, color=INK, semantics_label="")
    ]
    if entry.under:
        figures.append(plain(entry.under, 12 * zoom))
    beneath = [
        strength_picture(entry.strength, entry.ink, zoom),
        plain(entry.remark) if entry.remark else None,
        plain(entry.warning, 13, SIGNAL) if entry.warning else None,
    ]
    face: list[ft.Control] = [
        *([glyph(entry.symbol, 24 * zoom, entry.ink)] if entry.symbol else []),
        stack([named, *beneath], 3, expand=True),
        ft.Column(figures, spacing=0, tight=True, horizontal_alignment=ft.CrossAxisAlignment.END),
    ]
    return list_line(Button("", action), face, beside, zoom)


def pill(words: str, zoom: float = 1) -> ft.Control:
    return ft.Container(
        plain(words, 12 * zoom, INK),
        bgcolor=TINT,
        border_radius=5 * zoom,
        padding=ft.Padding(5, 1, 5, 1),
    )


def strength_picture(strength: Blocks | Bar | None, ink: str, zoom: float = 1) -> ft.Control | None:
    match strength:
        case Blocks(left, of):
            size = (11 if of <= 20 else 8) * zoom / current_view().facts.text_scale
            stands = Symbol.STAND.value * left + Symbol.LOST_STAND.value * (of - left)
            return ft.Text(
                stands, font_family=SYMBOLS, size=size, color=ink, semantics_label="", style=_TIGHT
            )
        case Bar(filled, of):
            wide, high = 180 * zoom, 8 * zoom
            men = ft.Container(
                width=max(4, wide * filled), height=high, bgcolor=ink, border_radius=high
            )
            track = ft.Container(
                men,
                width=wide * of,
                bgcolor=RULE,
                border_radius=high,
                alignment=ft.Alignment.CENTER_LEFT,
            )
            return ft.Row([track])
    return None


_TIGHT = ft.TextStyle(height=1)
