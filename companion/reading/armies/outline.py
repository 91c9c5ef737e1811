"""What each line of an army list is: a side, units, a detail of the unit above, or none."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.reading import lines as plain
from companion.reading.armies import phrases, shared
from companion.reading.armies.commanders import command_unit, is_commander, is_post
from companion.reading.armies.drafts import Draft
from companion.reading.armies.phrases import ORDINAL, read_phrase, read_phrases, without_points
from companion.reading.armies.tables import HEADINGS, is_total_row, row_unit
from companion.reading.armies.troops import Guesser
from companion.reading.lines import DASH, Line, outside_brackets, short_name, unmarked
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
    r"(?i)\b(?:brigades?|divisions?|corps|korps|wing|flank|cent(?:re|er)|reserves?|vanguard|core)\b"
)
_TITLE = re.compile(r"(?i)\b(?:battle|scenario|campaign|lists?|orbat|oob)\b")
# Army builders put the price in brackets, and options beneath.
_PRICE = re.compile(r"(?i)\d ?(?:pts?|points|pl)[)\]]")
_SIZE = re.compile(r"(?i)\d+ ?x ?(?:stand|base)")
_WITHIN = "A heading within the side."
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
    guesses: tuple[str, ...] = ()  # about the line, and not one of its units
    said: str = ""  # the words that its reading must account for
    used: str = ""  # those of them that went to something other than its units


class Outline:
    def __init__(self, lines: list[Line], guesser: Guesser) -> None:
        self.lines, self.guesser = lines, guesser
        self.side, self.side_depth = "", 0
        self.has_units = False  # since the side's heading
        self.is_one_line = False  # the side's units were on the line that named it
        self.table: Table | None = None
        self.priced: tuple[Draft, int] | None = None  # a builder's last unit, and its depth
        self.is_shared = any(shared.TITLE.match(line.said) for line in lines)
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
        if title := shared.TITLE.match(said):
            self.side, self.in_shared, self.table = title[1] and short_name(title[1]), True, None
            return Entry("side", side=self.side, is_sure=True), 1
        if said.casefold().rstrip("`") == shared.END.casefold():
            self.side, self.in_shared = "", False
            return Entry("skipped", "The end of the list."), 1
        for span, line in enumerate(self.lines[at : at + 4], 1):
            if span > 1:  # mail wraps a long line
                if not shared.UNIT_START.match(said) or shared.UNIT_START.match(line.said):
                    break
                said += f" {line.plain}"
            if draft := shared.written_unit(said, self.guesser.book):
                return replace(self._units([draft]), said=draft.name), span
        return None

    def _row(self, at: int) -> tuple[Entry, int] | None:
        if (
            not self.table
            or not self.table.holds(self.lines[at])
            or plain.is_decoration(self.lines[at])
        ):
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
        said = "; ".join(row.get(column, "") for column in ("unit", "stands", "men", "size"))
        return replace(self._units([row_unit(row)]), said=said), span

    def _typed(self, at: int) -> Entry:
        line = self.lines[at]
        if plain.is_decoration(line):
            return Entry("skipped", "It says nothing.")
        if len(line.plain) > _LONGEST_LINE:
            raise NonsenseError(f"It is over {_LONGEST_LINE:,} characters long.")
        said = unmarked(line.said)
        if plain.is_total(said):
            return Entry("skipped", "A total.")
        if line.plain.startswith("+") and line.plain.endswith("+"):
            self.priced = None
            if not line.plain.startswith("++"):
                return Entry("skipped", "A section's heading.")
            return self._heading(without_points(line.plain.strip("+ ")), -1)
        is_dotted = line.bullet == "." and without_points(said) == said
        if self.priced and (line.depth > self.priced[1] or is_dotted):
            return self._option(said, self.priced[0])
        self.priced = None
        if plain.is_greeting(said):
            return Entry("skipped", "A greeting or a signature.")
        if _LABEL.match(said) or plain.is_prose(said):
            raise NonsenseError("It reads as a remark, not a unit.")
        return self._listed(said, at)

    def _listed(self, said: str, at: int) -> Entry:
        line = self.lines[at]
        if self.table and re.search(r"\w *[\t;|,].*[\t;|,]", line.raw):
            raise NonsenseError("Its separator is not the table's.")
        said = unmarked(re.sub(r"\t+", "; ", line.raw.strip())) if not line.bullet else said
        entry = self._words(said := " ".join(said.split()), at)
        entry.said = said
        # Round a shared list, a greeting or a signature must add no unit.
        is_sure = self.side and any(d.times or d.stands for d in entry.drafts)
        if self.is_shared and not self.in_shared and entry.drafts and not is_sure:
            raise NonsenseError("It is outside the shared list.")
        if len(entry.drafts) == 1 and entry.drafts[0].has_points and _PRICE.search(said):
            self.priced = entry.drafts[0], line.depth
        return entry

    def _option(self, said: str, unit: Draft) -> Entry:
        """Beneath a builder's unit, `4x Stand` is its size and `Musket` its weapon."""
        option = read_phrase(said)
        is_weapon = self.guesser.weapons.suggested(option.name)
        if self.guesser.troops.suggested(option.name) and (option.stands or not is_weapon):
            raise NonsenseError(f"It may be a unit, or the size or an option of {unit.name}.")
        unit.notes += filter(self.guesser.weapons.suggested, [option.name, *option.notes])
        if option.stands is not None:
            unit.stands = (unit.stands or 0) + option.stands
            return Entry("skipped", f"The size of {unit.name}.")
        return Entry("skipped", f"An option of {unit.name}.", said="" if is_weapon else said)

    def _words(self, said: str, at: int) -> Entry:
        line = self.lines[at]
        head, *rest = outside_brackets(said, _COLON)
        if re.fullmatch(r"(?i)side|army|nation|faction", head) and rest[1:2] and "," not in said:
            return self._heading(without_points("".join(rest[1:])), line.depth)
        if listed := self._one_line(head, "".join(rest[1:]), line.depth):
            return listed
        below = self.lines[min(at + 1, len(self.lines) - 1)]
        is_over = below.depth > line.depth and below.bullet != "."
        is_marked = said.endswith((":", " comprising")) or line.plain.startswith(("#", "**", "=="))
        if self._is_only_a_commander(said):
            return self._commander(said, line.depth, is_over or is_marked)
        drafts = read_phrases(said, self.guesser)
        if not drafts or not all(draft.name for draft in drafts):
            raise NonsenseError("It names no unit.")
        first, *others = drafts
        if others and self._has(first, others):
            return self._units([first])
        if others or first.times is not None or (first.has_points and _SIZE.match(below.said)):
            return self._units(drafts)
        if is_over or is_marked:
            return self._over_others(first, line, is_marked)
        return self._alone(first, said, line)

    def _has(self, unit: Draft, others: list[Draft]) -> bool:
        """In `Pratt's Battery, 6 x 3" R`, what is counted is what the unit has."""
        troop = self.guesser.troops.suggested
        is_one = all(d.is_counted and troop(d.name) in ("", troop(unit.name)) for d in others)
        return is_one and not unit.is_sized

    def _is_troops(self, draft: Draft) -> bool:
        is_numbered = ORDINAL.match(draft.name) and not _FORMATION.search(draft.name)
        return bool(is_numbered) or any(map(self.guesser.knows, [draft.name, *draft.notes]))

    def _over_others(self, draft: Draft, line: Line, is_marked: bool) -> Entry:
        """`French:` is a side, `Cavalry:` is part of one, and `Hussars, 3 stands:` is a unit."""
        if self.guesser.knows(draft.name) and not (draft.is_sized or draft.has_points):
            if self.side or self.guesser.troops.named(draft.name):
                return Entry("skipped", _WITHIN, used=draft.name)
        elif self._is_troops(draft):
            return self._units([draft])
        elif not (is_marked or draft.is_sized):
            return self._bare_name(draft.name, line, is_over=True)
        return self._heading(draft.name, line.depth)

    def _alone(self, draft: Draft, said: str, line: Line) -> Entry:
        """`Hussars` and `Turcos, 3 stands` are units, and `Prussia` is a side."""
        if self._is_troops(draft):
            return self._units([draft])
        if draft.bare is not None and not (line.depth or self.side or re.search(r"[;:]| - ", said)):
            raise NonsenseError(f"It is unclear whether it is a unit of {draft.bare} stands.")
        if draft.is_sized or (draft.has_points and (self.side or line.depth)):
            return self._units([draft])
        is_inner = line.bullet or (self.side and line.depth > max(self.side_depth, 0))
        if is_inner and not (self.side and _FORMATION.search(said)):
            raise NonsenseError("It has no size and no known troop type. Add “1 stand”.")
        return self._bare_name(without_points(said), line, is_over=False)

    def _is_only_a_commander(self, said: str) -> bool:
        if len(said) > phrases.LONGEST_PHRASE or not is_commander(said) or self.guesser.knows(said):
            return False
        return not any(read_phrase(part).is_sized for part in outside_brackets(said, _COMMA)[::2])

    def _commander(self, said: str, depth: int, is_heading: bool) -> Entry:
        if is_heading and is_post(said):
            return Entry("skipped", _WITHIN, used=said)
        if is_heading and not is_post(said.partition(":")[0]) and self._may_lead_a_side(depth):
            return self._heading(without_points(said), depth, "a side, not a command unit")
        return self._units([command_unit(said)])

    def _may_lead_a_side(self, depth: int) -> bool:
        """Sides may go by their commanders' names, but one within a side is of that side."""
        if not self.side or (_TITLE.search(self.side) and not is_like_a_side(self.side)):
            return not self.has_units
        return depth <= self.side_depth and (self.is_one_line or is_commander(self.side))

    def _bare_name(self, name: str, line: Line, is_over: bool) -> Entry:
        """Among the French, `Prussians` is the next side, but `Napoleon` may be one of them."""
        if is_like_a_side(name) or _FORMATION.search(name) or self._is_within(line.depth):
            return self._heading(name, line.depth)
        is_set_off = self.has_units and (line.is_apart or is_over or self.is_one_line)
        if is_nation(self.side) and not is_set_off:
            raise NonsenseError(
                f"It may be a side, or a unit of {self.side}."
                " Put a colon after a side, or “1 stand” after a unit."
            )
        is_sure = not self.has_units or (self.side and is_set_off and not is_nation(self.side))
        return self._heading(name, line.depth, "" if is_sure else "a new side, not a unit")

    def _one_line(self, head: str, rest: str, depth: int) -> Entry | None:
        """`Bulgaria - 8 x infantry, 2 x cavalry`, or a builder's `Line [45pts]: Musket`."""
        named = read_phrase(head) if rest else None
        if not named or not named.name or named.times is not None:
            return None
        if named.has_points and self.guesser.knows(head):
            return self._with_options(named, [read_phrase(option) for option in rest.split(",")])
        try:
            drafts = read_phrases(rest, self.guesser)
        except NonsenseError as fault:
            if re.match(r"\d+ ?x", rest) or str(fault) == phrases.TWO_COUNTS:
                raise
            return None
        if not drafts or not all(draft.name for draft in drafts):
            return None
        if len(drafts) == 1 and not self._is_list(named, drafts[0], depth):
            return self._units(drafts) if drafts[0].name == named.name else None
        return self._headed(head, named.name, drafts, depth)

    def _with_options(self, unit: Draft, options: list[Draft]) -> Entry:
        unit.notes += filter(self.guesser.weapons.suggested, (o.name for o in options))
        unit.stands = sum(o.stands or 0 for o in options) or unit.stands
        return self._units([unit])

    def _headed(self, head: str, name: str, drafts: list[Draft], depth: int) -> Entry:
        """Before its units, `Red:` is a side, `Marshal Ney:` a unit, and `Cavalry:` neither."""
        if self.guesser.knows(head) or is_post(head):
            return self._units(drafts)
        if is_commander(head) and not self._may_lead_a_side(depth):
            return self._units([command_unit(head), *drafts])
        heading = self._heading(name, depth)
        self.is_one_line |= heading.outcome == "side"
        return replace(self._units(drafts), used=heading.side, guesses=heading.guesses)

    def _is_list(self, head: Draft, only: Draft, depth: int) -> bool:
        """`Red: 2 x hussars` is, but in `1st Sofia - 12 x infantry` the unit takes the name."""
        is_known = self.guesser.knows(head.name)
        is_plain = self.guesser.troops.named(only.name) or self.guesser.weapons.named(only.name)
        is_detail = not only.is_counted and (is_plain or (depth and (self.side or is_known)))
        if not only.is_sized or head.has_points or is_detail:
            return False
        is_unit = ORDINAL.match(head.name) or is_known or depth > self.side_depth
        if is_unit and (is_plain or phrases.is_only_bodies(only)):
            only.name, only.notes = head.name, [*only.notes, only.name]
        return only.name != head.name

    def _is_within(self, depth: int) -> bool:
        return bool(self.side) and depth > self.side_depth >= 0 and (depth > 1 or self.has_units)

    def _heading(self, name: str, depth: int, guess: str = "") -> Entry:
        """`2nd Brigade` is part of the army above, unless that is only another brigade."""
        is_part = False
        if depth >= 0 and (self.side or self.has_units) and (kind := _FORMATION.search(name)):
            above = _FORMATION.search(self.side)
            is_part = not above or (
                above[0].lower() != kind[0].lower() and not is_like_a_side(name)
            )
            guess = "" if is_like_a_side(name) else f"a new side, not part of {self.side}"
        if is_part or self._is_within(depth):
            return Entry("skipped", _WITHIN, used=name)
        self.side, self.side_depth = short_name(name), depth
        self.has_units = self.is_one_line = False
        return Entry("side", side=self.side, guesses=(guess,) if guess else (), used=self.side)

    def _units(self, drafts: list[Draft]) -> Entry:
        self.has_units = True
        return Entry("units", side=self.side, drafts=drafts)
