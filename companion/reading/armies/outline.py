"""What each line of an army list is: a side, units, a detail of the unit above, or none."""

import re
from dataclasses import dataclass, field
from typing import Literal

from companion.reading.armies import shared as army_text
from companion.reading.armies.commanders import command_unit, is_commander, is_post
from companion.reading.armies.drafts import Draft
from companion.reading.armies.phrases import (
    LONGEST_PHRASE,
    ORDINAL,
    is_only_bodies,
    read_phrase,
    read_phrases,
    without_points,
)
from companion.reading.armies.runs import TWO_COUNTS
from companion.reading.armies.tables import HEADINGS, is_total_row, row_unit
from companion.reading.armies.troops import Guesser
from companion.reading.lines import (
    DASH,
    Line,
    is_decoration,
    is_greeting,
    is_prose,
    is_total,
    outside_brackets,
    short_name,
    unmarked,
)
from companion.reading.nations import is_like_a_side, is_nation
from companion.reading.tables import Table, check_columns, table_headed
from companion.rules.errors import NonsenseError

Outcome = Literal["units", "side", "skipped", "unread"]
MOST_UNITS = 500
TOO_MANY_UNITS = f"That list has over {MOST_UNITS} units, which is the most."
_LONGEST_LINE = 5000
_COLON = re.compile(rf": ?| {DASH} ")
_COMMA = re.compile(r"[,;] ")
_FORMATION = re.compile(
    r"(?i)\b(?:brigade|division|corps|korps|wing|flank|cent(?:re|er)|reserves?|vanguard|core)\b"
)
_TITLE = re.compile(r"(?i)\b(?:battle|scenario|campaign|lists?|orbat|oob)\b")
# Army builders put the price in brackets, and options beneath.
_PRICE = re.compile(r"(?i)\d ?(?:pts?|points|pl)[)\]]")
_LABEL = re.compile(
    r"(?i)(?:notes?|date|turn|scenario|rules|subject|from|to|sent|tel|phone|scale|version|options"
    r"|upgrades|categories|special rules|points|pts|cost) ?:"
)


@dataclass
class Entry:
    outcome: Outcome
    why: str = ""
    side: str = ""
    drafts: list[Draft] = field(default_factory=list)
    is_sure: bool = False  # a side that stands even with no units
    guesses: tuple[str, ...] = ()  # about a line that has no units


class Outline:
    def __init__(self, lines: list[Line], guesser: Guesser) -> None:
        self.lines, self.guesser = lines, guesser
        self.side, self.side_depth = "", 0
        self.has_units = False  # since the side's heading
        self.is_one_line = False  # the side's units were on the line that named it
        self.table: Table | None = None
        self.priced: tuple[Draft, int] | None = None  # a builder's last unit, and its depth
        self.is_shared = any(army_text.TITLE.match(line.said) for line in lines)
        self.in_shared = False
        self.entries: list[Entry] = []

    def read(self) -> list[Entry]:
        units = 0
        while (at := len(self.entries)) < len(self.lines):
            line = self.lines[at]
            if not self.in_shared and (table := table_headed(line, HEADINGS)):
                self._start(table)
                continue
            try:
                entry, span = self._shared(at) or self._row(at) or (self._typed(at), 1)
            except NonsenseError as fault:
                entry, span = Entry("unread", str(fault)), 1
            self.entries += [entry, *[Entry("skipped", "The rest of the line above.")] * (span - 1)]
            if (units := units + len(entry.drafts)) > MOST_UNITS:
                raise NonsenseError(TOO_MANY_UNITS)
        return self.entries

    def _start(self, table: Table) -> None:
        check_columns(table)
        if self.table is None and not any(d.is_sized for e in self.entries for d in e.drafts):
            self.entries = [Entry("skipped", "A title.") if e.drafts else e for e in self.entries]
        if "side" in table.columns and self.table is None:
            self.side = ""
        self.table = table
        guesses = (f"{table.omission} left out",) if table.omission else ()
        self.entries.append(Entry("skipped", "The table's header.", guesses=guesses))

    def _shared(self, at: int) -> tuple[Entry, int] | None:
        said = self.lines[at].said
        if title := army_text.TITLE.match(said):
            self.side, self.in_shared, self.table = title[1] and short_name(title[1]), True, None
            return Entry("side", side=self.side, is_sure=True), 1
        if said.casefold().rstrip("`") == army_text.END.casefold():
            self.side, self.in_shared = "", False
            return Entry("skipped", "The end of the list."), 1
        for span, line in enumerate(self.lines[at : at + 4], 1):
            if span > 1:  # mail wraps a long line
                if not army_text.UNIT_START.match(said) or army_text.UNIT_START.match(line.said):
                    break
                said += f" {line.plain}"
            if draft := army_text.written_unit(said, self.guesser.book):
                return self._units([draft]), span
        return None

    def _row(self, at: int) -> tuple[Entry, int] | None:
        if not self.table or not self.table.holds(self.lines[at]) or is_decoration(self.lines[at]):
            return None
        raw, span = self.table.span(self.lines, at)
        row = self.table.row(raw)
        filled = [column for column, cell in row.items() if cell]
        if is_total_row(row):
            return Entry("skipped", "A total."), span
        if row.get("side"):
            self.side = short_name(row["side"])
        if filled == ["side"]:
            return Entry("side", side=self.side), span
        if filled == ["unit"] and "side" not in self.table.columns and span == 1:
            return None
        return self._units([row_unit(row)]), span

    def _typed(self, at: int) -> Entry:
        line = self.lines[at]
        if is_decoration(line):
            return Entry("skipped", "It says nothing.")
        if len(line.plain) > _LONGEST_LINE:
            raise NonsenseError(f"It is over {_LONGEST_LINE:,} characters long.")
        said = unmarked(line.said)
        if is_total(said):
            return Entry("skipped", "A total.")
        if line.plain.startswith("+") and line.plain.endswith("+"):
            self.priced = None
            if not line.plain.startswith("++"):
                return Entry("skipped", "A section's heading.")
            return self._heading(without_points(line.plain.strip("+ ")), -1)
        if self.priced and self._is_option(line, said, self.priced[1]):
            return self._option(said, self.priced[0])
        self.priced = None
        if is_greeting(said):
            return Entry("skipped", "A greeting or a signature.")
        if _LABEL.match(said) or is_prose(said):
            raise NonsenseError("It reads as a remark, not a unit.")
        if self.table and re.search(r"\w *[\t;|,].*[\t;|,]", line.raw):
            raise NonsenseError("Its separator is not the table's.")
        said = unmarked(re.sub(r"\t+", "; ", line.raw.strip())) if not line.bullet else said
        entry = self._words(" ".join(said.split()), at)
        # Round a shared list, a greeting or a signature must add no unit.
        is_sure = self.side and any(d.times or d.stands for d in entry.drafts)
        if self.is_shared and not self.in_shared and entry.drafts and not is_sure:
            raise NonsenseError("It is outside the shared list.")
        if len(entry.drafts) == 1 and entry.drafts[0].has_points and _PRICE.search(said):
            self.priced = entry.drafts[0], line.depth
        return entry

    def _is_option(self, line: Line, said: str, depth: int) -> bool:
        return line.depth > depth or (line.bullet == "." and without_points(said) == said)

    def _option(self, said: str, unit: Draft) -> Entry:
        option = read_phrase(said)
        if option.stands is not None and not self.guesser.troops.suggested(option.name):
            unit.stands = (unit.stands or 0) + option.stands
            unit.notes += option.notes
            return Entry("skipped", f"The size of {unit.name}.")
        is_weapon = self.guesser.weapons.suggested(option.name)
        is_many = (option.times or option.bare or option.stands or option.bracketed or 1) > 1
        if option.stands is not None or (
            not is_weapon and (is_many or self.guesser.troops.suggested(option.name))
        ):
            raise NonsenseError(f"It may be a unit, or the size or an option of {unit.name}.")
        unit.notes += filter(self.guesser.weapons.suggested, [option.name, *option.notes])
        return Entry("skipped", f"An option of {unit.name}.")

    def _words(self, said: str, at: int) -> Entry:
        line, knows = self.lines[at], self.guesser.knows
        head, *rest = outside_brackets(said, _COLON)
        if re.fullmatch(r"(?i)side|army|nation|faction", head) and rest[1:2] and "," not in said:
            return self._heading(without_points("".join(rest[1:])), line.depth)
        if listed := self._one_line(head, "".join(rest[1:]), line.depth):
            return listed
        below = self.lines[at + 1] if at + 1 < len(self.lines) else None
        is_over = below is not None and below.depth > line.depth and below.bullet != "."
        is_marked = said.endswith(":") or line.plain.startswith(("#", "**", "=="))
        if self._is_only_a_commander(said):
            return self._commander(said, line.depth, is_over or is_marked)
        drafts = read_phrases(said, self.guesser)
        if not drafts or not all(draft.name for draft in drafts):
            raise NonsenseError("It names no unit.")
        first = drafts[0]
        if len(drafts) > 1 or first.times is not None:
            return self._units(drafts)
        is_known = knows(first.name) or any(map(knows, first.notes))
        is_numbered = bool(ORDINAL.match(first.name)) and not _FORMATION.search(said)
        if is_known and not (first.is_sized or first.has_points) and (is_over or is_marked):
            if self.side or self.guesser.troops.named(first.name):
                return Entry("skipped", "A heading within the side.")
            return self._heading(first.name, line.depth)
        if is_known or is_numbered:
            return self._units(drafts)
        is_dated = first.stands is None and 1000 < (first.bare or first.bracketed or 0) < 2100
        if (
            is_over
            and below
            and first.has_points
            and re.match(r"\d+ ?x ?(?i:stand|base)", below.said)
        ):
            return self._units(drafts)
        if is_over or (is_marked and not first.is_sized) or (is_dated and not line.depth):
            name = without_points(said) if is_dated else first.name
            if is_marked or is_dated or first.is_sized:
                return self._heading(name, line.depth)
            return self._bare_name(name, line, is_over)
        if first.is_sized or (first.has_points and (self.side or line.depth)):
            if first.bare is not None and not (line.depth or self.side or rest or ";" in said):
                raise NonsenseError(f"It is unclear whether it is a unit of {first.bare} stands.")
            return self._units(drafts)
        if line.bullet or (self.side and line.depth > max(self.side_depth, 0)):
            raise NonsenseError("It has no size and no known troop type. Add “1 stand”.")
        return self._bare_name(without_points(said), line, is_over)

    def _is_only_a_commander(self, said: str) -> bool:
        if len(said) > LONGEST_PHRASE or not is_commander(said) or self.guesser.knows(said):
            return False
        return not any(read_phrase(part).is_sized for part in outside_brackets(said, _COMMA)[::2])

    def _commander(self, said: str, depth: int, is_heading: bool) -> Entry:
        if is_heading and is_post(said):
            return Entry("skipped", "A heading within the side.")
        if is_heading and not is_post(said.partition(":")[0]) and self._may_lead_a_side(depth):
            return self._heading(without_points(said), depth, "a side, not a command unit")
        return self._units([command_unit(said)])

    def _may_lead_a_side(self, depth: int) -> bool:
        """Sides may go by their commanders' names, but one within a side is of that side."""
        if not self.side or (_TITLE.search(self.side) and not is_like_a_side(self.side)):
            return not self.has_units
        return depth <= self.side_depth and (self.is_one_line or is_commander(self.side))

    def _bare_name(self, name: str, line: Line, is_over: bool) -> Entry:
        """Among the French, "Prussians" is the next side, but "Napoleon" may be one of them."""
        is_within = line.depth > self.side_depth >= 0 and (line.depth > 1 or self.has_units)
        if is_like_a_side(name) or _FORMATION.search(name) or is_within:
            return self._heading(name, line.depth)
        if not self.side:
            return self._heading(
                name, line.depth, "a new side, not a unit" if self.has_units else ""
            )
        is_set_off = self.has_units and (line.is_apart or is_over or self.is_one_line)
        if is_nation(self.side) and not is_set_off:
            raise NonsenseError(
                f"It may be a side, or a unit of {self.side}."
                " Put a colon after a side, or “1 stand” after a unit."
            )
        is_doubtful = self.has_units and (is_nation(self.side) or not is_set_off)
        guess = f"a new side, not a unit of {self.side}" if is_doubtful else ""
        return self._heading(name, line.depth, guess)

    def _one_line(self, head: str, rest: str, depth: int) -> Entry | None:
        """As in "Bulgaria - 8 x infantry, 2 x cavalry"."""
        named = read_phrase(head) if rest else None
        if not named or not named.name or named.times is not None:
            return None
        if named.has_points and self.guesser.knows(head):  # a builder's unit and its options
            options = [read_phrase(option) for option in rest.split(",")]
            named.notes += filter(self.guesser.weapons.suggested, (o.name for o in options))
            if sizes := [o.stands for o in options if o.stands is not None]:
                named.stands = sum(sizes)
            elif any((o.times or o.bare or 1) > 1 for o in options):
                named.guesses.append("counts in its options left out")
            return self._units([named])
        try:
            drafts = read_phrases(rest, self.guesser)
        except NonsenseError as fault:
            if re.match(r"\d+ ?x", rest) or str(fault) == TWO_COUNTS:
                raise
            return None
        if not drafts or not all(draft.name for draft in drafts):
            return None
        if len(drafts) == 1:
            only = drafts[0]
            is_plain = self.guesser.troops.named(only.name) or self.guesser.weapons.named(only.name)
            is_counted = only.times is not None or only.bare is not None
            if not only.is_sized or (is_plain and not is_counted) or named.has_points:
                return None
            if not is_counted and (self.side or self.guesser.knows(head)) and depth:
                return None
            if (is_plain or is_only_bodies(only)) and (
                ORDINAL.match(head) or self.guesser.knows(head) or depth > self.side_depth
            ):
                only.notes.append(only.name)
                only.name = named.name
                return self._units(drafts)
        if self.guesser.knows(head) or is_post(head):
            return self._units(drafts)
        if is_commander(head) and not self._may_lead_a_side(depth):
            return self._units([command_unit(head), *drafts])
        if self._heading(named.name, depth).outcome == "side":
            self.is_one_line = True
        return self._units(drafts)

    def _heading(self, name: str, depth: int, guess: str = "") -> Entry:
        is_part = _FORMATION.search(name) and not _FORMATION.search(self.side)
        has_units = any(entry.drafts for entry in self.entries[-3:])
        if (
            self.side
            and depth >= 0
            and (is_part or (depth > self.side_depth >= 0 and (depth > 1 or has_units)))
        ):
            return Entry("skipped", "A heading within the side.")
        self.side, self.side_depth = short_name(name), depth
        self.has_units = self.is_one_line = False
        return Entry("side", side=self.side, guesses=(guess,) if guess else ())

    def _units(self, drafts: list[Draft]) -> Entry:
        self.has_units = True
        return Entry("units", side=self.side, drafts=drafts)
