"""Draws the Balkan map. Needs the `art` extra, and `land-10m.json` from npm's world-atlas:

    python scripts/draw_map.py path/to/land-10m.json

The coast is Natural Earth's (public domain). Each province is the land nearest to its seeds, with
the edges roughened. `tests/games/test_map.py` checks that the result has the rules' borders.
"""

import json
import math
import sys
import tomllib
from itertools import accumulate
from pathlib import Path

import shapely
from shapely import LineString, MultiPoint, Point, Polygon, box, get_parts, union_all
from shapely.geometry.base import BaseGeometry as Shape

SCENARIOS = Path(__file__).parent.parent / "companion/scenarios"
WEST, EAST, SOUTH, NORTH = 18.2, 29.8, 36.3, 45.2
WIDTH = 2000
PER_LON = WIDTH / (EAST - WEST)
PER_LAT = PER_LON / math.cos(math.radians(42))
FRAME = box(0, 0, WIDTH, round((NORTH - SOUTH) * PER_LAT))

# More seeds, as longitude and latitude, beside each province's own position.
SEEDS = {
    "outside": "18.3,42.9 18.6,43.3 19.0,43.8 18.9,44.4 19.1,45.1 20.0,45.2 20.9,45.1 21.7,45.0 22.2,45.0 23.0,45.7 24.2,45.9 25.5,45.9 18.3,40.1 28.9,45.9",
    "mountains": "20.85,43.2 20.55,42.05 20.5,41.65",
    "wallachia": "22.95,44.7 23.4,44.2 24.4,44.1 25.4,44.0 26.3,44.35 27.3,44.55 27.4,45.1 24.2,44.9 26,45",
    "dobruja": "28.6,45.0 28.0,44.15",
    "vidin": "22.9,43.7 24.5,43.3",
    "varna": "25.5,43.3 26.3,43.7 27.8,43.45",
    "sofia": "22.75,42.3 23.8,42.6 23.4,42.1",
    "plovdiv": "24.3,42.2 24.8,42.6 25.6,42.5 25.7,41.9 24.5,41.75",
    "burgas": "26.3,42.45 27.5,42.3",
    "belgrade": "19.7,44.45 19.9,43.9 20.6,43.7 21.3,44.4",
    "nis": "22.3,44.3 22.05,43.8 22.4,43.05 21.95,42.7 21.35,43.3",
    "montenegro": "19.1,42.3 19.55,42.7 18.85,42.85",
    "sanjak": "19.45,43.35 20.4,43.15",
    "kosovo": "20.3,42.6 21.3,42.6",
    "scutari": "19.6,42.1 20.1,42.15 19.7,41.65",
    "albania": "19.8,41.25 20.35,41.0 19.8,40.3 20.5,40.5",
    "uskub": "21.0,41.9 21.9,42.2",
    "shtip": "22.2,41.5 22.75,41.7",
    "monastir": "20.9,41.35 21.7,41.2",
    "kozani": "21.1,40.4 21.6,40.05",
    "epirus": "20.3,39.8 20.9,40.0 20.75,39.25",
    "salonika": "22.25,40.85 22.45,40.3 23.4,40.4 22.9,41.05",
    "serres": "23.4,41.5 24.3,41.1",
    "west_thrace": "24.9,41.25 25.9,41.05",
    "adrianople": "26.3,41.65 27.7,41.75 26.45,41.2 26.1,40.8",
    "gallipoli": "26.45,40.7 27.3,40.95",
    "constantinople": "27.95,41.25",
    "thessaly": "21.6,39.5 22.45,39.8 22.85,39.3",
    "athens": "21.2,38.8 22.2,38.8 23.7,38.1",
}
# Land that is cut off by water, and goes whole to the last area that holds its middle.
CUT_OFF = {
    "athens": box(19, 36, 26.05, 39.9),
    "outside": box(26.05, 36, 30, 37.5) | box(18, 39.5, 18.7, 41) | box(18, 36, 24, 36.4),
    "islands": box(25.3, 37.5, 27.2, 39.5) | box(24.4, 39.4, 26.2, 40.85),
    "anatolia": box(27.3, 37.6, 30, 41.4),
    "morea": box(21.5, 37, 23, 38),
}
CHANNELS = {  # widened, so that they show on a phone
    "gallipoli": "26.17,40.0 26.35,40.09 26.39,40.2 26.55,40.29 26.75,40.43",
    "constantinople": "28.99,40.98 29.06,41.1 29.15,41.26",
}
CROSSINGS = {"gallipoli": "26.58,40.4 26.86,40.22", "constantinople": "28.86,41.17 29.3,41.04"}
SEA_LIMITS = [
    "18.3,40.05 20.1,39.99",
    "23.1,36.55 23.1,36.2",
    "26.28,40.19 26.48,40.04",
    "28.98,41.22 29.22,41.12",
]
CORINTH = "22.98,37.98 22.98,37.92"


def place(lon: float, lat: float) -> tuple[float, float]:
    return (lon - WEST) * PER_LON, (NORTH - lat) * PER_LAT


def points(pairs: str) -> list[tuple[float, float]]:
    return [place(*map(float, pair.split(","))) for pair in pairs.split()]


def projected(shape: Shape) -> Shape:
    return shapely.transform(shape, place, interleaved=False)


def read_land(path: Path) -> Shape:
    topology = json.loads(path.read_text())
    (sx, sy), (tx, ty) = topology["transform"]["scale"], topology["transform"]["translate"]
    arcs = [
        [
            (x * sx + tx, y * sy + ty)
            for x, y in accumulate(arc, lambda a, b: (a[0] + b[0], a[1] + b[1]))
        ]
        for arc in topology["arcs"]
    ]
    near = box(WEST - 1, SOUTH - 1, EAST + 1, NORTH + 1)
    rings = (
        [point for n in polygon[0] for point in (arcs[n] if n >= 0 else arcs[~n][::-1])]
        for geometry in topology["objects"]["land"]["geometries"]
        for polygon in geometry["arcs"]
    )
    shapes = (Polygon(ring) for ring in rings if len(ring) > 3)
    land = projected(union_all([s.buffer(0) & near for s in shapes if s.envelope.intersects(near)]))
    land -= union_all([LineString(points(channel)).buffer(6) for channel in CHANNELS.values()])
    land -= LineString(points("22.85,38.0 23.1,37.88")).buffer(1)  # so that the Morea is cut off
    kept = [Polygon(part.exterior).simplify(3.2) for part in get_parts(land) if part.area > 220]
    return union_all(kept) & FRAME


def roughened(shape: Shape) -> Shape:
    def wander(x: float, y: float) -> tuple[float, float]:
        return (
            x + 7 * math.sin(y / 23 + x / 71) + 3 * math.sin(y / 8.3 + x / 19),
            y + 7 * math.sin(x / 27 + y / 63) + 3 * math.sin(x / 7.7 + y / 17),
        )

    return Polygon([wander(*point) for point in shape.segmentize(13).exterior.coords])


def areas(land: Shape, provinces: dict[str, dict[str, float]]) -> dict[str, Shape]:
    """Each province as a patch that covers its land, and some sea."""
    europe = max(get_parts(land), key=lambda part: part.contains(Point(place(23, 43))))
    seeds = [(name, point) for name, pairs in SEEDS.items() for point in points(pairs)]
    seeds += [(n, place(p["lon"], p["lat"])) for n, p in provinces.items() if n in SEEDS]
    cells = get_parts(
        shapely.voronoi_polygons(
            MultiPoint([p for _, p in seeds]), extend_to=FRAME.buffer(99), ordered=True
        )
    )
    patches: dict[str, list[Shape]] = {}
    for (name, _), cell in zip(seeds, cells, strict=True):
        patches.setdefault(name, []).append(roughened(cell & FRAME.buffer(60)).buffer(0) & europe)
    for part in get_parts(land - europe):
        owners = [name for name, area in CUT_OFF.items() if projected(area).contains(part.centroid)]
        patches.setdefault(owners[-1] if owners else "outside", []).append(part)
    patches["morea"].append(LineString(points(CORINTH)).buffer(7) - europe)
    return {name: union_all([p.buffer(0.01) for p in parts]) for name, parts in patches.items()}


def partition(land: dict[str, Shape], seas: dict[str, Point]) -> dict[str, Shape]:
    """Cut along every outline at once, so that neighbours share their very corners."""
    outlines = [FRAME.boundary, *(shape.boundary for shape in land.values())]
    lines = union_all(
        [*outlines, *(LineString(points(limit)) for limit in SEA_LIMITS)], grid_size=1
    )
    faces: dict[str, list[Shape]] = {}
    for face in get_parts(shapely.polygonize(get_parts(lines))):
        owner = max(land, key=lambda name: (land[name] & face).area)
        if (land[owner] & face).area < face.area / 3:
            owner = min(seas, key=lambda name: seas[name].distance(face))
        faces.setdefault(owner, []).append(face)
    return {name: shapely.coverage_union_all(parts) for name, parts in faces.items()}


def rings(shape: Shape) -> list[list[int]]:
    outlines = (ring for part in get_parts(shape) for ring in (part.exterior, *part.interiors))
    return [[round(n) for point in ring.coords[:-1] for n in point] for ring in outlines]


def main(source: Path) -> None:
    scenario = tomllib.loads((SCENARIOS / "balkans.toml").read_text("utf-8"))
    places = {**scenario["provinces"], **scenario["seas"]}
    anchors = {name: [round(n) for n in place(p["lon"], p["lat"])] for name, p in places.items()}
    seas = {name: Point(anchors[name]) for name in scenario["seas"]}
    shapes = partition(areas(read_land(source), scenario["provinces"]), seas)
    drawing = {
        "size": [round(n) for n in FRAME.bounds[2:]],
        "outside": rings(shapes.pop("outside")),
        "mountains": rings(shapes.pop("mountains")),
        "peaks": [[round(n) for n in point] for point in points(SEEDS["mountains"])],
        "shapes": {name: rings(shape) for name, shape in shapes.items()},
        "anchors": anchors,
        "crossings": [
            {"between": [name, "anatolia"], "line": [round(n) for p in points(line) for n in p]}
            for name, line in CROSSINGS.items()
        ],
        "straits": {"Dardanelles": [round(n) for n in place(26.38, 40.12)]},
    }
    (SCENARIOS / "balkans.map.json").write_text(json.dumps(drawing, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
