"""Drawing what lies on the map: counters, names, ferries and straits."""

from functools import lru_cache

import flet as ft
import flet.canvas as cv

from companion.reports.inks import ink
from companion.scenarios.drawing import Drawing
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import FADED, INK, PAPER, SIGNAL, SLAB, SYMBOLS
from companion.ui.map.layout import Label, MapCounter

LEGEND = "A counter shows thousands of men. A hollow one is weakened, and a barred one halted."
RIM = 5  # a canvas clips, so it has room round a counter for the ring and the bar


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
