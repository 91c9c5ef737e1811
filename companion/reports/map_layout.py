"""Where counters and names lie on the map, in pixels. No name is drawn where it would be covered."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from companion.games.state.forces import Army
from companion.games.state.ids import look_up
from companion.games.state.war import Chapter, War
from companion.games.war.establishment import (
    is_under_strength,
)
from companion.scenarios.drawing import Drawing
from companion.words.grammar import initial, joined, men_counted
from companion.words.war import title

LETTERS = 12  # the size of a name
MOST_TAGS, LONGEST_TAG = 3, 18  # at one place, and in letters
CLOSE = 0.3  # pixels to a unit of the drawing, from which a counter has room for its men


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    def overlaps(self, other: "Box") -> bool:
        across = self.left < other.left + other.width and other.left < self.left + self.width
        return across and self.top < other.top + other.height and other.top < self.top + self.height

    def distance(self, x: float, y: float) -> float:
        """From its edge: nought anywhere on it."""
        across = max(self.left - x, 0, x - self.left - self.width)
        return math.hypot(across, max(self.top - y, 0, y - self.top - self.height))


class MapCounter(NamedTuple):
    id: str
    place: str
    box: Box
    face: str  # the nation's letter and, with room, its men in thousands
    ink: int
    is_navy: bool
    weakened: bool
    halted: bool
    spoken: str


class MapMarker(NamedTuple):
    place: str
    box: Box
    words: str
    size: float
    ink: int | None
    spoken: str


class Label(NamedTuple):
    box: Box
    words: str
    size: float
    is_sea: bool


def zoom_at(scale: float) -> float:
    return max(1, min(1.7, scale / 0.34))


def counters_on(war: War, chapter: Chapter, drawing: Drawing, scale: float) -> list[MapCounter]:
    """Under the place's name, two abreast, and overlapping in a crowd."""
    close, zoom, names = scale >= CLOSE, zoom_at(scale), {p.id: p.name for p in war.places}
    width, height = (44 * zoom, 22 * zoom) if close else (22, 17)
    by_place, counters = defaultdict(list), []
    for force in sorted(chapter.forces, key=lambda force: force.nation):
        by_place[force.place].append(force)
    for place, here in by_place.items():
        x, y = (n * scale for n in drawing.anchors.get(place, (0, 0)))
        step = (height + 4) * min(1, 2 / max(1, (len(here) - 1) // 2))
        for n, force in enumerate(here if place in drawing.anchors else ()):
            row, column = divmod(n, 2)
            left = (
                -width / 2
                if n == len(here) - 1 and not column
                else column * (width + 2) - width - 1
            )
            nation, army = war.nation(force.nation), force if isinstance(force, Army) else None
            men = f" {_thousands(war, army)}" if army and close else ""
            counters.append(
                MapCounter(
                    force.id,
                    place,
                    Box(x + left, y + row * step, width, height),
                    initial(nation.name) + men,
                    nation.ink,
                    army is None,
                    bool(army and is_under_strength(war, army)),
                    bool(army and army.halted),
                    joined(
                        ", ",
                        f"Counter of {title(war, force)}",
                        names.get(place),
                        men_counted(army.men) if army else "",
                    ),
                )
            )
    return counters


def _thousands(war: War, army: Army) -> str:
    """A small column shows its hundreds too."""
    if army.men < 10_000 and not war.options.army_classes:
        return f"{math.ceil(army.men / 100) / 10:g}"
    return str(math.ceil(army.men / 1000))


def markers_on(
    war: War, chapter: Chapter, drawing: Drawing, scale: float, counters: Sequence[MapCounter]
) -> list[MapMarker]:
    """Tags, one under another beneath a place's counters. A crowd's last tag counts the rest."""
    by_place, tags = defaultdict(list), []
    for marker in chapter.markers:
        by_place[marker.at].append(marker)
    size = (LETTERS - 1) * zoom_at(scale)
    most, letters = (MOST_TAGS, LONGEST_TAG) if scale >= CLOSE else (2, 8)
    for place in (p for p in war.places if p.id in by_place and p.id in drawing.anchors):
        here, (x, y) = by_place[place.id], (n * scale for n in drawing.anchors[place.id])
        y = max([y, *(c.box.top + c.box.height + 6 for c in counters if c.place == place.id)])
        named = here if len(here) <= most else here[: most - 1]
        faces = [(m.name, look_up(war.nations, m.owner), f"Marker {m.name}") for m in named]
        if rest := len(here) - len(named):
            faces.append((f"{rest} more", None, f"{rest} more markers"))
        for n, (name, owner, spoken) in enumerate(faces):
            words = name if len(name) <= letters else f"{name[: letters - 1].rstrip()}…"
            width = _width(words, size) + size
            left = max(1, min(x - width / 2, drawing.size[0] * scale - width - 1))
            box = Box(left, y + n * (size * 1.5 + 2), width, size * 1.5)
            colour = owner.ink if owner else None
            tags.append(MapMarker(place.id, box, words, size, colour, f"{spoken}, {place.name}"))
    return tags


def _width(words: str, size: float) -> float:
    return size * (0.53 * len(words) + 0.3 * sum(map(str.isupper, words)))


class _Neighbourhoods:
    """Boxes by the squares that they touch, so that a name is tried only against those near it."""

    def __init__(self, boxes: Iterable[Box]) -> None:
        self._squares: dict[tuple[int, int], list[Box]] = defaultdict(list)
        for box in boxes:
            self.add(box)

    def _around(self, box: Box) -> Iterator[list[Box]]:
        for x in range(int(box.left // 100), int((box.left + box.width) // 100) + 1):
            for y in range(int(box.top // 100), int((box.top + box.height) // 100) + 1):
                yield self._squares[x, y]

    def add(self, box: Box) -> None:
        for boxes in self._around(box):
            boxes.append(box)

    def is_free(self, box: Box) -> bool:
        return not any(box.overlaps(other) for boxes in self._around(box) for other in boxes)


def labels_on(
    war: War, drawing: Drawing, scale: float, counters: Sequence[MapCounter | MapMarker]
) -> list[Label]:
    """Occupied places choose first, and seas last. Zoomed out, fewer find room."""
    size, occupied = LETTERS * zoom_at(scale), {counter.place for counter in counters}
    taken = [
        Box(c.box.left - 3, c.box.top - 3, c.box.width + 6, c.box.height + 8) for c in counters
    ]
    ends = [c["line"][n : n + 2] for c in drawing.crossings for n in (0, 2)]
    taken += [
        Box(x * scale - 3, y * scale - 3, 6, 6) for x, y in (*ends, *drawing.straits.values())
    ]
    places = sorted(war.places, key=lambda place: (place.id not in occupied, place.is_sea))
    named = [(p.name, drawing.anchors[p.id], p.is_sea) for p in places if p.id in drawing.anchors]
    named += [(name, [x, y + round(26 / scale)], True) for name, (x, y) in drawing.straits.items()]
    labels, near = [], _Neighbourhoods(taken)
    for words, (x, y), is_sea in named:
        width, height = _width(words, size), size * 1.2
        for across, down in _SHIFTS:
            left = max(
                1, min(x * scale + (across - 0.5) * width, drawing.size[0] * scale - width - 1)
            )
            box = Box(left, y * scale - 3 + (down - 1) * height, width, height)
            if near.is_free(box):
                near.add(box)
                labels.append(Label(box, words, size, is_sea))
                break
    return labels


_SHIFTS = ((0, 0), (0, 0.6), (0.2, 0), (-0.2, 0), (0, -0.6), (0, 1.1), (0, -1.2), (0.3, 1.8))
