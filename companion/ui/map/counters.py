"""The counters: where each lies on the map, and how it is drawn."""

from collections.abc import Iterator
from typing import NamedTuple

import flet as ft
import flet.canvas as cv

from companion.games.state.forces import Army
from companion.games.state.war import Chapter, War
from companion.reports.inks import ink
from companion.rules.armies import army_class, is_weakened
from companion.scenarios.drawing import Drawing
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import INK, PAPER, SLAB, SYMBOLS

WIDTH, HEIGHT = 132, 84  # in the drawing's units
PIPS = {"Small": 1, "Medium": 2, "Large": 3}
LEGEND = "One to three dots mean Small to Large. A hollow counter is weakened, a barred one halted."


class Counter(NamedTuple):
    id: str
    place: str
    x: float
    y: float
    size: float  # 1, or less in a crowd
    letter: str
    ink: int
    pips: int  # none for a navy
    weakened: bool
    halted: bool

    def distance(self, x: float, y: float) -> float:
        """From its edge: nought anywhere on it."""
        across, down = (
            abs(x - self.x) - self.size * WIDTH / 2,
            abs(y - self.y) - self.size * HEIGHT / 2,
        )
        return abs(complex(max(0, across), max(0, down)))


def lay_out(war: War, chapter: Chapter, drawing: Drawing) -> Iterator[Counter]:
    """Under the place's name, two abreast: smaller in a crowd, and then overlapping."""
    for place, (x, y) in drawing.anchors.items():
        here = sorted(
            (force for force in chapter.forces if force.place == place),
            key=lambda force: force.nation,
        )
        rows = (len(here) + 1) // 2
        size = 1 if rows < 2 else 0.74
        for n, force in enumerate(here):
            row, column = divmod(n, 2)
            across = 0 if n == len(here) - 1 and not column else (column - 0.5) * (WIDTH + 8)
            down = HEIGHT / 2 + row * (HEIGHT + 8) * min(1, 1.6 / max(1, rows - 1))
            nation = war.nation(force.nation)
            army = force if isinstance(force, Army) else None
            yield Counter(
                force.id,
                place,
                x + across * size,
                y + down * size - 6,
                size,
                nation.name[0],
                nation.ink,
                PIPS[army_class(army.men)] if army else 0,
                bool(army and is_weakened(army.men)),
                bool(army and army.halted),
            )


@memoised
def draw_counter(counter: Counter, scale: float, selected: bool, dark: bool) -> ft.Control:
    width, height, unit = (n * scale * counter.size for n in (WIDTH, HEIGHT, 10))
    rim = 2.6 * unit  # a canvas clips, so it has room round the counter for the ring and the bar
    colour = ink(counter.ink, dark=dark)
    fill, face = (PAPER, colour) if counter.weakened else (colour, PAPER)

    def slab(inset: float, paint: str) -> cv.Shape:
        return cv.Rect(
            rim + inset, rim + inset, width - 2 * inset, height - 2 * inset, unit, ft.Paint(paint)
        )

    def glyph(x: float, words: str, font: str, size: float) -> cv.Shape:
        style = ft.TextStyle(size=size, font_family=font, color=face, height=1)
        return cv.Text(rim + x, rim + height / 2, words, style, alignment=ft.Alignment.CENTER)

    shapes = [slab(-2 * unit, INK)] if selected else []
    shapes += [
        slab(-0.6 * unit, PAPER),
        slab(0, colour),
        slab(0.8 * unit, fill),
        glyph(4.8 * unit, counter.letter, SLAB, 6.6 * unit),
    ]
    if not counter.pips:
        shapes.append(glyph(9.8 * unit, Symbol.ANCHOR.value, SYMBOLS, 5.4 * unit))
    for pip in range(counter.pips):
        shapes.append(
            cv.Circle(
                rim + 10.2 * unit,
                rim + height / 2 + (pip - (counter.pips - 1) / 2) * 2.2 * unit,
                0.9 * unit,
                ft.Paint(face),
            )
        )
    if counter.halted:
        shapes.append(
            cv.Rect(
                rim - unit,
                rim + height + 0.4 * unit,
                width + 2 * unit,
                2.2 * unit,
                paint=ft.Paint(INK),
            )
        )
    return cv.Canvas(
        shapes,
        left=counter.x * scale - width / 2 - rim,
        top=counter.y * scale - height / 2 - rim,
        width=width + 2 * rim,
        height=height + 2 * rim,
    )
