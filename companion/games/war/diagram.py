"""Lays places out as a tidy diagram: near their neighbours, each in a cell of a grid."""

import math
from collections.abc import Container, Mapping, Sequence
from itertools import count
from random import Random

from companion.games.state.forces import Place

CELL = 400, 340
PIVOTS = 10  # places that all others keep their distance from, which unfolds the whole
SWEEPS = 30

Spot = tuple[int, int]


def spots(places: Sequence[Place]) -> dict[str, Spot]:
    """Those that have a spot keep it."""
    placed = {place.id: place.at for place in places if place.at}
    if len(placed) == len(places):
        return placed
    links: dict[str, list[str]] = {place.id: [] for place in places}
    for place in places:
        for other in (*place.borders, *place.seas):
            links[place.id].append(other)
            links[other].append(place.id)
    wanted = {} if placed else _unfolded(links)
    taken = {(round(x / CELL[0] - 0.5), round(y / CELL[1] - 0.5)) for x, y in placed.values()}
    for place_id in sorted(links, key=lambda each: -len(links[each])):
        if place_id not in placed:
            x, y = next((placed[other] for other in links[place_id] if other in placed), (0, 0))
            cell = _free_cell(
                wanted.get(place_id, complex(x / CELL[0] - 0.5, y / CELL[1] - 0.5)), taken
            )
            taken.add(cell)
            placed[place_id] = round((cell[0] + 0.5) * CELL[0]), round((cell[1] + 0.5) * CELL[1])
    return placed


def _free_cell(near: complex, taken: Container[Spot]) -> Spot:
    x, y = round(near.real), round(near.imag)
    rings = (
        [
            (i, j)
            for i in range(max(0, x - r), x + r + 1)
            for j in range(max(0, y - r), y + r + 1)
            if (i, j) not in taken
        ]
        for r in count(1)
    )
    return min(next(filter(None, rings)), key=lambda cell: abs(complex(*cell) - near))


def _steps_from(
    start: str, links: Mapping[str, list[str]], most: float = math.inf
) -> dict[str, int]:
    steps, frontier = {start: 0}, [start]
    for here in frontier:
        for there in links[here]:
            if there not in steps and len(steps) < most:
                steps[there] = steps[here] + 1
                frontier.append(there)
    return steps


def _unfolded(links: dict[str, list[str]]) -> dict[str, complex]:
    """Nudges pairs of places towards being as many cells apart as they are steps."""
    ids, luck = list(links), Random(0)
    if not any(links.values()):
        across = math.ceil(math.sqrt(len(ids)))
        return {each: complex(*divmod(n, across)[::-1]) for n, each in enumerate(ids)}
    links, reached = (
        {each: list(others) for each, others in links.items()},
        _steps_from(ids[0], links),
    )
    for each in ids:  # an island lies beside something, as if there were a route
        if each not in reached:
            shore = luck.choice(list(reached))
            reached |= _steps_from(each, links)
            links[each].append(shore)
            links[shore].append(each)
    far, nearest = [], _steps_from(ids[0], links)
    for _ in range(min(PIVOTS, len(ids))):
        pivot = max(ids, key=nearest.__getitem__)
        far.append((pivot, steps := _steps_from(pivot, links)))
        nearest = (
            steps if len(far) == 1 else {each: min(nearest[each], steps[each]) for each in ids}
        )
    near = ((each, _steps_from(each, links, 16)) for each in ids)
    pairs = [(one, other, n) for one, steps in (*far, *near) for other, n in steps.items() if n]
    at = {each: complex(luck.random(), luck.random()) for each in ids}
    longest = max(n for _, _, n in pairs) ** 2
    for sweep in range(SWEEPS):
        vigour = longest * (0.1 / longest) ** (sweep / (SWEEPS - 1))
        luck.shuffle(pairs)
        for one, other, n in pairs:
            gap = (at[one] - at[other]) or 0.01
            nudge = gap * (1 - 1.15 * n / abs(gap)) * min(1, vigour / n**2) / 2
            at[one], at[other] = at[one] - nudge, at[other] + nudge
    # A phone is tall, so the longest way across the map runs down it.
    axis = (at[far[0][0]] - at[far[1][0]]) or 1
    at = {each: spot * 1j * abs(axis) / axis for each, spot in at.items()}
    corner = complex(min(spot.real for spot in at.values()), min(spot.imag for spot in at.values()))
    return {each: spot - corner for each, spot in at.items()}
