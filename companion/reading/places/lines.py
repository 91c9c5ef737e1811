"""What each line of a list of places says, alone or beneath the line that heads it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.games.core.names import folded
from companion.reading.lines import (
    DASH,
    Line,
    is_decoration,
    is_greeting,
    is_prose,
    keyed,
    outside_brackets,
    unmarked,
)
from companion.reading.nations import is_nation
from companion.reading.places.names import (
    NOBODY,
    SEAS,
    Named,
    is_distance,
    is_feature,
    read_place,
)
from companion.reading.tables import Table, check_columns, headings, table_headed
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

_HEADINGS = headings(
    place="place, places, name, place name, from, town, city, area, region, province, location,"
    " territory, node, zone, origin, place 1, place a, ort, lieu",
    routes="routes, route, routes to, route to, to, borders, border, borders on, neighbours,"
    " neighbors, neighbour, neighbor, adjacent, adjacent to, adjacencies, adjoins, next to, links,"
    " link, links to, linked to, connections, connection, connects, connects to, connected,"
    " connected to, connected with, roads, road, roads to, road to, leads to, exits, exit,"
    " destination, destinations, place 2, place b, nachbarn, voisins",
    holder="holder, held by, owner, owned by, nation, country, side, controller, controlled by,"
    " control, occupied by, belongs to, power, faction, player, allegiance, ruler, besitzer",
    sea="sea, is sea, water, land or sea, land sea, sea or land, sea land",
    type="type, kind, terrain",
)
_VERB = r"(?:(?:connects|connected|links|linked|leads|adjacent|next|roads?|routes?) )?to|borders(?: on)?"
# To `outside_brackets`, the bracket of "Vienna (Austria)-Linz" is an underscore.
_LINK = re.compile(
    rf" ?(?:<?[-=]{{1,2}}>|[↔→]|--) ?| {DASH}{{1,2}} ?|(?<=\S){DASH} |(?<=[)_]){DASH}"
    rf"| (?:{_VERB}) "
)
_OPENING = re.compile(r"^(?:(?:[Rr]oad|[Rr]oute|[Rr]ail) )?[Ff]rom (?=.* to )")
_TO = re.compile(rf"^(?:{_VERB}|and) ")
_COLON = re.compile(":")
_COMMA = re.compile(r"[,;|]")
_HEADING = re.compile(r"places|routes|map|places and routes|roads|connections|towns|cities|land")
_ANY_JOINT = re.compile(rf"[:,;|]| and |{_LINK.pattern}")
_SEA_HEADING = re.compile(r"seas|sea (?:areas|zones)")
_TITLE = re.compile(r"\b(?:map|campaign|war|1\d{3})\b")
_Kind = Literal["place", "holder", "seas", "heading"]
_UNCLEAR = "It is unclear which places its routes join."


@dataclass
class Said:
    """What one line says."""

    head: Named
    ends: list[str] = field(default_factory=list)
    is_chain: bool = False  # Vienna - Linz - Passau


@dataclass
class _Section:
    """A line with others beneath it."""

    kind: _Kind
    head: Named
    depth: int
    is_flat: bool  # they are not indented, so an empty line ends it


def statements(lines: list[Line]) -> Iterator[tuple[Line, Said | str]]:
    """Each with its line. A string is the reason that some or all of the line is not read."""
    headers = [
        None if ":" in line.plain else table_headed(line, _HEADINGS, "routes") for line in lines
    ]
    first = next((n for n, header in enumerate(headers) if header), 0)
    table: Table | None = None
    outline, done = _Outline(lines), 0
    for at, (line, header) in enumerate(zip(lines, headers, strict=True)):
        if header:
            check_columns(table := header)
            if table.omission:
                yield line, f"Only the {table.omission}. The rest of the table is used."
        elif at >= done and not is_decoration(line):
            try:
                if table and table.holds(line):
                    raw, span = table.span(lines, at)
                    done = at + span
                    yield line, _row(table.row(raw))
                elif at < first and not _has_routes(line.said):
                    yield line, "It is taken for the table's title."
                else:
                    yield from ((line, said) for said in outline.read(at))
            except NonsenseError as fault:
                yield line, str(fault)


def _has_routes(said: str) -> bool:
    return ":" in said or bool(_LINK.search(said))


def _ends_of(line: Line) -> list[str]:
    """Roughly, and only for a first look through the list."""
    first, *others = _ANY_JOINT.split(line.said)
    return others or ([first] if line.bullet else [])


class _Outline:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.open: list[_Section] = []
        self.last: Named | None = None
        # A name that a route leads to is a place, even if it is a nation's too.
        self.ends = {folded(end.partition("(")[0]) for line in lines for end in _ends_of(line)}

    def read(self, at: int) -> list[Said | str]:
        line, said = self.lines[at], unmarked(self.lines[at].said)
        if is_greeting(said) or is_prose(said):
            raise NonsenseError("It reads as a remark, not a place.")
        if not _has_routes(said) and re.search(
            r"\w\t+ *\w", line.raw[line.indent + len(line.bullet) :]
        ):
            raise NonsenseError("A table needs a header, such as Place, Routes and Holder.")
        if labelled := self._labelled(said):
            return labelled
        while self.open and self._is_past(self.open[-1], line, said):
            self.open.pop()
        above = self.open[-1] if self.open else None
        found: list[Said | str] = []
        if above and above.kind == "place":
            names = _typed(said).head.name if _has_routes(said) else said
            found.append(Said(above.head, _ends(names)))
        if section := self._section(at, said, is_end=bool(found)):
            self.open.append(section)
            if section.kind == "holder":
                return ["It is taken for the holder of the places beneath it."]
            if section.kind != "place":
                return [] if section.kind == "seas" else ["It is taken for a heading."]
        elif _HEADING.fullmatch(keyed(said)) or _SEA_HEADING.fullmatch(keyed(said)):
            raise NonsenseError("It is taken for a heading.")
        elif found and not _has_routes(said):
            return found
        elif above and above.kind != "heading" and not _has_routes(said):
            return [self._within(Said(read_place(name))) for name in _ends(said)]
        typed = self._within(_typed(said))
        self.last = typed.head
        return [*found, typed]

    def _labelled(self, said: str) -> list[Said | str]:
        """As in "Seas: Adriatic, Aegean", or "Holder: Austria" beneath a place."""
        label, _, rest = (part.strip() for part in said.partition(":"))
        label, column = keyed(label), _HEADINGS.get(keyed(label))
        if not rest or (not column and not _SEA_HEADING.fullmatch(label)):
            return []
        if label in ("place", "name"):
            self.last = read_place(rest)
            return [Said(self.last)]
        if label == "places" or not column:
            places = map(read_place, _ends(rest.replace(" and ", ", ") if not column else rest))
            return [Said(place if column else replace(place, is_sea=True)) for place in places]
        if column == "place" or label in ("water", "border", "road", "sea", "exit"):
            return []  # each could be the name of a place
        if self.last is None:
            raise NonsenseError("It is unclear which place it is about.")
        return [_row({"place": self.last.name, column: rest})]

    def _is_past(self, section: _Section, line: Line, said: str) -> bool:
        if not section.is_flat or line.depth != section.depth:
            return line.depth <= section.depth
        ends_it = _has_routes(said) if section.kind == "place" else said.endswith(":")
        return line.is_apart or ends_it or (section.kind != "place" and is_nation(said))

    def _section(self, at: int, said: str, is_end: bool) -> _Section | None:
        line, name = self.lines[at], said.removesuffix(":")
        below = self.lines[at + 1] if at + 1 < len(self.lines) else None
        if below is None or _has_routes(name) or len(outside_brackets(name, _COMMA)) > 1:
            return None
        is_flat = below.depth <= line.depth
        is_marked = name != said or (is_nation(name) and _has_routes(below.said))
        if is_flat and (not is_marked or below.is_apart or below.depth < line.depth):
            return None
        head, child = read_place(name), below.said.partition(":")[0]
        is_place = (
            is_end or head != Named(name) or folded(name) in self.ends or keyed(child) in _HEADINGS
        )
        kind: _Kind = "place"
        if _SEA_HEADING.fullmatch(keyed(name)):
            kind = "seas"
        elif _HEADING.fullmatch(keyed(name)) or (not is_place and _TITLE.search(keyed(name))):
            kind = "heading"
        elif not is_place and is_nation(name) and not is_nation(child):
            kind = "holder"
        elif _has_routes(below.said) and is_flat:
            return None
        elif _has_routes(below.said) and not is_place:
            kind = "heading"
        return _Section(kind, head, line.depth, is_flat)

    def _within(self, said: Said) -> Said:
        for section in self.open:
            if section.kind == "seas":
                said.head = replace(said.head, is_sea=True)
            elif section.kind == "holder" and not said.head.holder:
                said.head = replace(said.head, holder=section.head.name)
        return said


def _row(row: Mapping[str, str]) -> Said:
    if not row.get("place"):
        raise NonsenseError("It names no place.")
    place, sea, kind = (
        read_place(row["place"]),
        keyed(row.get("sea", "")),
        keyed(row.get("type", "")),
    )
    is_sea = sea in (*SEAS, "yes", "y", "x", "true", "1") or row.get("sea") in ("✓", "✔")
    if not is_sea and sea not in ("", "no", "n", "false", "0", "land"):
        raise NonsenseError(f"“{sea[:40]}” does not say whether it is a sea. Type yes or no.")
    holder = row.get("holder", "")
    if is_sea or kind in SEAS or keyed(holder) in SEAS:
        place = replace(place, is_sea=True)
    elif place.is_sea is None and (sea or kind == "land" or is_feature(kind)):
        place = replace(place, is_sea=False)
    if keyed(holder) not in (*NOBODY, *SEAS, "land"):
        place = replace(place, holder=read_name(holder))
    return Said(place, _ends(row.get("routes", "")))


def _typed(said: str) -> Said:
    head, *rest = outside_brackets(_OPENING.sub("", said), _COLON)[::2]
    if len(rest) > 1:
        raise NonsenseError("It has two colons. Give each place its own line.")
    notes = []
    if rest and len(outside_brackets(head, _LINK)) > 1:  # "Vienna to Linz: 2 days"
        if rest[0] and not is_feature(rest[0]):
            raise NonsenseError(_UNCLEAR)
        notes, rest = rest, []
    if not rest:
        head, *rest = outside_brackets(head, _LINK)[::2]
    if rest[1:] and is_distance(rest[-1]):
        notes.append(rest.pop())
    if len(outside_brackets(head, _COMMA)) > 1:
        raise NonsenseError("Put a colon after the place, as in “Vienna: Linz, Brno”.")
    ends = [end for part in rest for end in _ends(part)]
    if len(rest) > 1 and len(ends) != len(rest):
        raise NonsenseError(_UNCLEAR)
    place = read_place(head)
    return Said(
        replace(place, left_out=(*place.left_out, *filter(None, notes))), ends, len(rest) > 1
    )


def _ends(routes: str) -> list[str]:
    ends: list[str] = []
    for typed in outside_brackets(routes.removesuffix("."), _COMMA)[::2]:
        end = _TO.sub("", typed)
        near, *far = outside_brackets(end, _LINK)[::2]
        if far and not (len(far) == 1 and is_distance(far[0])):
            raise NonsenseError(_UNCLEAR)
        if is_distance(end) and ends:
            ends[-1] += f" ({end})"
        elif keyed(end) not in ("", "none"):
            ends.append(f"{near} ({far[0]})" if far else end)
    return ends
