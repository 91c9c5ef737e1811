"""Places and the routes between them, as lines or a table. docs/lists.md has the forms."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from types import MappingProxyType

from companion.games.core.names import folded
from companion.reading.lines import list_lines, outside_brackets
from companion.reading.nations import is_nation, nation_key
from companion.reading.near_names import NearNames
from companion.reading.places.hyphens import ROUTE, settle_hyphens
from companion.reading.places.lines import Said, statements
from companion.reading.places.names import SEAS, Named, is_feature, read_place, sounds_like_sea
from companion.rules.errors import NonsenseError

MOST_PLACES = 300
_AND = re.compile(r" (?:and|&|\+) |/")


@dataclass(frozen=True)
class ListedPlace:
    name: str
    is_sea: bool = False
    holder: str = ""
    routes: tuple[str, ...] = ()
    line: str = field(default="", compare=False)  # its own, or else the first that names it
    left_over: tuple[str, ...] = ()  # what its lines say besides
    doubt: str = ""  # why else it should be checked


@dataclass(frozen=True)
class Misspelling:
    typed: str
    meant: str


@dataclass(frozen=True)
class PlacesRead:
    places: tuple[ListedPlace, ...]
    queries: tuple[Misspelling, ...]  # until it is answered, each stands as a place of its own
    unread: tuple[tuple[str, str], ...]  # the line and the reason


def read_places(
    text: str, answers: Mapping[str, str] = MappingProxyType({}), nations: Sequence[str] = ()
) -> PlacesRead:
    """`answers` gives what a query's `typed` means: itself, if it is a place of its own."""
    said = list(statements(list_lines(text)))
    read = [statement for _, statement in said if isinstance(statement, Said)]
    given = {folded(typed): meant for typed, meant in answers.items()}
    doubts = settle_hyphens(read, given)
    heads = {folded(statement.head.name) for statement in read}
    atlas = _Atlas({k: v for k, v in given.items() if not v.startswith(ROUTE)}, nations)
    unread = []
    for line, statement in said:
        try:
            if isinstance(statement, str):
                raise NonsenseError(statement)
            ends = [read_place(name) for end in statement.ends for name in _parted(end, heads)]
            atlas.add(statement.head, ends, statement.is_chain, line.text)
        except NonsenseError as fault:
            unread.append((line.text, str(fault)))
        if len(atlas.places) > MOST_PLACES:
            raise NonsenseError(f"That list has over {MOST_PLACES} places, which is the most.")
    queries = [Misspelling(*doubt) for doubt in doubts.items()]
    queries += (query for query in atlas.queries() if query.typed not in doubts)
    return PlacesRead(tuple(atlas.listed()), tuple(queries), tuple(dict.fromkeys(unread)))


def _parted(end: str, heads: set[str]) -> list[str]:
    """Bosnia and Herzegovina is one place if it has a line of its own."""
    if folded(end.partition("(")[0]) in heads:
        return [end]
    if end and all(folded(word) in heads for word in end.split()):
        return end.split()
    return outside_brackets(end, _AND)[::2]


class _Atlas:
    def __init__(self, answers: Mapping[str, str], nations: Sequence[str]) -> None:
        self.answers = answers
        self.places: dict[str, ListedPlace] = {}
        self.routes: dict[str, dict[str, None]] = {}
        self.notes: dict[str, dict[str, None]] = {}
        self.mentions: Counter[str] = Counter()
        self.heads: set[str] = set()
        self.holders: dict[str, str] = {}
        self.sure = {"", *map(nation_key, nations)}  # holders that are no guess
        self.seas: dict[str, bool] = {}  # said to be sea or land, whatever its name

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
            name = self._meant(place.name)
            old = self.places.get(key, ListedPlace(name, line=line))
            if place is head and key not in self.heads:  # it is spelt as its own line has it
                old = replace(old, name=name, line=line)
            holder = old.holder or self.holders.setdefault(nation_key(place.holder), place.holder)
            self.places[key] = replace(old, holder=holder)
            if place.is_sea is not None:
                self.seas[key] = place.is_sea or self.seas.get(key, False)
            if not place.is_guess:
                self.sure.add(nation_key(place.holder))
            self.routes.setdefault(key, {})
            self.notes.setdefault(key, {}).update(dict.fromkeys(place.left_over))
            self.mentions[key] += 1
        self.heads.add(named[0][0])
        for n, (end, _) in enumerate(named[1:]):
            if (start := named[n if is_chain else 0][0]) != end:
                self.routes[start][end] = self.routes[end][start] = None

    def listed(self) -> Iterator[ListedPlace]:
        has_routes = any(self.routes.values())
        for key, place in self.places.items():
            is_sea = self.seas.get(key, sounds_like_sea(place.name, place.holder))
            routes = tuple(self.places[end].name for end in self.routes[key])
            doubt = self._doubt(key, place) or "No route leads to it." * (has_routes and not routes)
            notes = tuple(self.notes[key])
            yield replace(place, is_sea=is_sea, routes=routes, left_over=notes, doubt=doubt)

    def _doubt(self, key: str, place: ListedPlace) -> str:
        if nation_key(place.holder) not in self.sure:
            return f"“{place.holder}” is taken for its holder."
        if key not in self.heads:
            is_note = key in (*SEAS, "capital") or (place.name.islower() and is_feature(key))
            return "It may not be a place. A note goes in brackets." * is_note
        is_holder = is_nation(key) and not place.holder and self.mentions[key] == 1
        return "It may be a nation. If so, list its places beneath it." * is_holder

    def queries(self) -> tuple[Misspelling, ...]:
        """Of two near names, the one less used is the slip. Two that a route joins are both meant."""
        surer, queries = NearNames(), []
        for key in sorted(self.places, key=lambda k: (k not in self.heads, -self.mentions[k])):
            name = self.places[key].name
            meant = sea.name if (sea := self.places.get(f"{key} sea")) else surer.near(name)
            if meant and key not in self.answers and folded(meant) not in self.routes[key]:
                queries.append(Misspelling(name, meant))
            else:
                surer.add(name)
        return tuple(queries)
