"""Words for the back of a room. Too many for their place are cut short, and never made small."""

from collections.abc import Sequence
from math import ceil
from typing import Any, NamedTuple

import flet as ft

from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CARD, FADED, INK, RULE, SLAB, TINT
from companion.ui.kit.view import current_view

SMALLEST = 15  # on a board 600 high, so a fortieth of the screen
LEADING = 1.15
LETTER = 0.52  # of the size: a generous width, which allows for ragged lines
TITLE = 28
_AROUND, _BESIDE = 4, 25  # a placard's height and width, less its words'


class Placard(NamedTuple):
    lead: str
    words: str
    ink: str
    stands_out: bool = False  # and is the last to be left off


class Pile(NamedTuple):
    title: str
    placards: Sequence[Placard]  # where not all fit, the earlier stay


class Type(NamedTuple):
    size: int
    lines: int  # at most, for each placard


@memoised
def lettering(
    words: str, size: float, lines: int = 1, colour: str = INK, font: str | None = None
) -> ft.Control:
    return _cut_short(size, lines, value=words, color=colour, font_family=font)


def _cut_short(size: float, lines: int, **text: Any) -> ft.Control:
    """It is already as large as fits, so the device's size of text does not add to it."""
    return ft.Text(
        size=size / current_view().facts.text_scale,
        max_lines=lines,
        overflow=ft.TextOverflow.ELLIPSIS,
        style=ft.TextStyle(height=LEADING),
        **text,
    )


def lines_for(words: str, size: float, width: float) -> int:
    return max(1, ceil(len(words) * size * LETTER / max(1, width)))


def type_for(placards: Sequence[Placard], width: float, height: float, largest: int = 24) -> Type:
    """The largest in which all are whole, or else the most lines of the smallest."""

    def needs(size: int) -> list[int]:
        return [lines_for(f"{p.lead}   {p.words}", size, width - _BESIDE) for p in placards]

    def fits(size: int, lines: list[int]) -> bool:
        return sum(lines) * round(size * LEADING) + _AROUND * len(lines) <= height

    for size in range(largest, SMALLEST - 1, -1):
        if fits(size, needed := needs(size)):
            return Type(size, max(needed, default=1))
    caps = range(max(needed, default=1), 1, -1)
    return Type(size, next((cap for cap in caps if fits(size, [min(n, cap) for n in needed])), 1))


def piles(abreast: Sequence[Pile], width: float, height: float, most: int = 99) -> ft.Control:
    """Side by side, in one size of type. A title counts those that are left off."""
    each, below = (width - 12 * (len(abreast) - 1)) / len(abreast), height - TITLE
    most = max(1, min(most, int(below // (round(SMALLEST * LEADING) + _AROUND))))
    shown = [_chosen(pile.placards, most) for pile in abreast]
    size = min(type_for(placards, each, below).size for placards in shown)

    def column(pile: Pile, placards: list[Placard]) -> ft.Control:
        lines = type_for(placards, each, below, size).lines
        more = len(pile.placards) - len(placards)
        title = f"{pile.title}, and {more:,} more" if more else pile.title
        drawn = [_title(title), *(_placard(placard, size, lines, each) for placard in placards)]
        return ft.Container(
            stack(drawn, 0),
            width=each,
            height=height,
            bgcolor=CARD,
            border_radius=10,
            clip_behavior=ft.ClipBehavior.ANTI_ALIAS,
        )

    return ft.Row(list(map(column, abreast, shown)), spacing=12)


def _chosen(placards: Sequence[Placard], most: int) -> list[Placard]:
    kept = sorted(range(len(placards)), key=lambda n: not placards[n].stands_out)[:most]
    return [placards[n] for n in sorted(kept)]


@memoised
def _title(words: str) -> ft.Control:
    title = lettering(words, 17, 1, FADED, SLAB)
    return ft.Container(title, height=TITLE, padding=ft.Padding(14, 5, 8, 0))


@memoised
def _placard(placard: Placard, size: int, lines: int, width: float) -> ft.Control:
    """Flutter marks no cut in a text of several spans, so the words are cut here first."""
    room = max(1, ceil(lines * (width - _BESIDE) / (size * LETTER)) - len(placard.lead) - 3)
    words = (
        placard.words if len(placard.words) <= room else f"{placard.words[: room - 1].rstrip()}…"
    )
    lead = ft.TextSpan(f"{placard.lead}  ", ft.TextStyle(font_family=SLAB, color=placard.ink))
    spans = [*([lead] if placard.lead else []), ft.TextSpan(words)]
    spoken = ": ".join(filter(None, (placard.lead, placard.words)))
    return ft.Container(
        _cut_short(
            size, lines, spans=spans, color=INK, font_family="Roboto", semantics_label=spoken
        ),
        padding=ft.Padding(9, 1.5, 8, 1.5),
        bgcolor=TINT if placard.stands_out else None,
        border=ft.Border(top=ft.BorderSide(1, RULE), left=ft.BorderSide(5, placard.ink)),
    )
