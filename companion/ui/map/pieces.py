"""Drawing what lies on the map: counters, names, ferries and straits."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import flet as ft
import flet.canvas as cv

from companion.reports.map_layout import Label, MapCounter, MapMarker
from companion.scenarios.drawing import DISC, Drawing
from companion.ui.kit.actions import Action
from companion.ui.kit.buttons import on_tap
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import (
    CARD,
    CLEAR,
    DARK,
    FADED,
    INK,
    LIGHT,
    PAPER,
    SIGNAL,
    SLAB,
    SYMBOLS,
    TOUCH,
)
from companion.ui.kit.view import current_view
from companion.ui.map.ground import Inks
from companion.words.inks import HOLDER_TINT, SEA, ink, mix

RIM = 5  # a canvas clips, so it has room round a counter for the ring and the bar
_BEHIND = ft.Paint(ft.Colors.with_opacity(0.8, CARD))


@memoised
def draw_counter(counter: MapCounter, scale: float, selected: bool, dark: bool) -> ft.Control:
    left, top, width, height = counter.box
    colour = ink(counter.ink, dark=dark)
    fill, face = (PAPER, colour) if counter.weakened else (colour, PAPER)

    def slab(inset: float, paint: str) -> cv.Shape:
        return cv.Rect(
            RIM + inset, RIM + inset, width - 2 * inset, height - 2 * inset, 4, ft.Paint(paint)
        )

    def words(x: float, value: str, font: str) -> cv.Shape:
        style = ft.TextStyle(size=max(11, height * 0.58), font_family=font, color=face, height=1)
        return cv.Text(
            RIM + width * x, RIM + height / 2, value, style, alignment=ft.Alignment.CENTER
        )

    shapes = [slab(-3, INK) if selected else slab(-1, PAPER), slab(0, colour), slab(2, fill)]
    if counter.is_navy:
        shapes += [words(0.28, counter.face, SLAB), words(0.72, Symbol.ANCHOR.value, SYMBOLS)]
    else:
        shapes.append(words(0.5, counter.face, SLAB))
    if counter.halted:
        shapes.append(cv.Rect(RIM, RIM + height + 1, width, 4, paint=ft.Paint(INK)))
    named = ft.Semantics(
        content=cv.Canvas(shapes, width=width + 2 * RIM, height=height + 2 * RIM),
        label=counter.spoken,
        identifier=f"counter {left - RIM} {top - RIM} {width + 2 * RIM} {scale}",  # where the map has got to
        container=True,
    )
    return ft.Container(named, left=left - RIM, top=top - RIM)


@memoised
def draw_marker(marker: MapMarker, dark: bool) -> ft.Control:
    left, top, width, height = marker.box
    colour = INK if marker.ink is None else ink(marker.ink, dark=dark)
    style = ft.TextStyle(size=marker.size, color=colour, height=1)
    shapes: list[cv.Shape] = [
        cv.Rect(0, 0, width, height, height / 2, ft.Paint(colour)),
        cv.Rect(1.5, 1.5, width - 3, height - 3, height / 2, ft.Paint(CARD)),
        cv.Text(width / 2, height / 2, marker.words, style, alignment=ft.Alignment.CENTER),
    ]
    tag = cv.Canvas(shapes, width=width, height=height)
    return ft.Container(
        ft.Semantics(content=tag, label=marker.spoken, container=True), left=left, top=top
    )


@memoised
def draw_names(drawing: Drawing, labels: tuple[Label, ...], scale: float) -> ft.Control:
    shapes: list[cv.Shape] = []
    ferry, cross = ft.Paint(INK, stroke_width=6 * scale), ft.Paint(SIGNAL, stroke_width=8 * scale)
    for crossing in drawing.crossings:
        ax, ay, bx, by = (n * scale for n in crossing["line"])
        shapes += [
            cv.Line(ax, ay, bx, by, ferry),
            cv.Circle(ax, ay, 9 * scale, ferry),
            cv.Circle(bx, by, 9 * scale, ferry),
        ]
    for x, y in drawing.straits.values():
        shapes += [
            cv.Line(
                (x - 11) * scale, (y - rise) * scale, (x + 11) * scale, (y + rise) * scale, cross
            )
            for rise in (11, -11)
        ]
    for (left, top, width, height), words, size, is_sea in labels:
        if drawing.is_diagram:  # or a route or the picture would run through it
            shapes.append(cv.Rect(left - 2, top, width + 4, height, 4, _BEHIND))
        shapes.append(
            cv.Text(
                left + width / 2,
                top + height / 2,
                words,
                _lettering(size, is_sea),
                alignment=ft.Alignment.CENTER,
            )
        )
    return cv.Canvas(shapes, width=drawing.size[0] * scale, height=drawing.size[1] * scale)


@lru_cache(maxsize=8)
def _lettering(size: float, is_sea: bool) -> ft.TextStyle:
    return ft.TextStyle(size=size, color=FADED if is_sea else INK, italic=is_sea)


@memoised
def draw_diagram(
    drawing: Drawing, inks: Inks, scale: float, dark: bool, on_a_picture: bool
) -> ft.Control:
    """A disc for each place, in its holder's colour, and a line for each route."""
    palette, holders = DARK if dark else LIGHT, dict(inks)
    pens = {
        sea: ft.Paint(palette.edge, stroke_width=3, stroke_dash_pattern=[7, 6] if sea else None)
        for sea in (False, True)
    }
    shapes: list[cv.Shape] = [
        cv.Line(a * scale, b * scale, c * scale, d * scale, pens[sea])
        for a, b, c, d, sea in drawing.routes
    ]
    edge = ft.Paint(palette.edge, stroke_width=1.5, style=ft.PaintingStyle.STROKE)
    for place, (x, y) in drawing.anchors.items():
        number = holders.get(place)
        fill = palette.tint if place in holders else SEA[dark]
        fill = fill if number is None else mix(ink(number, dark=dark), palette.paper, HOLDER_TINT)
        paint = ft.Paint(ft.Colors.with_opacity(0.85, fill) if on_a_picture else fill)
        shapes += [cv.Circle(x * scale, y * scale, DISC * scale, pen) for pen in (paint, edge)]
    return cv.Canvas(shapes, width=drawing.size[0] * scale, height=drawing.size[1] * scale)


@ft.component
def handle(
    spot: tuple[int, int],
    scale: float,
    tapped: Action,
    dropped: Callable[[tuple[int, int]], Action],
) -> ft.Control:
    """A place that can be dragged. Only its ring follows the finger, until it is let go."""
    (dx, dy), move = ft.use_state((0.0, 0.0))
    drag: Any = ft.use_ref(None)
    side = max(TOUCH, 2 * DISC * scale)

    def began(event: ft.DragStartEvent[ft.GestureDetector]) -> None:
        drag.current = [event.local_position, (0.0, 0.0)]

    def moved(event: ft.DragUpdateEvent[ft.GestureDetector]) -> None:
        start = drag.current[0]
        drag.current[1] = event.local_position.x - start.x, event.local_position.y - start.y
        move(drag.current[1])

    async def ended() -> None:
        across, down = drag.current[1]
        move((0.0, 0.0))
        await current_view().run(
            dropped((round(spot[0] + across / scale), round(spot[1] + down / scale)))
        )

    ring = ft.Container(
        width=side,
        height=side,
        border_radius=side,
        bgcolor=CLEAR,
        border=ft.Border.all(3, SIGNAL) if dx or dy else None,
    )
    return ft.GestureDetector(
        ring,
        on_tap=on_tap(tapped),
        on_pan_start=began,
        on_pan_update=moved,
        on_pan_end=ended,
        exclude_from_semantics=True,
        left=spot[0] * scale + dx - side / 2,
        top=spot[1] * scale + dy - side / 2,
    )
