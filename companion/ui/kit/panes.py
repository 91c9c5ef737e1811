"""How a screen's body and dock share the room that the phone has."""

import asyncio
from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from companion.platform.device import Facts
from companion.ui.kit.buttons import STRETCH, stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import GAP, RULE
from companion.ui.kit.widgets import Part, Screen, heading

MARGIN, RAIL, WIDEST, SIDE = 10, 76, 620, 480
HEADER, TAB_BAR = 52, 56
ROOMY = 520  # with less between the header and the tabs, the dock scrolls with the body
ABOVE = ft.Border(top=ft.BorderSide(1, RULE))

_TOP = ft.Padding(MARGIN, 3, MARGIN, 4)
_PANE = ft.Padding(MARGIN, 4, MARGIN, 6)


class Room(NamedTuple):
    """What the safe areas and the tabs leave."""

    width: float
    landscape: bool
    two_panes: bool
    height: float  # at ordinary text size, between the header and the tabs
    keyboard: bool

    @property
    def pane_width(self) -> float:
        widest = min(self.width / 2, SIDE) if self.two_panes else min(self.width, WIDEST)
        return widest - 2 * MARGIN


def measure(width: float, height: float, facts: Facts) -> Room:
    left, top, right, bottom = facts.insets
    width, height, scale = width - left - right, height - top - bottom, facts.text_scale
    landscape = width > max(height, 540)
    width, height = (width - RAIL, height) if landscape else (width, height - TAB_BAR)
    two_panes = landscape and width >= 600 * scale
    return Room(width, landscape, two_panes, height / scale - HEADER, facts.keyboard)


@memoised
def panes(screen: Screen, room: Room, visit: str, news: str, heard: str) -> ft.Control:
    """A new `visit` starts afresh, and new `news` starts the body afresh: at the top, with no field
    in focus. What is `heard` from other phones only scrolls, so that typing goes on."""
    bodies: list[ft.Column] = []

    def main(parts: Sequence[Part]) -> ft.Control:
        bodies.append(scrolling(parts, news))
        return bodies[-1]

    async def scroll_up() -> None:
        await asyncio.gather(*(each.scroll_to(0) for each in bodies), return_exceptions=True)

    ft.use_effect(scroll_up if heard else lambda: None, [heard])
    top = [heading(screen.title, 22) if screen.title else None, *screen.top]
    body, dock, wide = [*screen.body, *screen.aids], screen.dock, room.pane_width + 2 * MARGIN
    pins = room.height >= (screen.pins_dock or ROOMY) and (
        screen.dock_has_field or not room.keyboard
    )
    parts: list[ft.Control]
    if screen.stage and room.two_panes:
        side = [main([*top, *body]), _docked(dock)] if pins else [main([*top, *dock, *body])]
        stage = ft.Container(fill([screen.stage]), expand=True, padding=ft.Padding(MARGIN, 6, 0, 8))
        both = [stage, ft.Container(fill(side), width=wide)]
        parts, wide = (
            [ft.Row(list(both), spacing=0, expand=True, vertical_alignment=STRETCH)],
            room.width,
        )
    elif screen.stage:
        edges = 0 if screen.notice_below else MARGIN
        parts = [
            ft.Container(stack(top), padding=ft.Padding(MARGIN, 3, MARGIN, GAP)),
            ft.Container(fill([screen.stage]), expand=True, padding=ft.Padding(edges, 0, edges, 0)),
            ft.Container(stack([*body, *dock]), padding=_PANE),
        ]
        wide = room.width if screen.notice_below else wide
    elif room.two_panes and dock:
        halves = [main([*top, *body]), scrolling(dock)]
        parts, wide = [ft.Row(halves, spacing=0, expand=True, vertical_alignment=STRETCH)], 2 * wide
    elif dock and pins:
        parts = [main([*top, *body]), _docked(dock)]
    else:
        # With the keyboard up, nothing may come between the body's fields and their places.
        rest = [*screen.aids, *dock] if room.height >= ROOMY else [*dock, *screen.aids]
        parts = [main([*top, *screen.body, *rest])]
    sides = (room.width - wide) / 2
    return fill(parts, key=visit, margin=ft.Margin(sides, 0, sides, 0))


def _docked(dock: Sequence[Part]) -> ft.Control:
    return ft.Container(stack(dock), padding=_PANE, border=ABOVE)


def fill(controls: Sequence[ft.Control], **layout: Any) -> ft.Column:
    return ft.Column(list(controls), spacing=0, expand=True, horizontal_alignment=STRETCH, **layout)


def scrolling(parts: Sequence[Part], key: str = "") -> ft.Column:
    content = ft.Container(stack(parts), padding=_TOP)
    return fill([content], scroll=ft.ScrollMode.HIDDEN, key=key or None)
