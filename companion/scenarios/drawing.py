"""A scenario's map: outlines, and what lies where."""

import json
import math
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from companion.games.state.forces import Place
from companion.games.state.war import Picture, War
from companion.games.war.diagram import CELL, spots
from companion.scenarios.files import scenario_files

DISC = 105  # the radius of a place on a diagram
Ring = list[int]  # x, y, x, y and so on


@dataclass(frozen=True, eq=False)
class Drawing:
    size: list[int]
    shapes: dict[str, list[Ring]]
    anchors: dict[str, list[int]]
    outside: list[Ring]
    mountains: list[Ring]
    peaks: list[list[int]]
    crossings: list[dict[str, list[Any]]]
    straits: dict[str, list[int]]
    picture: bytes  # the ground as a PNG, made by scripts/paint_map.py
    routes: tuple[tuple[int, int, int, int, bool], ...] = ()  # of a diagram; by sea or not
    is_diagram: bool = False

    def place_at(self, x: float, y: float) -> str | None:
        if self.is_diagram:
            gap, name = min(
                ((math.dist((x, y), at), name) for name, at in self.anchors.items()),
                default=(math.inf, ""),
            )
            return name if gap < 1.25 * DISC else None
        return next((name for name, rings in self.shapes.items() if _inside(rings, x, y)), None)


def edges(ring: Ring) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    corners = list(zip(ring[::2], ring[1::2], strict=True))
    return list(zip(corners, corners[1:] + corners[:1], strict=True))


def _inside(rings: list[Ring], x: float, y: float) -> bool:
    crossings = sum(
        (ay > y) != (by > y) and x < ax + (bx - ax) * (y - ay) / (by - ay)
        for ring in rings
        for (ax, ay), (bx, by) in edges(ring)
    )
    return crossings % 2 == 1


@cache
def drawing(name: str) -> Drawing | None:
    """None for a war with no map, or with one that this release does not have."""
    outlines, picture = (scenario_files().get(f"{name}.map.{kind}") for kind in ("json", "png"))
    if outlines is None:
        return None
    return Drawing(
        **json.loads(outlines.read_bytes()), picture=picture.read_bytes() if picture else b""
    )


def map_of(war: War) -> Drawing:
    return drawing(war.map) or _diagram(war.places, war.picture)


@lru_cache(maxsize=4)
def _diagram(places: tuple[Place, ...], picture: Picture | None) -> Drawing:
    at, turns = spots(places), [math.tau * n / 24 for n in range(24)]
    size = (
        picture.size
        if picture
        else [max((s[n] for s in at.values()), default=0) + CELL[n] // 2 for n in (0, 1)]
    )
    discs = {
        name: [
            [
                round(n)
                for turn in turns
                for n in (x + DISC * math.cos(turn), y + DISC * math.sin(turn))
            ]
        ]
        for name, (x, y) in at.items()
    }
    routes = tuple(
        (*at[place.id], *at[other], place.is_sea or other in place.seas)
        for place in places
        for other in (*place.seas, *(border for border in place.borders if border < place.id))
    )
    anchors = {name: list(spot) for name, spot in at.items()}
    return Drawing(list(size), discs, anchors, [], [], [], [], {}, b"", routes, is_diagram=True)
