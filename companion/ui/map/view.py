"""The map on screen, with pan and zoom. Taps are matched to the drawing, not to tiny buttons."""

import asyncio
import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import flet as ft

from companion.games.state.war import Chapter, War
from companion.games.war.marching import FORCED
from companion.reports.map_layout import CLOSE, MapCounter, counters_on, labels_on, markers_on
from companion.scenarios.drawing import Drawing, map_of
from companion.ui.kit.actions import do
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import CLEAR
from companion.ui.kit.view import current_view
from companion.ui.map.ground import Inks, ground
from companion.ui.map.marks import Places, marks
from companion.ui.map.pieces import draw_counter, draw_diagram, draw_marker, draw_names
from companion.words.inks import SEA

ORDERS = 50  # pixels that the map gives up to the orders of an army that is held
FINGER = 12  # pixels beyond a counter's edge that still take it

Tapped = Callable[[str | None, str | None, tuple[int, int]], Any]  # a force, a place, and where


class Camera(NamedTuple):
    width: float
    height: float  # about: the map is given whatever the screen leaves
    whole: bool = False  # or else it fills the screen
    follows: str = ""  # the force last touched
    place: str = ""  # to open on, unless a force is held
    covered: float = 0  # pixels of the height that are given up for now, at the same scale


def map_view(
    war: War,
    chapter: Chapter,
    picture: bytes | None,
    camera: Camera,
    selected: str = "",
    lit: Mapping[str, str] | None = None,
    tapped: Tapped | None = None,
    over: Callable[[float], list[ft.Control]] | None = None,  # more layers, given the scale
    margin: float = 0,  # of empty ground beyond a diagram, in its units
) -> ft.Control:
    view, lit, drawing = current_view(), lit or {}, map_of(war)
    fits = camera.width / drawing.size[0], camera.height / drawing.size[1]
    scale = min(fits) if camera.whole else max(CLOSE, *fits)
    if drawing.is_diagram and not war.picture:  # it has no edges to hide, so it need not fill
        scale = min(*fits, 0.6) if camera.whole else max(CLOSE, min(*fits, 0.6))
    width, height = drawing.size[0] * scale, drawing.size[1] * scale
    colours = {nation.id: nation.ink for nation in war.nations}
    inks = tuple(
        (p.id, colours.get(chapter.holders.get(p.id, ""))) for p in war.places if not p.is_sea
    )
    far = tuple(place for place, pace in lit.items() if pace == FORCED)
    near = tuple(place for place in lit if place not in far)
    counters = counters_on(war, chapter, drawing, scale)
    markers = markers_on(war, chapter, drawing, scale, counters)

    async def touched(event: ft.TapEvent[ft.GestureDetector]) -> None:
        if not tapped or not event.local_position:
            return
        x, y = event.local_position.x, event.local_position.y
        nearest = min(
            reversed(counters), key=lambda counter: counter.box.distance(x, y), default=None
        )
        place = drawing.place_at(x / scale, y / scale)
        if not lit:  # a tag may hang over its place's border
            place = next((m.place for m in markers if not m.box.distance(x, y)), place)
        # Over a lit place only the counter itself counts, so that the place can still be tapped.
        hit = nearest and nearest.box.distance(x, y) <= (0 if place in lit else FINGER)
        if nearest and place in lit and place != nearest.place:
            hit = False  # it only hangs over the border
        await view.tap(
            do(
                tapped,
                nearest.id if nearest and hit else None,
                place,
                (round(x / scale), round(y / scale)),
            )
        )

    spare_ground = 0 if war.picture else margin * scale
    layers = [
        *([_picture(picture, width, height)] if picture else []),
        draw_diagram(drawing, inks, scale, view.dark, bool(war.picture))
        if drawing.is_diagram
        else _ground(drawing, inks, view.dark, width, height),
        _marks(drawing, near, far, chapter.contested, view.dark, width, height),
        draw_names(drawing, tuple(labels_on(war, drawing, scale, [*counters, *markers])), scale),
        *(draw_marker(marker, view.dark) for marker in markers),
        *(draw_counter(counter, scale, counter.id == selected, view.dark) for counter in counters),
        *(over(scale) if over else []),
    ]
    sheet = ft.GestureDetector(
        ft.Container(
            ft.Stack(layers, width=width + spare_ground, height=height + spare_ground),
            bgcolor=CLEAR,
        ),
        on_tap_up=touched,
        exclude_from_semantics=True,
    )
    x, y = _centre(camera, drawing, scale, counters, selected)
    seen = camera.height - camera.covered
    offset = (
        max(0, min(x - camera.width / 2, width - camera.width)),
        max(0, min(y - seen / 2, height - seen)),
    )
    spare = (
        max(0, camera.width - width) / 2,
        max(0, camera.height - max(ORDERS, camera.covered) - height) / 2,
    )
    padded = ft.Container(sheet, padding=ft.Padding(*spare, *spare))
    viewer = _viewer(
        padded,
        (0, 0) if camera.whole else offset,
        (
            scale,
            view.arrivals,
            camera.follows,
            camera.place,
        ),  # putting a counter down moves nothing
        view.facts.reduced_motion,
    )
    whole, instead = ("war", "Armies") if war.forces else ("game", "Situation")
    label = f"Map of the {whole}." + (f" {instead} does the same without it." if tapped else "")
    framed = ft.Container(
        viewer, bgcolor=None if camera.whole or drawing.is_diagram else SEA[view.dark], expand=True
    )
    return ft.Semantics(content=framed, label=label, container=True, expand=True)


def _centre(
    camera: Camera, drawing: Drawing, scale: float, counters: list[MapCounter], selected: str
) -> tuple[float, float]:
    spots = {c.id: (c.box.left + c.box.width / 2, c.box.top) for c in counters}
    if selected in spots:
        return spots[selected]
    if anchor := drawing.anchors.get(camera.place):
        return anchor[0] * scale, anchor[1] * scale
    if camera.follows in spots:
        return spots[camera.follows]
    everywhere = list(spots.values()) or [
        (n[0] * scale, n[1] * scale) for n in drawing.anchors.values()
    ]
    if not everywhere:
        return drawing.size[0] * scale / 2, drawing.size[1] * scale / 2
    x, y = ((min(each) + max(each)) / 2 for each in zip(*everywhere, strict=True))
    nearest = min(everywhere, key=lambda spot: math.dist(spot, (x, y)))
    # The middle of far-flung armies may be empty ground.
    is_seen = math.dist(nearest, (x, y)) < min(camera.width, camera.height - camera.covered) / 3
    return (x, y) if is_seen else nearest


@ft.component
def _viewer(
    sheet: ft.Control, offset: tuple[float, float], occasion: object, still: bool
) -> ft.Control:
    """Flutter pans and pinches by itself. We only point it somewhere, on each new occasion."""
    viewer = ft.InteractiveViewer(sheet, constrained=False, min_scale=1, max_scale=4)
    if still:
        viewer.interaction_end_friction_coefficient = 1e-300  # the map stops with the finger

    async def point() -> None:
        await asyncio.gather(
            viewer.reset(), viewer.pan(-offset[0], -offset[1]), return_exceptions=True
        )

    ft.use_effect(point, [occasion])
    return viewer


@memoised
def _picture(picture: bytes, width: float, height: float) -> ft.Control:
    return ft.Image(picture, width=width, height=height, fit=ft.BoxFit.FILL, gapless_playback=True)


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
