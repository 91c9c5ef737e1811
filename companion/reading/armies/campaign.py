"""The armies of a campaign: whose they are, how many men and where. docs/lists.md has the forms."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches

from companion.games.core.names import folded
from companion.reading.lines import (
    DASH,
    FIGURE,
    Line,
    is_decoration,
    is_greeting,
    is_prose,
    is_total,
    list_lines,
    unmarked,
)
from companion.reading.nations import Nations, is_nation
from companion.reading.near_names import NearNames
from companion.reading.tables import Table, check_columns, headings, table_headed
from companion.rules.armies import CLASSES, MOST_MEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, read_men, read_name

MOST_ARMIES = 300
_LONGEST_LINE = 2000
_MOST_SEARCHES = 30  # a wide search for the nearest place is slow
_HEADINGS = headings(
    nation="nation, country, side, power, owner, player, faction",
    army="army, name, army name, force, unit",
    men="men, strength, size, troops, soldiers, manpower, number of men",
    place="place, location, at, where, position, town, city, area, region, province",
)
_SIZES = {name.casefold(): men for men, name in CLASSES.items()}
_MEN = re.compile(rf"(?i)(?<![\w.])(?<!\d,\d)({FIGURE})(?![\w.]\w|\w)( men\b)?")
_SIZE = re.compile(r"(?i)\b(?:an? )?(large|medium|small) army\b")
_ARMY = re.compile(
    r"(?i)\b(?:army|armee|armée|corps|korps|force|garrison|division|guard|reserve)\b|\d"
)
# The comma of 80,000 parts nothing, and a space parts a place only from the men.
_BEFORE_PLACE = re.compile(
    rf"(?i)(?:^| )(?:at|in) |@ ?|(?:[;:(|]|(?<!\d),|,(?!\d{{3}}\b)) ?| {DASH} "
    r"|(?:(?<=\d{3})|(?<=\dk)|(?<=\d k)|(?<= men)|(?<=\))|(?<=thousand)) (?!\d{3}\b|men\b|k\b)"
)
_AFTER_NAME = re.compile(
    rf"{_BEFORE_PLACE.pattern}|(?:(?<=army)|(?<=corps)|(?<=force)|(?<=garrison)|(?<=\d)) "
)
_LAST_MEN = re.compile(rf"(?i)[ ,(]({FIGURE})(?: men)?\)?$")
_FIRST_CELL = re.compile(
    rf"(.{{1,{LONGEST_NAME}}}?)(?:[,;|] ?| {DASH} | (?=\d{{1,3}}(?:st|nd|rd|th|k|[,.]?\d{{3}})))(.+)"
)
_EDGES = " |,;:()-\u2013\u2014"


@dataclass(frozen=True)
class ListedArmy:
    nation: str
    name: str
    men: int
    place: str
    line: str = ""  # as typed
    left_over: tuple[str, ...] = ()  # what that line says besides
    doubt: str = ""  # why its place or nation is empty, which must be mended before it is raised


@dataclass(frozen=True)
class WarArmiesRead:
    armies: tuple[ListedArmy, ...]
    unread: tuple[tuple[str, str], ...]  # the line and the reason


def read_war_armies(text: str, places: Sequence[str], nations: Sequence[str] = ()) -> WarArmiesRead:
    """`nations` are those that the campaign has, so that none is added again by another name."""
    lines, reader = list_lines(text), _Reader(places, nations)
    armies: list[ListedArmy] = []
    unread: dict[int, str] = {}
    table: Table | None = None
    heading, done = None, 0
    for at, line in enumerate(lines):
        if at < done or is_decoration(line):
            continue
        if header := table_headed(line, _HEADINGS):
            check_columns(table := header)
            if table.omission:
                unread[at] = f"Only the {table.omission}. The rest of the table is used."
            if "nation" in table.columns:
                reader.nation, reader.doubt, heading = "", "", None
            continue
        try:
            if table and table.holds(line):
                raw, span = table.span(lines, at)
                done = at + span
                found = reader.row(table.row(raw))
            else:
                found = reader.line(line)
        except NonsenseError as fault:
            unread[at] = str(fault)
            continue
        if found is None:  # it is a nation only once an army follows
            unread[heading := at] = "It gives no men and no place, and no army follows it."
        elif found and heading is not None:
            if found[0].nation == reader.heading:
                del unread[heading]
            heading = None
        armies += (replace(army, line=line.text) for army in found or ())
        if len(armies) > MOST_ARMIES:
            raise NonsenseError(f"That list has over {MOST_ARMIES} armies, which is the most.")
    return WarArmiesRead(tuple(armies), tuple((lines[n].text, why) for n, why in unread.items()))


def _sizes(phrase: str) -> list[re.Match[str]]:
    """The 2 of "Army 2, 50,000" is part of its name."""
    return [f for f in _MEN.finditer(phrase) if f[2] or not re.fullmatch(r"\d\d?", f[1])]


class _Reader:
    def __init__(self, places: Sequence[str], nations: Sequence[str]) -> None:
        self.places = {folded(place): place for place in places}
        self.near = NearNames(places)
        self.nation = self.heading = ""
        self.nations = Nations(nations)
        self.doubt = ""  # about the nation above, whose armies must not pass to another
        self.searches = 0

    def _turn_to(self, typed: str) -> str:
        try:
            self.nation, self.doubt = self.nations.meant(typed), ""
        except NonsenseError as fault:
            self.doubt = str(fault)
            raise
        return self.nation

    def _is_nation(self, typed: str) -> bool:
        return self.nations.has(typed) or is_nation(typed)

    def row(self, row: Mapping[str, str]) -> list[ListedArmy] | None:
        if not row.get("place") and any(map(is_total, row.values())):
            return []
        if row.get("nation"):
            self._turn_to(row["nation"])
            if sum(map(bool, row.values())) == 1:
                self.heading = self.nation
                return None
        if self.doubt:
            raise NonsenseError(self.doubt)
        name, size = row.get("army", ""), row.get("men", "")
        men = _SIZES.get(folded(size).removesuffix(" army")) or read_men(size, MOST_MEN)
        return [
            ListedArmy(
                self.nation, name and read_name(name), men, self._place(row.get("place", ""))
            )
        ]

    def line(self, line: Line) -> list[ListedArmy] | None:
        """Nothing, for a nation's heading."""
        if len(line.plain) > _LONGEST_LINE:
            raise NonsenseError(f"It is over {_LONGEST_LINE:,} characters long.")
        said = line.said if line.bullet else re.sub(r"(?<!:) ?\t\s*", "; ", line.raw.strip())
        said = unmarked(" ".join(said.split())).removesuffix(".")
        if is_total(said):
            return []
        if is_greeting(said) or is_prose(said):
            raise NonsenseError("It reads as a remark, not an army.")
        is_bare = not (_ARMY.search(said) or re.search(r",| (?:at|in) ", said) or line.bullet)
        if is_bare or (self._is_nation(said) and not re.search(r"\d", said)):
            self.heading = self._turn_to(said.rstrip(":"))
            return None
        said = self._after_head(said, line.depth)
        if self.doubt:
            raise NonsenseError(self.doubt)
        return [self._army(self.nation, phrase) for phrase in self._phrases(said.strip())]

    def _after_head(self, said: str, depth: int) -> str:
        """A line may open with its nation or its place."""
        head, colon, rest = said.partition(":")
        is_free = bool(colon) and not (self.nation and depth)
        is_headed = bool(self.nation) and self.nation == self.heading
        if not colon and (cells := _FIRST_CELL.fullmatch(said)):
            head, rest = cells.groups()
        if not rest or (_ARMY.search(head) and folded(head) not in self.places):
            return said
        if folded(head) in self.places and not self._has_place(rest):
            return f"{rest} at {head}"  # "Vienna: 80,000"
        if (is_free and not _ARMY.search(head)) or (
            self._is_nation(head) and not (is_headed and depth)
        ):
            self._turn_to(head)
            return rest
        return said

    def _has_place(self, phrase: str) -> bool:
        return bool(
            self._ends_in_place(phrase)
            or self._ends_in_place(_LAST_MEN.sub("", phrase).rstrip(_EDGES))
        )

    def _phrases(self, said: str) -> list[str]:
        """An army ends where its place does."""
        phrases, start = [], 0
        for joint in re.finditer(r"[,;] ?(?:and )?| and ", said):
            phrase = said[start : joint.start()]
            if (
                len(phrase) < 200
                and self._ends_in_place(phrase)
                and (_sizes(phrase) or _SIZE.search(phrase))
                and not self._ends_in_place(said[start:], within=joint.start() - start)
            ):
                phrases.append(phrase)
                start = joint.end()
        return [*phrases, said[start:]]

    def _ends_in_place(self, phrase: str, within: int = _LONGEST_LINE) -> tuple[str, str] | None:
        """What comes before the place, and the place, if that starts `within` the phrase."""
        earliest = max(0, len(phrase) - 2 * LONGEST_NAME)  # no place's name is longer
        if within >= len(phrase) and folded(phrase) in self.places:
            return "", self.places[folded(phrase)]
        for found in _AFTER_NAME.finditer(phrase, earliest, within):
            tail = phrase[found.end() :]
            if place := self.places.get(folded(tail)) or self.places.get(folded(tail.rstrip(")"))):
                return phrase[: found.start()], place
        return None

    def _army(self, nation: str, phrase: str) -> ListedArmy:
        split = self._ends_in_place(phrase)
        if split is None:
            # "1st Army, Vienna, 80,000"
            last = _LAST_MEN.search(phrase)
            early = last and self._ends_in_place(phrase[: last.start()].rstrip(_EDGES))
            if not (last and early):
                rest = phrase[: last.start()].rstrip(_EDGES) if last else phrase
                typed = _BEFORE_PLACE.split(rest)
                raise self._unknown(typed[-1] if len(typed) > 1 else "")
            split = f"{early[0]}, {last[1]}", early[1]
        before, place = split
        sizes = _sizes(before)
        size = _SIZE.search(before)
        if len(sizes) > 1 or re.search(
            r"(?i) (?:at|in) ", before[sizes[0].end() :] if sizes else ""
        ):
            raise NonsenseError("It has two sizes, or a place that is not on the map.")
        if sizes:
            if re.search(rf"(?:^|[ ,:]){DASH}$|\d ?(?:x|{DASH}) ?$", before[: sizes[0].start()]):
                raise NonsenseError("Its men are not one whole number.")
            men, cut = read_men(sizes[0][1], MOST_MEN), sizes[0]
        elif (
            size and not _MEN.search(before) and not re.search(r"(?i) (?:at|in) |weakened", before)
        ):
            men, cut = _SIZES[size[1].casefold()], size
        else:
            raise NonsenseError("It does not say how many men, such as 80,000 or 80k.")
        parts = (before[: cut.start()].removesuffix(" of "), before[cut.end() :])
        name = " ".join(part.strip(_EDGES) for part in parts).strip()
        return ListedArmy(nation, name and read_name(name), men, place)

    def _place(self, typed: str) -> str:
        if folded(typed) not in self.places:
            raise self._unknown(typed)
        return self.places[folded(typed)]

    def _unknown(self, typed: str) -> NonsenseError:
        if not (typed := typed.strip(_EDGES)[:60]):
            return NonsenseError("It does not say where the army is, such as “at Vienna”.")
        nearest = self.near.near(typed)
        if not nearest and self.searches < _MOST_SEARCHES:
            self.searches += 1
            close = get_close_matches(folded(typed), self.places, 1)
            nearest = self.places[close[0]] if close else ""
        hint = f" Did you mean {nearest}?" if nearest else ""
        return NonsenseError(f"There is no place called “{typed}”.{hint}")
