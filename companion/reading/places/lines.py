"""What each line of a list of places says, alone or beneath the line that heads it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.games.core.names import folded
from companion.reading.lines import (
    DASH,
    Line,
    is_greeting,
    is_prose,
    keyed,
    outside_brackets,
    unmarked,
)
from companion.reading.nations import is_nation
from companion.reading.places.names import NOBODY, SEAS, WORDS, Named, is_feature, read_place
from companion.reading.tables import headings, walk
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

_HEADINGS = headings(**WORDS["columns"])
_VERB = r"(?:(?:connects|connected|links|linked|leads|adjacent|next|roads?|routes?) )?to|borders(?: on)?"
# To `outside_brackets`, the bracket of "Vienna (Austria)-Linz" is an underscore.
_LINK = re.compile(
    rf" ?(?:<?[-=]{{1,9}}>|[↔→]|-{{2,9}}) ?| {DASH}{{1,2}} ?|(?<=\S){DASH} |(?<=[)_]){DASH}"
    rf"| (?:{_VERB}) "
)
_OPENING = re.compile(r"^(?:(?:[Rr]oad|[Rr]oute|[Rr]ail) )?[Ff]rom (?=.* to )")
_TO = re.compile(rf"^(?:{_VERB}|and) ")
_COLON = re.compile(":")
_COMMA = re.compile(r"[,;|]")
_ANY_JOINT = re.compile(rf"[:,;|]| and |{_LINK.pattern}")
_GAP = re.compile(r"(?<=[\w)])(?<!\bto)(?: ?\t| {3})\s*+(?=\w)(?!to\b)")
_DISTANCE = re.compile(
    rf"(?i)(?:[,:]| {DASH})? (\d[\d.]{{0,5}} ?(?:days?|weeks?|hours?|moves?|turns?|miles?|km))(?=[,;]|$)"
)
_TITLE = re.compile(r"\b(?:map|campaign|war|1\d{3})\b")
_Kind = Literal["place", "holder", "seas", "heading"]
_UNCLEAR = "It is unclear which places its routes join."
_TAKEN = {
    "holder": ["It is taken for the holder of the places beneath it."],
    "heading": ["It is taken for a heading."],
}


@dataclass
class Said:
    """`Vienna: Linz, Brno` has a head, and the ends of two routes."""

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
    outline, rows = _Outline(lines), list(walk(lines, _HEADINGS, "routes"))
    first = next((at for at, _, row in rows if row is not None), 0)
    for at, line, row in rows:
        try:
            if row is not None:
                yield line, row if isinstance(row, str) else _row(row)
            elif at < first:
                yield line, "It is taken for the table's title."
            else:
                yield from ((line, said) for said in outline.read(at))
        except NonsenseError as fault:
            yield line, str(fault)


def _has_routes(said: str) -> bool:
    return ":" in said or bool(_LINK.search(said))


class _Outline:
    def __init__(self, lines: list[Line]) -> None:
        self.lines = lines
        self.open: list[_Section] = []
        self.last: Named | None = None
        # A name that a route leads to is a place, even if it is a nation's too.
        cut = (_ANY_JOINT.split(x.said) for x in lines if x.bullet or _ANY_JOINT.search(x.said))
        self.ends = {folded(end.partition("(")[0]) for parts in cut for end in parts[1:] or parts}

    def read(self, at: int) -> list[Said | str]:
        line, said = self.lines[at], unmarked(self.lines[at].said)
        if is_greeting(said) or is_prose(said):
            raise NonsenseError("It reads as a remark, not a place.")
        if _GAP.search(line.raw[line.indent + len(line.bullet) :]):
            raise NonsenseError(
                "Give each place a line. A table needs a header, such as Place, Routes."
            )
        if labelled := self._labelled(said):
            return labelled
        while self.open and self._is_past(self.open[-1], line, said):
            self.open.pop()
        above = self.open[-1].kind if self.open else "heading"
        found, bare = list[Said | str](), said.removesuffix(":")
        if above == "place":
            names = _typed(said).head.name if _has_routes(said) else said
            found.append(Said(self.open[-1].head, _ends(names)))
        if section := self._section(at, said, is_end=bool(found)):
            self.open.append(section)
            if section.kind != "place":
                return [*_TAKEN.get(section.kind, ())]
        elif not _has_routes(said) and above != "heading":
            return found or [self._within(Said(read_place(name))) for name in _ends(said)]
        elif not _has_routes(bare) and self._kind(bare, "") in ("heading", "seas"):
            return [*_TAKEN["heading"]]
        typed = self._within(_typed(said))
        self.last = typed.head
        return [*found, typed]

    def _kind(self, name: str, below: str) -> _Kind:
        """What `Seas`, `Austria` or `Graz` is to the line below it."""
        first = below.partition(":")[0]
        if keyed(name) in WORDS["sea_headings"]:
            return "seas"
        is_place = "(" in name or folded(name) in self.ends or keyed(first) in _HEADINGS
        if keyed(name) in WORDS["headings"] or (not is_place and _TITLE.search(keyed(name))):
            return "heading"
        if not is_place and is_nation(name) and not is_nation(first):
            return "holder"
        return "place" if is_place or not _has_routes(below) else "heading"

    def _labelled(self, said: str) -> list[Said | str]:
        """`Holder: Austria` is about the place above. `Seas: Adriatic, Aegean` is two seas."""
        label, _, rest = (part.strip() for part in said.partition(":"))
        column = _HEADINGS.get(keyed(label), "place")
        if not rest:
            return []
        if column != "place" and keyed(label) not in ("water", "border", "road", "sea", "exit"):
            if self.last is None:
                raise NonsenseError("It is unclear which place it is about.")
            return [_row({"place": self.last.name, column: rest})]
        is_sea = keyed(label) in WORDS["sea_headings"]
        if not is_sea and keyed(label) not in WORDS["headings"]:
            return []
        places = [read_place(name) for name in _ends(rest.replace(" and ", ", "))]
        self.last = places[-1] if places else None
        return [Said(replace(place, is_sea=is_sea or place.is_sea)) for place in places]

    def _is_past(self, section: _Section, line: Line, said: str) -> bool:
        if not section.is_flat or line.depth != section.depth:
            return line.depth <= section.depth
        ends_it = _has_routes(said) if section.kind == "place" else said.endswith(":")
        return line.is_apart or ends_it or (section.kind != "place" and is_nation(said))

    def _section(self, at: int, said: str, is_end: bool) -> _Section | None:
        """`Graz:` heads the lines beneath it, and so does `Graz` if they are indented."""
        line, name = self.lines[at], said.removesuffix(":")
        below = self.lines[at + 1] if at + 1 < len(self.lines) else None
        if below is None or _has_routes(name) or len(outside_brackets(name, _COMMA)) > 1:
            return None
        is_flat = below.depth <= line.depth
        is_marked = name != said or (is_nation(name) and _has_routes(below.said))
        if is_flat and (not is_marked or below.is_apart or below.depth < line.depth):
            return None
        kind = "place" if is_end else self._kind(name, below.said)
        if is_flat and _has_routes(below.said) and kind in ("place", "heading"):
            return None
        return _Section(kind, read_place(name), line.depth, is_flat)

    def _within(self, said: Said) -> Said:
        for section in self.open:
            if section.kind == "seas":
                said.head = replace(said.head, is_sea=True)
            elif section.kind == "holder" and (not said.head.holder or said.head.is_guess):
                said.head = _held(said.head, section.head.name)
        return said


def _held(place: Named, holder: str) -> Named:
    """What the place's own brackets took for a holder is then left over."""
    other = (place.holder,) if place.holder not in ("", holder) else ()
    return replace(place, holder=holder, left_over=place.left_over + other, is_guess=False)


def _row(row: Mapping[str, str]) -> Said:
    if not row.get("place"):
        raise NonsenseError("It names no place.")
    place, holder = read_place(row["place"]), row.get("holder", "")
    sea, kind = keyed(row.get("sea", "")), keyed(row.get("type", ""))
    is_sea = sea in (*SEAS, "yes", "y", "x", "true", "1") or row.get("sea") in ("✓", "✔")
    if not is_sea and sea not in ("", "no", "n", "false", "0", "land"):
        raise NonsenseError(f"“{sea[:40]}” does not say whether it is a sea. Type yes or no.")
    if is_sea or kind in SEAS or keyed(holder) in SEAS:
        place = replace(place, is_sea=True)
    elif place.is_sea is None and (sea or kind == "land" or is_feature(kind)):
        place = replace(place, is_sea=False)
    if keyed(holder) not in (*NOBODY, *SEAS, "land"):
        place = _held(place, read_name(holder))
    if kind not in ("", "land", "town", "city", *SEAS):
        place = replace(place, left_over=(*place.left_over, row["type"]))
    return Said(place, _ends(row.get("routes", "")))


def _typed(said: str) -> Said:
    """`Vienna: Linz, Brno` has two routes from Vienna, and `Vienna - Linz - Passau` is a chain."""
    said = _DISTANCE.sub(r" (\1)", _OPENING.sub("", said))
    head, *rest = outside_brackets(said, _COLON)[::2]
    if len(rest) > 1:
        raise NonsenseError("It has two colons. Give each place its own line.")
    if not any(rest):
        head, *rest = outside_brackets(head, _LINK)[::2]
    if len(outside_brackets(head, _COMMA)) > 1:
        raise NonsenseError("Put a colon after the place, as in “Vienna: Linz, Brno”.")
    ends = [end for part in rest for end in _ends(part)]
    if len(outside_brackets(head, _LINK)) > 1 or (len(rest) > 1 and len(ends) != len(rest)):
        raise NonsenseError(_UNCLEAR)
    return Said(read_place(head), ends, len(rest) > 1)


def _ends(routes: str) -> list[str]:
    """`Linz 2 days, to Brno` is "Linz (2 days)" and "Brno"."""
    typed = outside_brackets(_DISTANCE.sub(r" (\1)", routes.removesuffix(".")), _COMMA)[::2]
    ends = [_TO.sub("", end) for end in typed if keyed(end) not in ("", "none")]
    if any(len(outside_brackets(end, _LINK)) > 1 for end in ends):
        raise NonsenseError(_UNCLEAR)
    return ends
