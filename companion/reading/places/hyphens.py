"""Whether a line such as "Vienna-Linz" is a route, or one place as Clermont-Ferrand is."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

from companion.games.core.names import folded
from companion.reading.lines import DASH, keyed
from companion.reading.places.lines import Said

_PARTICLES = frozenset(
    {"saint", "sainte", "st", "ste", "san", "bad", "neu", "alt", "on", "upon", "under", "by", "in",
     "the", "le", "la", "les", "de", "du", "des", "en", "sur", "sous", "am", "an", "el", "al"}
)  # fmt: skip


def _parts(said: Said) -> list[str]:
    """The places that it would join, if it could be a route."""
    parts = [part.strip() for part in re.split(DASH, said.head.name)]
    keys = [keyed(part) for part in parts]
    if said.ends or said.head.holder or said.head.is_sea is not None or len({*keys}) < 2:
        return []
    is_one = not all(keys) or _PARTICLES.intersection(keys) or keys[-1].isdecimal()
    return [] if is_one else parts


def _as_route(parts: list[str]) -> str:
    return f"a route from {' to '.join(parts)}"


def settle_hyphens(
    statements: list[Said], answers: Mapping[str, str]
) -> tuple[dict[str, str], dict[str, str]]:
    """Parts those that are routes. Gives the doubts that remain, and the answers about others."""
    split = [(said, _parts(said)) for said in statements]
    names = {folded(said.head.name) for said, parts in split if not parts}
    names |= {folded(end.partition("(")[0]) for said in statements for end in said.ends}
    given = {folded(typed): meant for typed, meant in answers.items()}
    doubtful = [(s, parts) for s, parts in split if parts and folded(s.head.name) not in names]
    agreed = {
        folded(s.head.name)
        for s, p in doubtful
        if folded(given.get(folded(s.head.name), "")) == folded(_as_route(p))
    }
    doubtful = [
        (s, p)
        for s, p in doubtful
        if folded(s.head.name) in agreed or folded(s.head.name) not in given
    ]
    uses = Counter(folded(part) for _, parts in doubtful for part in parts)
    # A list that plainly writes one route so writes the others so too.
    is_habit = bool(
        agreed
        or {folded(p[0]) for _, p in doubtful} & {folded(p[-1]) for _, p in doubtful}
        or any(all(folded(part) in names for part in parts) for _, parts in doubtful)
    )
    doubts = {}
    for said, parts in doubtful:
        is_met = any(folded(part) in names or uses[folded(part)] > 1 for part in parts)
        is_sure = (
            is_habit and is_met and (len(parts) == 2 or all(folded(p) in names for p in parts))
        )
        if is_sure or folded(said.head.name) in agreed:
            said.head, said.ends, said.is_chain = replace(said.head, name=parts[0]), parts[1:], True
        else:
            doubts[said.head.name] = _as_route(parts)
    return doubts, {
        typed: meant for typed, meant in given.items() if not meant.startswith("a route from ")
    }
