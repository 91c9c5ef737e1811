"""Army lists, as players type, export or tabulate them. docs/lists.md has the forms."""

from dataclasses import dataclass, replace

from companion.games.core.names import folded, numbered
from companion.games.state.rosters import ListedUnit, Roster
from companion.reading.armies.drafts import Brackets, completed, likely_brackets
from companion.reading.armies.left_over import left_over
from companion.reading.armies.outline import MOST_UNITS, TOO_MANY_UNITS, Entry, Outcome, Outline
from companion.reading.armies.troops import Guesser
from companion.reading.lines import list_lines, short_name
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import PRINTED, Rulebook

MOST_SIDES = 12


@dataclass(frozen=True)
class LineRead:
    text: str
    outcome: Outcome
    side: str = ""
    units: tuple[ListedUnit, ...] = ()
    guesses: tuple[str, ...] = ()
    why: str = ""  # for one that is skipped or unread
    left_over: tuple[str, ...] = ()  # its words and numbers that no unit or side has used
    is_doubtful: bool = False  # something is left over, or it may be no side, or two units


@dataclass(frozen=True)
class ArmiesRead:
    lines: tuple[LineRead, ...]  # one for every line that is not empty
    rosters: tuple[Roster, ...]
    brackets: Brackets | None  # how bare numbers in brackets were taken, if there were any


def read_armies(
    text: str, book: Rulebook = PRINTED, brackets: Brackets | None = None
) -> ArmiesRead:
    lines, guesser = list_lines(text), Guesser(book)
    entries = Outline(lines, guesser).read()
    bracketed = [d for entry in entries for d in entry.drafts if d.bracketed is not None]
    brackets = (brackets or likely_brackets(bracketed)) if bracketed else None
    in_use = {folded(entry.side) for entry in entries if entry.drafts or entry.is_sure}
    if len(in_use) > MOST_SIDES:
        raise NonsenseError(f"That list has {len(in_use)} sides; the most is {MOST_SIDES}.")
    muster = _Muster(guesser, brackets)
    read = []
    for line, entry in zip(lines, entries, strict=True):
        if entry.outcome != "side" or folded(entry.side) in in_use:
            read.append(muster.enrol(line.text, entry))
        elif in_use and not muster.sides:
            read.append(LineRead(line.text, "skipped", why="A title."))
        else:
            why = "It has no size or known troop type, and no units follow it."
            read.append(LineRead(line.text, "unread", why=why))
    rosters = (Roster(name, tuple(units)) for name, units in muster.sides.items())
    return ArmiesRead(tuple(read), tuple(rosters), brackets)


class _Muster:
    def __init__(self, guesser: Guesser, brackets: Brackets | None) -> None:
        self.guesser, self.brackets = guesser, brackets
        self.sides: dict[str, list[ListedUnit]] = {}
        self.taken: set[tuple[str, str]] = set()

    def enrol(self, text: str, entry: Entry) -> LineRead:
        try:
            whole = [completed(draft, self.guesser, self.brackets) for draft in entry.drafts]
        except NonsenseError as fault:
            return LineRead(text, "unread", why=str(fault))
        side = next((s for s in self.sides if folded(s) == folded(entry.side)), entry.side)
        units = self.sides.setdefault(side, []) if entry.outcome in ("side", "units") else []
        first, guesses, used = len(units), list(entry.guesses), [entry.used]
        for draft, copies in zip(entry.drafts, whole, strict=True):
            for unit in copies:
                is_taken = (side, folded(unit.name)) in self.taken
                name = numbered(unit.name, (u.name for u in units)) if is_taken else unit.name
                self.taken.add((side, folded(name)))
                units.append(replace(unit, name=name))
            if len(self.taken) > MOST_UNITS:
                raise NonsenseError(TOO_MANY_UNITS)
            guesses += (f"{units[-len(copies)].name}: {guess}" for guess in draft.guesses)
            used += [short_name(draft.name), draft.troop, draft.weapon, draft.numbers]
            used += self.guesser.troops.telling(" ".join(draft.notes), copies[0].troop)
            used += self.guesser.weapons.telling(" ".join(draft.notes), copies[0].weapon)
        lost = left_over(entry.said, ";".join(used))
        mixed = [draft.name for draft in entry.drafts if self.guesser.is_mixed(draft.name)]
        guesses += (f"“{name[:40]}” is one unit" for name in mixed)
        read = LineRead(text, entry.outcome, side, tuple(units[first:]), tuple(guesses), entry.why)
        return replace(read, left_over=lost, is_doubtful=bool(lost or mixed or entry.guesses))
