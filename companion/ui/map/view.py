"""The map on screen, with pan and zoom. Taps are matched to the drawing, not to tiny buttons."""

from collections.abc import Callable, Mapping

import flet as ft
import flet.canvas as cv

from companion.games.state.war import Chapter, War
from companion.games.war.marching import FORCED
from companion.scenarios.drawing import Drawing
from companion.ui.kit.actions import do
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import EDGE, FADED, INK, SIGNAL
from companion.ui.kit.view import current_view
from companion.ui.map.counters import draw_counter, lay_out
from companion.ui.map.ground import Inks, ground
from companion.ui.map.marks import Places, marks

HEADER = 86  # pixels of height that the header needs
AROUND = 428  # and that it needs with the title, the orders and the tabs
FINGER = 12  # pixels beyond a counter's edge that still take it

Tapped = Callable[[str | None, str | None], None]  # the force and the place under the finger


def map_view(
    war: War,
    chapter: Chapter,
    drawing: Drawing,
    selected: str = "",
    lit: Mapping[str, str] | None = None,
    tapped: Tapped | None = None,
) -> ft.Control:
    view, lit = current_view(), lit or {}
    high = view.height - sum(view.facts.insets[1::2]) - (HEADER if view.two_panes else AROUND)
    scale = min((view.pane_width - 2) / drawing.size[0], max(280, high) / drawing.size[1])
    width, height = drawing.size[0] * scale, drawing.size[1] * scale
    land = [place.id for place in war.places if not place.is_sea]
    colours = {nation.id: nation.ink for nation in war.nations}
    inks = tuple((place, colours.get(chapter.holders.get(place, ""))) for place in land)
    far = tuple(place for place, pace in lit.items() if pace == FORCED)
    near = tuple(place for place in lit if place not in far)
    counters = list(lay_out(war, chapter, drawing))

    async def touched(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if not tapped or not event.local_position:
            return
        x, y = event.local_position.x / scale, event.local_position.y / scale
        nearest = min(reversed(counters), key=lambda counter: counter.distance(x, y), default=None)
        place = drawing.place_at(x, y)
        # Over a lit place only the counter itself counts, so that the place can still be tapped.
        hit = nearest and nearest.distance(x, y) * scale <= (0 if place in lit else FINGER)
        if nearest and place in lit and place != nearest.place:
            hit = False  # it only hangs over the border
        await view.tap(do(tapped, nearest.id if nearest and hit else None, place))

    layers = [
        _ground(drawing, inks, view.dark, width, height),
        _marks(drawing, near, far, chapter.contested, view.dark, width, height),
        _names(drawing, tuple((place.id, place.name, place.is_sea) for place in war.places), scale),
        *(draw_counter(counter, scale, counter.id == selected, view.dark) for counter in counters),
    ]
    sheet = ft.GestureDetector(ft.Stack(layers, width=width, height=height), on_tap_up=touched)
    viewer = ft.InteractiveViewer(sheet, min_scale=1, max_scale=5, width=width, height=height)
    if view.facts.reduced_motion:
        viewer.interaction_end_friction_coefficient = 1e-300  # the map stops with the finger
    framed = ft.Container(viewer, border=_FRAME)
    label = "Map of the war." + (" Show a list to do the same without it." if tapped else "")
    return ft.Row(
        [ft.Semantics(content=framed, label=label, image=True, exclude_semantics=True)],
        alignment=ft.MainAxisAlignment.CENTER,
    )


_FRAME = ft.Border.all(1, EDGE)


@memoised
def _ground(
    drawing: Drawing,
    inks: Inks,
    dark: bool,
    width: float,
    height: float,
) -> ft.Control:
    return ft.Image(
        ground(drawing, inks, dark),
        width=width,
        height=height,
        fit=ft.BoxFit.FILL,
        gapless_playback=True,
    )


@memoised
def _marks(
    drawing: Drawing,
    near: Places,
    far: Places,
    contested: Places,
    dark: bool,
    width: float,
    height: float,
) -> ft.Control:
    if not (near or far or contested):
        return ft.Container()
    return ft.Image(marks(drawing, near, far, contested, dark), width=width, height=height)


@memoised
def _names(drawing: Drawing, places: tuple[tuple[str, str, bool], ...], scale: float) -> ft.Control:
    size = 41 * scale
    styles = {
        False: ft.TextStyle(size=size, color=INK),
        True: ft.TextStyle(size=size, color=FADED, italic=True),
    }
    shapes: list[cv.Shape] = []
    for place, name, is_sea in places:
        if anchor := drawing.anchors.get(place):
            shapes.append(
                cv.Text(
                    anchor[0] * scale,
                    (anchor[1] - 30) * scale,
                    name,
                    styles[is_sea],
                    alignment=ft.Alignment.CENTER,
                    max_lines=1,
                    max_width=330 * scale,
                )
            )
    ferry, cross = ft.Paint(INK, stroke_width=6 * scale), ft.Paint(SIGNAL, stroke_width=8 * scale)
    for crossing in drawing.crossings:
        ax, ay, bx, by = (n * scale for n in crossing["line"])
        shapes += [
            cv.Line(ax, ay, bx, by, ferry),
            cv.Circle(ax, ay, 9 * scale, ferry),
            cv.Circle(bx, by, 9 * scale, ferry),
        ]
    warning = ft.TextStyle(size=size * 0.9, color=SIGNAL, italic=True)
    for name, (x, y) in drawing.straits.items():
        shapes += [
            cv.Line(
                (x - 11) * scale, (y - rise) * scale, (x + 11) * scale, (y + rise) * scale, cross
            )
            for rise in (11, -11)
        ]
        shapes.append(cv.Text((x + 20) * scale, (y + 8) * scale, name, warning))
    return cv.Canvas(shapes, width=drawing.size[0] * scale, height=drawing.size[1] * scale)
