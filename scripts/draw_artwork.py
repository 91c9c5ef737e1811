"""Draws the symbol font and the app's icons into `assets/`. Needs the `art` extra."""

import math
from collections.abc import Iterator
from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image, ImageDraw
from shapely import LineString, Point, Polygon, box, get_parts, union_all
from shapely.affinity import rotate, scale, translate
from shapely.geometry.base import BaseGeometry as Shape
from shapely.geometry.polygon import orient

from companion.ui.kit.symbols import Symbol, die, hit, saved, solid_die

ASSETS = Path(__file__).parent.parent / "assets"
GRID = 24  # every shape is drawn on a square of this side, y downwards
PAPER, INK, SIGNAL = "#f3ecdc", "#26211a", "#a63017"
PIPS = {1: "4", 2: "26", 3: "246", 4: "0268", 5: "02468", 6: "023568"}


def line(*xy: float, width: float = 2) -> Shape:
    return LineString(list(zip(xy[::2], xy[1::2], strict=True))).buffer(width / 2, quad_segs=4)


def solid(*xy: float) -> Shape:
    return Polygon(list(zip(xy[::2], xy[1::2], strict=True)))


def disc(x: float, y: float, radius: float) -> Shape:
    return Point(x, y).buffer(radius, quad_segs=8)


def arc(x: float, y: float, radius: float, start: int, end: int) -> list[float]:
    angles = map(math.radians, range(start, end + 1, 10))
    return [n for a in angles for n in (x + radius * math.cos(a), y + radius * math.sin(a))]


def rounded(inset: float, corner: float) -> Shape:
    edge = inset + corner
    return box(edge, edge, GRID - edge, GRID - edge).buffer(corner, quad_segs=6)


def outline(shape: Shape, width: float = 1.5) -> Shape:
    return shape - shape.buffer(-width)


def pips(face: int, gap: float, radius: float) -> Shape:
    spots = (divmod(int(spot), 3) for spot in PIPS[face])
    return union_all(
        [disc(12 + (col - 1) * gap, 12 + (row - 1) * gap, radius) for row, col in spots]
    )


def burst() -> Shape:
    reach = ((12.2 if n % 2 else 9.9, math.radians(n * 15)) for n in range(24))
    return Polygon([(12 + r * math.cos(a), 12 + r * math.sin(a)) for r, a in reach])


def shield() -> Shape:
    half = [12, 0.5, 22, 3, 22, 13, 20.8, 17, 17.5, 21, 12, 24]
    return solid(*half) | scale(solid(*half), -1, 1, origin=(12, 12))


def icons() -> dict[Symbol, list[Shape]]:
    frame = outline(box(1, 4.5, 23, 19.5))
    slash, backslash = line(2, 18.5, 22, 5.5, width=1.5), line(2, 5.5, 22, 18.5, width=1.5)
    sword = [line(4, 20, 19.5, 4.5), solid(21.5, 2.5, 20.5, 7, 17, 3.5), line(4.5, 14.5, 9.5, 19.5)]
    pan = [line(2, 14, 5.5, 6.5, 9, 14, width=1.2), solid(*arc(5.5, 13.6, 4.2, 0, 180))]
    stand = box(3, 7, 18, 17).buffer(3, quad_segs=4)
    lens = [
        outline(disc(10, 10, 7.5), 1.8),
        line(15.5, 15.5, 21, 21),
        line(7, 10, 13, 10, width=1.6),
    ]

    def mirrored(shapes: list[Shape]) -> list[Shape]:
        return [*shapes, *(scale(shape, -1, 1, origin=(12, 12)) for shape in shapes)]

    return {
        Symbol.UNDO: [
            line(8.5, 4.5, 4, 9, 8.5, 13.5),
            line(4, 9, *arc(14.5, 14.5, 5.5, -90, 90), 8, 20),
        ],
        Symbol.LOG: [s for y in (6, 12, 18) for s in (disc(4.5, y, 1.5), line(9, y, 20.5, y))],
        Symbol.MENU: [disc(12, y, 2) for y in (5, 12, 19)],
        Symbol.BACK: [line(11, 5, 4, 12, 11, 19), line(4, 12, 20, 12)],
        Symbol.ONWARD: [line(9, 5, 16, 12, 9, 19)],
        Symbol.PLUS: [line(12, 5, 12, 19), line(5, 12, 19, 12)],
        Symbol.MINUS: [line(5, 12, 19, 12)],
        Symbol.TICK: [line(4.5, 13, 9.5, 18, 19.5, 6.5, width=2.6)],
        Symbol.STAND: [stand],
        Symbol.LOST_STAND: [outline(stand, 2)],
        Symbol.ZOOM_IN: [*lens, line(10, 7, 10, 13, width=1.6)],
        Symbol.ZOOM_OUT: lens,
        Symbol.BOOK: mirrored([line(12, 7, 8, 5, 3, 5, 3, 18, 8, 18, 12, 20, 12, 7, width=1.7)]),
        Symbol.CROSS: mirrored([line(6, 6, 18, 18, width=2.2)]),
        Symbol.EDIT: [
            line(4, 20, 5, 15, 16, 4, 20, 8, 9, 19, 4, 20, width=1.7),
            line(13.5, 6.5, 17.5, 10.5, width=1.5),
        ],
        Symbol.UP: [line(5, 11, 12, 4, 19, 11), line(12, 4, 12, 20)],
        Symbol.DICE: [outline(rounded(2.5, 4), 1.8), pips(5, 4.3, 1.6)],
        Symbol.RANGE: [
            outline(box(1, 7, 23, 17), 1.8),
            *(
                line(x, 8, x, 11 + n % 2 * 1.8, width=1.4)
                for n, x in enumerate((5.4, 8.7, 12, 15.3, 18.6))
            ),
        ],
        Symbol.JUDGE: [
            line(12, 3, 12, 21),
            line(5, 6, 19, 6),
            line(7.5, 21, 16.5, 21),
            *mirrored(pan),
        ],
        Symbol.BATTLE: mirrored(sword),
        Symbol.CAMPAIGN: [
            line(5, 2.5, 5, 21.5),
            solid(5, 3.5, 21, 3.5, 17, 8.5, 21, 13.5, 5, 13.5),
        ],
        Symbol.CIVILIANS: [frame, disc(12, 9.8, 2.2), solid(*arc(12, 17, 4.2, 180, 360))],
        Symbol.ARTILLERY: [frame, disc(12, 12, 3.2)],
        Symbol.INFANTRY: [frame, slash, backslash],
        Symbol.CAVALRY: [frame, slash],
        Symbol.VEHICLES: [frame, outline(line(8.5, 12, 15.5, 12, width=8))],
        Symbol.AIRCRAFT: [frame, *mirrored([solid(12.3, 12, *arc(7, 12, 2.8, 60, 300))])],
        Symbol.UNIT: [frame],
        Symbol.HALTED: [box(5.5, 4, 10.5, 20), box(13.5, 4, 18.5, 20)],
        Symbol.ANCHOR: [
            outline(disc(12, 4.5, 3)),
            line(12, 7, 12, 21),
            line(8, 10, 16, 10),
            line(*arc(12, 13, 8, 0, 180)),
        ],
    }


def rings(shape: Shape) -> Iterator[tuple[bool, list[tuple[float, ...]]]]:
    """Each outline, and whether it is a hole; the largest shapes first."""
    for part in sorted(get_parts(shape), key=lambda part: -part.envelope.area):
        polygon = orient(part)
        for ring in (polygon.exterior, *polygon.interiors):
            yield not ring.is_ccw, list(ring.coords)[:-1]


def draw_font() -> None:
    shapes: dict[str, Shape] = {symbol: union_all(parts) for symbol, parts in icons().items()}
    for face in PIPS:
        shapes[die(face)] = outline(rounded(2, 3.6), 1.2) | pips(face, 4.7, 1.75)
        shapes[hit(face)] = burst() - pips(face, 4.2, 1.7)
        shapes[saved(face)] = shield() - translate(pips(face, 4.2, 1.7), 0, -1.2)
        shapes[solid_die(face)] = rounded(2, 3.6) - pips(face, 4.7, 1.85)
    unit = 50
    glyphs = {".notdef": TTGlyphPen(None).glyph(), "space": TTGlyphPen(None).glyph()}
    metrics = {".notdef": (GRID * unit, 0), "space": (unit, 0)}
    names = {ord(character): f"uni{ord(character):X}" for character in shapes}
    for character, shape in shapes.items():
        pen = TTGlyphPen(None)
        for _, ring in rings(shape):
            first, *rest = ((round(x * unit), round((20 - y) * unit)) for x, y in ring)
            pen.moveTo(first)
            for point in rest:
                pen.lineTo(point)
            pen.closePath()
        glyphs[names[ord(character)]] = pen.glyph()
        metrics[names[ord(character)]] = GRID * unit, round(shape.bounds[0] * unit)
    font = FontBuilder(GRID * unit, isTTF=True)
    font.updateHead(created=0, modified=0)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(" "): "space", **names})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=20 * unit, descent=-4 * unit)
    font.setupNameTable({"familyName": "Symbols", "styleName": "Regular"})
    font.setupOS2(
        sTypoAscender=20 * unit,
        sTypoDescender=-4 * unit,
        usWinAscent=20 * unit,
        usWinDescent=4 * unit,
    )
    font.setupPost()
    font.save(ASSETS / "fonts" / "symbols.ttf")


def draw_icon(path: str, side: int, zoom: float) -> None:
    """A die showing six, on the burst of a hit."""
    big = 2048
    image = Image.new("RGB", (big, big), INK)
    pen = ImageDraw.Draw(image)
    layers = [(burst(), SIGNAL), (rounded(5.7, 2.2), PAPER), (pips(6, 3.3, 1.25), INK)]
    for shape, colour in layers:
        for _, ring in rings(scale(rotate(shape, -12, (12, 12)), zoom, zoom, origin=(12, 12))):
            pen.polygon([(x * big / GRID, y * big / GRID) for x, y in ring], colour)
    image.resize((side, side), Image.Resampling.LANCZOS).quantize(32).save(
        ASSETS / path, optimize=True
    )


if __name__ == "__main__":
    draw_font()
    draw_icon("icon.png", 1024, 0.76)  # `flet build` makes native icons and splashes from this
    draw_icon("icons/icon-192.png", 192, 0.9)
    draw_icon("icons/icon-512.png", 512, 0.9)
    draw_icon("icons/icon-maskable-512.png", 512, 0.76)
