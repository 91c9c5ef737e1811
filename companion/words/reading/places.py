"""Places and the routes between them, as lines or a table. docs/lists.md has the forms."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from types import MappingProxyType

from companion.games.core.names import folded
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.words.reading.list_lines import (
    DASH,
    Line,
    is_decoration,
    is_greeting,
    is_prose,
    keyed,
    list_lines,
    outside_brackets,
    unmarked,
)
from companion.words.reading.near_names import NearNames
from companion.words.reading.tables import Table, check_columns, headings, table_headed

MOST_PLACES = 300
_TOO_MANY = f"That list has over {MOST_PLACES} places, which is the most."
_HEADINGS = headings(
    place="place, places, name, place name, from, town, city, area, region, province, location",
    routes="routes, route, routes to, to, borders, neighbours, neighbors, adjacent, adjacent to,"
    " links, connections, connects to, roads",
    holder="holder, held by, owner, nation, country, side, controller, power",
    sea="sea, is sea, water",
    type="type, kind, terrain",
)
_SEAS = ("sea", "ocean", "water", "lake", "mer", "meer")
_NOBODY = ("", "none", "neutral", "nobody", "land", "n a")
_LINK = re.compile(rf" {DASH}{{1,2}} | ?(?:<?[-=]{{1,2}}>|[↔→]) ?")
_COLON = re.compile(":")
_COMMA = re.compile(r"[,;|]")
_AND = re.compile(r" (?:and|&) ")


@dataclass(frozen=True)
class ListedPlace:
    name: str
    is_sea: bool = False
    holder: str = ""
    routes: tuple[str, ...] = ()


@dataclass(frozen=True)
class Misspelling:
    typed: str
    meant: str


@dataclass(frozen=True)
class PlacesRead:
    places: tuple[ListedPlace, ...]
    queries: tuple[Misspelling, ...]  # until it is answered, each stands as a place of its own
    unread: tuple[tuple[str, str], ...]  # the line and the reason


@dataclass
class _Said:
    """What one line says."""

    head: ListedPlace
    ends: list[str] = field(default_factory=list)
    is_chain: bool = False  # Vienna - Linz - Passau


def read_places(text: str, answers: Mapping[str, str] = MappingProxyType({})) -> PlacesRead:
    """`answers` gives the name meant for a name typed: itself, if it is a place of its own."""
    said = list(_statements(list_lines(text)))
    heads = {folded(s.head.name) for _, s in said if isinstance(s, _Said)}
    atlas = _Atlas(answers)
    unread = []
    for line, statement in said:
        try:
            if isinstance(statement, str):
                raise NonsenseError(statement)
            ends = [_place(name) for end in statement.ends for name in _parted(end, heads)]
            atlas.add(statement.head, ends, statement.is_chain)
        except NonsenseError as fault:
            unread.append((line.text, str(fault)))
        if len(atlas.places) > MOST_PLACES:
            raise NonsenseError(_TOO_MANY)
    return PlacesRead(atlas.listed(), atlas.queries(), tuple(unread))


def _statements(lines: list[Line]) -> Iterator[tuple[Line, _Said | str]]:
    headers = [None if ":" in line.plain else table_headed(line, _HEADINGS) for line in lines]
    first = next((n for n, header in enumerate(headers) if header), 0)
    table: Table | None = None
    done = 0
    for at, (line, header) in enumerate(zip(lines, headers, strict=True)):
        if header:
            check_columns(table := header)
        elif at >= done and not is_decoration(line):
            try:
                if table and table.holds(line):
                    raw, span = table.span(lines, at)
                    done = at + span
                    yield line, _row(table.row(raw))
                elif at < first and not _LINK.search(line.said) and ":" not in line.said:
                    yield line, "It is taken for the table's title."
                else:
                    yield line, _typed(unmarked(line.said))
            except NonsenseError as fault:
                yield line, str(fault)


def _row(row: Mapping[str, str]) -> _Said:
    if not row.get("place"):
        raise NonsenseError("It names no place.")
    place, sea = _place(row["place"]), keyed(row.get("sea", ""))
    is_sea = sea in (*_SEAS, "yes", "y", "x", "true", "1") or row.get("sea") in ("✓", "✔")
    if not is_sea and sea not in ("", "no", "n", "false", "0", "land"):
        raise NonsenseError(f"“{sea[:40]}” does not say whether it is a sea. Type yes or no.")
    is_sea = is_sea or place.is_sea or keyed(row.get("type", "")) in _SEAS
    holder = row.get("holder", "")
    holder = place.holder if keyed(holder) in _NOBODY else read_name(holder)
    return _Said(ListedPlace(place.name, is_sea, holder), _ends(row.get("routes", "")))


def _typed(said: str) -> _Said:
    if is_greeting(said) or is_prose(said):
        raise NonsenseError("It reads as a remark, not a place.")
    if re.fullmatch(r"(?i)(?:places|routes|map|seas|places and routes):?", said):
        raise NonsenseError("It is taken for a heading.")
    head, *rest = outside_brackets(said, _COLON)[::2]
    if len(rest) > 1:
        raise NonsenseError("It has two colons. Give each place its own line.")
    if not rest:
        head, *rest = outside_brackets(said, _LINK)[::2]
    if len(outside_brackets(head, _COMMA)) > 1:
        raise NonsenseError("Put a colon after the place, as in “Vienna: Linz, Brno”.")
    ends = [end for part in rest for end in _ends(part)]
    if len(rest) > 1 and len(ends) != len(rest):
        raise NonsenseError("It is unclear which places its routes join.")
    return _Said(_place(head), ends, len(rest) > 1)


def _ends(routes: str) -> list[str]:
    ends = outside_brackets(routes.removesuffix("."), _COMMA)[::2]
    if any(_LINK.search(end) for end in ends):
        raise NonsenseError("It is unclear which places its routes join.")
    return [end.removeprefix("and ") for end in ends if keyed(end) not in ("", "none")]


def _parted(end: str, heads: set[str]) -> list[str]:
    """Bosnia and Herzegovina is one place if it has a line of its own."""
    return [end] if folded(end.partition("(")[0]) in heads else outside_brackets(end, _AND)[::2]


def _place(said: str) -> ListedPlace:
    parts = re.fullmatch(r"([^()\[\]]*)(?:[(\[]([^()\[\]]*)[)\]])?", said.strip())
    if parts is None or not keyed(parts[1]):
        raise NonsenseError(f"“{said[:40]}” is unclear. Type a place as “Vienna (Austria)”.")
    notes = [note.strip() for note in (parts[2] or "").split(",")]
    holders = [read_name(note) for note in notes if keyed(note) not in (*_SEAS, *_NOBODY)]
    if len(holders) > 1:
        raise NonsenseError("A place has only one holder.")
    is_sea = any(keyed(note) in _SEAS for note in notes)
    return ListedPlace(read_name(parts[1]), is_sea, "".join(holders))


class _Atlas:
    def __init__(self, answers: Mapping[str, str]) -> None:
        self.answers = {folded(typed): meant for typed, meant in answers.items()}
        self.places: dict[str, ListedPlace] = {}
        self.routes: dict[str, dict[str, None]] = {}
        self.mentions: Counter[str] = Counter()
        self.heads: dict[str, None] = {}
        self.holders: dict[str, str] = {}

    def _meant(self, name: str) -> str:
        for _ in self.answers:  # an answer may itself have been answered
            meant = self.answers.get(folded(name), name)
            if folded(meant) == folded(name):
                break
            name = meant
        return name

    def add(self, head: ListedPlace, ends: list[ListedPlace], is_chain: bool) -> None:
        named = [(folded(self._meant(place.name)), place) for place in (head, *ends)]
        for key, place in named:
            held = self.places.get(key, place).holder
            if held and place.holder and folded(held) != folded(place.holder):
                raise NonsenseError(f"{place.name} is already held by {held}.")
        for key, place in named:
            old = self.places.get(key, ListedPlace(self._meant(place.name)))
            # A place is spelt as its own line has it.
            name = self._meant(place.name) if place is head and key not in self.heads else old.name
            holder = old.holder or self.holders.setdefault(folded(place.holder), place.holder)
            self.places[key] = ListedPlace(name, old.is_sea or place.is_sea, holder)
            self.routes.setdefault(key, {})
            self.mentions[key] += 1
        self.heads[named[0][0]] = None
        for n, (end, _) in enumerate(named[1:]):
            if (start := named[n if is_chain else 0][0]) != end:
                self.routes[start][end] = self.routes[end][start] = None

    def listed(self) -> tuple[ListedPlace, ...]:
        return tuple(
            ListedPlace(
                p.name, p.is_sea, p.holder, tuple(self.places[k].name for k in self.routes[key])
            )
            for key, p in self.places.items()
        )

    def queries(self) -> tuple[Misspelling, ...]:
        """Of two near names, the one less used is the slip. Two that a route joins are both meant."""
        surer, queries = NearNames(), []
        for key in sorted(self.places, key=lambda k: (k not in self.heads, -self.mentions[k])):
            name = self.places[key].name
            meant = surer.near(name)
            if meant and key not in self.answers and folded(meant) not in self.routes[key]:
                queries.append(Misspelling(name, meant))
            else:
                surer.add(name)
        return tuple(queries)
