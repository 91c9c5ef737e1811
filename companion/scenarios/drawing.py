"""A scenario's map: outlines, and what lies where."""

import json
from dataclasses import dataclass
from functools import cache
from typing import Any

from companion.scenarios.built_in import scenario_files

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

    def place_at(self, x: float, y: float) -> str | None:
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
