"""Places and the routes between them, as lines or a table. docs/lists.md has the forms."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from companion.games.core.names import folded
from companion.reading.lines import keyed, list_lines, outside_brackets
from companion.reading.nations import nation_key
from companion.reading.near_names import NearNames
from companion.reading.places.hyphens import settle_hyphens
from companion.reading.places.lines import Said, statements
from companion.reading.places.names import SEAS, Named, is_feature, read_place, sounds_like_sea
from companion.rules.errors import NonsenseError

MOST_PLACES = 300
_TOO_MANY = f"That list has over {MOST_PLACES} places, which is the most."
_AND = re.compile(r" (?:and|&|\+) |/")


@dataclass(frozen=True)
class ListedPlace:
    name: str
    is_sea: bool = False
    holder: str = ""
    routes: tuple[str, ...] = ()
    line: str = field(default="", compare=False)  # its own, or else the first that names it
    left_over: tuple[str, ...] = ()  # what its lines say besides


@dataclass(frozen=True)
class Misspelling:
    typed: str
    meant: str


@dataclass(frozen=True)
class PlacesRead:
    places: tuple[ListedPlace, ...]
    queries: tuple[Misspelling, ...]  # until it is answered, each stands as a place of its own
    unread: tuple[tuple[str, str], ...]  # the line and the reason


def read_places(text: str, answers: Mapping[str, str] = MappingProxyType({})) -> PlacesRead:
    """`answers` gives what a query's `typed` means: itself, if it is a place of its own."""
    said = list(statements(list_lines(text)))
    read = [statement for _, statement in said if isinstance(statement, Said)]
    doubts, spellings = settle_hyphens(read, answers)
    heads = {folded(statement.head.name) for statement in read}
    atlas = _Atlas(spellings)
    unread = []
    for line, statement in said:
        try:
            if isinstance(statement, str):
                raise NonsenseError(statement)
            ends = [read_place(name) for end in statement.ends for name in _parted(end, heads)]
            _check_ends(statement.head, ends, heads)
            atlas.add(statement.head, ends, statement.is_chain, line.text)
            if notes := [note for place in (statement.head, *ends) for note in place.left_out]:
                quoted = ", ".join(f"“{note[:40]}”" for note in list(dict.fromkeys(notes))[:5])
                unread.append((line.text, f"Only {quoted}. The rest of the line is used."))
        except NonsenseError as fault:
            unread.append((line.text, str(fault)))
        if len(atlas.places) > MOST_PLACES:
            raise NonsenseError(_TOO_MANY)
    queries = [Misspelling(*doubt) for doubt in doubts.items()]
    queries += (query for query in atlas.queries() if query.typed not in doubts)
    return PlacesRead(atlas.listed(), tuple(queries), tuple(dict.fromkeys(unread)))


def _parted(end: str, heads: set[str]) -> list[str]:
    """Bosnia and Herzegovina is one place if it has a line of its own."""
    if folded(end.partition("(")[0]) in heads:
        return [end]
    if end and all(folded(word) in heads for word in end.split()):
        return end.split()
    return outside_brackets(end, _AND)[::2]


def _check_ends(head: Named, ends: list[Named], heads: set[str]) -> None:
    for name in (end.name for end in ends if folded(end.name) not in heads):
        is_word = keyed(name) in (*SEAS, "capital") or (is_feature(name) and name.islower())
        if is_word and not head.name.islower():
            raise NonsenseError(
                f"“{name}” may not be a place. Put a note in brackets, or give it its own line."
            )


class _Atlas:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = {folded(typed): meant for typed, meant in answers.items()}
        self.places: dict[str, ListedPlace] = {}
        self.routes: dict[str, dict[str, None]] = {}
        self.mentions: Counter[str] = Counter()
        self.heads: dict[str, None] = {}
        self.holders: dict[str, str] = {}
        self.land: set[str] = set()  # said to be, whatever its name

    def _meant(self, name: str) -> str:
        for _ in self.answers:  # an answer may itself have been answered
            meant = self.answers.get(folded(name), name)
            if folded(meant) == folded(name):
                break
            name = meant
        return name

    def add(self, head: Named, ends: list[Named], is_chain: bool, line: str) -> None:
        named = [(folded(self._meant(place.name)), place) for place in (head, *ends)]
        for key, place in named:
            held = self.places.get(key, place).holder
            if held and place.holder and nation_key(held) != nation_key(place.holder):
                raise NonsenseError(f"{place.name} is already held by {held}.")
        for key, place in named:
            old = self.places.get(key, ListedPlace(self._meant(place.name)))
            # A place is spelt as its own line has it.
            name = self._meant(place.name) if place is head and key not in self.heads else old.name
            holder = old.holder or self.holders.setdefault(nation_key(place.holder), place.holder)
            own = line if place is head and key not in self.heads else old.line or line
            self.places[key] = ListedPlace(name, old.is_sea or bool(place.is_sea), holder, (), own)
            if place.is_sea is False:
                self.land.add(key)
            self.routes.setdefault(key, {})
            self.mentions[key] += 1
        self.heads[named[0][0]] = None
        for n, (end, _) in enumerate(named[1:]):
            if (start := named[n if is_chain else 0][0]) != end:
                self.routes[start][end] = self.routes[end][start] = None

    def listed(self) -> tuple[ListedPlace, ...]:
        return tuple(
            ListedPlace(
                p.name,
                p.is_sea or (key not in self.land and sounds_like_sea(p.name, p.holder)),
                p.holder,
                tuple(self.places[k].name for k in self.routes[key]),
                p.line,
            )
            for key, p in self.places.items()
        )

    def queries(self) -> tuple[Misspelling, ...]:
        """Of two near names, the one less used is the slip. Two that a route joins are both meant."""
        surer, queries = NearNames(), []
        for key in sorted(self.places, key=lambda k: (k not in self.heads, -self.mentions[k])):
            name = self.places[key].name
            short = self.places.get(key.removesuffix(" sea")) if key.endswith(" sea") else None
            meant = short.name if short and short.is_sea else surer.near(name)
            if (long := self.places.get(f"{key} sea")) and not self.places[key].is_sea:
                meant = long.name
            if meant and key not in self.answers and folded(meant) not in self.routes[key]:
                queries.append(Misspelling(name, meant))
            else:
                surer.add(name)
        return tuple(queries)
