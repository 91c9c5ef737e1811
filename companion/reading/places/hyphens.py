"""Whether a line such as "Vienna-Linz" is a route, or one place as Clermont-Ferrand is."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace

from companion.games.core.names import folded
from companion.reading.lines import DASH, keyed
from companion.reading.places.lines import Said
from companion.reading.places.names import WORDS

ROUTE = "a route from "
_PARTICLES = frozenset(WORDS["particles"].split())


def _parts(said: Said) -> list[str]:
    """The places that it would join, if it could be a route."""
    parts = [part.strip() for part in re.split(DASH, said.head.name)]
    keys = [keyed(part) for part in parts]
    if said.ends or said.head.holder or said.head.is_sea is not None or len({*keys}) < 2:
        return []
    is_one = not all(keys) or _PARTICLES.intersection(keys) or keys[-1].isdecimal()
    return [] if is_one else parts


def settle_hyphens(statements: list[Said], answers: Mapping[str, str]) -> dict[str, str]:
    """Parts those that are routes, and gives what each of the doubtful ones may mean."""
    split = [(said, _parts(said)) for said in statements]
    names = {folded(said.head.name) for said, parts in split if not parts}
    names |= {folded(end.partition("(")[0]) for said in statements for end in said.ends}
    agreed = {typed for typed, meant in answers.items() if meant.startswith(ROUTE)}
    settled = names | (answers.keys() - agreed)
    split = [(said, parts) for said, parts in split if folded(said.head.name) not in settled]
    likely = _likely([[*map(folded, parts)] for _, parts in split], names, bool(agreed))
    doubts = {}
    for (said, parts), is_route in zip(split, likely, strict=True):
        if is_route or folded(said.head.name) in agreed:
            said.head, said.ends, said.is_chain = replace(said.head, name=parts[0]), parts[1:], True
        else:
            doubts[said.head.name] = ROUTE + " to ".join(parts)
    return doubts


def _likely(routes: list[list[str]], names: set[str], is_agreed: bool) -> Iterator[bool]:
    """`Ulm-Linz` and `Linz-Graz` are routes, and a list that writes some so writes others so."""
    uses = Counter(end for route in routes for end in route)
    is_habit = is_agreed or bool({r[0] for r in routes} & {r[-1] for r in routes})
    for route in routes:
        is_met = len(route) == 2 and any(end in names or uses[end] > 1 for end in route)
        yield names.issuperset(route) or (is_habit and is_met)
