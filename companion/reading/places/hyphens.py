"""Whether a line such as "Vienna-Linz" is a route, or one place as Clermont-Ferrand is."""

import re
from collections import Counter
from collections.abc import Mapping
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
    split = [(said, folded(said.head.name), _parts(said)) for said in statements]
    names = {whole for _, whole, parts in split if not parts}
    names |= {folded(end.partition("(")[0]) for said in statements for end in said.ends}
    agreed = {typed for typed, meant in answers.items() if meant.startswith(ROUTE)}
    settled = names | (answers.keys() - agreed)
    split = [(said, whole, parts) for said, whole, parts in split if whole not in settled]
    routes = [[*map(folded, parts)] for _, _, parts in split]
    uses = Counter(end for route in routes for end in route)
    # A list that plainly writes one route so writes the others so too.
    is_habit = agreed or {r[0] for r in routes} & {r[-1] for r in routes}
    is_habit = is_habit or {route[0] for route in routes if names.issuperset(route)}
    doubts = {}
    for (said, whole, parts), route in zip(split, routes, strict=True):
        is_met = len(route) == 2 and any(end in names or uses[end] > 1 for end in route)
        if whole in agreed or names.issuperset(route) or (is_habit and is_met):
            said.head, said.ends, said.is_chain = replace(said.head, name=parts[0]), parts[1:], True
        else:
            doubts[said.head.name] = ROUTE + " to ".join(parts)
    return doubts
