"""How a screen's body and dock share the room that the phone has."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import flet as ft

from companion.platform.device import Facts
from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import RULE
from companion.ui.kit.widgets import Part, Screen, heading

MARGIN, RAIL, WIDEST = 10, 76, 620
ROOMY = 640  # below this height the dock scrolls with the body
TALL = 720  # and below this a map does
ABOVE = ft.Border(top=ft.BorderSide(1, RULE))

_PANE = ft.Padding(MARGIN, 6, MARGIN, 8)
_STRETCH = ft.CrossAxisAlignment.STRETCH


class Room(NamedTuple):
    """What the safe areas and the tabs leave."""

    width: float
    landscape: bool
    two_panes: bool
    roomy: bool
    tall: bool
    keyboard: bool

    @property
    def pins_top(self) -> bool:
        return self.tall and not self.two_panes

    @property
    def pane_width(self) -> float:
        return min(self.width / 2 if self.two_panes else self.width, WIDEST) - 2 * MARGIN


def measure(width: float, height: float, facts: Facts) -> Room:
    left, top, right, bottom = facts.insets
    width, height, scale = width - left - right, height - top - bottom, facts.text_scale
    landscape = width > max(height, 540)
    width -= RAIL * landscape
    two_panes = landscape and width >= 600 * scale
    roomy, tall = height >= ROOMY * scale, height >= TALL * scale
    return Room(width, landscape, two_panes, roomy, tall, facts.keyboard)


@memoised
def panes(screen: Screen, room: Room, visit: str, news: str) -> ft.Control:
    """A new `visit` starts at the top, with no field in focus. New `news` only scrolls up."""
    pinned = screen.top if room.pins_top else []
    body = [
        heading(screen.title, 22) if screen.title else None,
        *([] if pinned else screen.top),
        *screen.body,
    ]
    abreast = room.two_panes and bool(screen.dock)
    parts: list[ft.Control]
    if abreast:
        both = [_scrolling([*body, *screen.aids], news), _scrolling(screen.dock)]
        parts = [ft.Row(both, spacing=0, expand=True, vertical_alignment=_STRETCH)]
    elif screen.dock and room.roomy and (screen.dock_has_field or not room.keyboard):
        parts = [
            _scrolling([*body, *screen.aids], news),
            ft.Container(stack(screen.dock), padding=_PANE, border=ABOVE),
        ]
    else:
        # With the keyboard up, nothing may come between the body's fields and their places.
        rest = [*screen.aids, *screen.dock] if room.roomy else [*screen.dock, *screen.aids]
        parts = [_scrolling([*body, *rest], news)]
    if pinned:
        parts.insert(0, ft.Container(stack(pinned, 4), padding=ft.Padding(MARGIN, 0, MARGIN, 4)))
    sides = (room.width - (room.pane_width + 2 * MARGIN) * (2 if abreast else 1)) / 2
    return fill(parts, key=visit, margin=ft.Margin(sides, 0, sides, 0))


def fill(controls: Sequence[ft.Control], **layout: Any) -> ft.Column:
    return ft.Column(
        list(controls), spacing=0, expand=True, horizontal_alignment=_STRETCH, **layout
    )


def _scrolling(parts: list[Part], key: str = "") -> ft.Control:
    content = ft.Container(stack(parts, 8), padding=_PANE)
    return fill([content], scroll=ft.ScrollMode.HIDDEN, key=key or None)
