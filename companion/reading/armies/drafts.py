"""A unit as far as its line tells, and the guesses that complete it."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from companion.games.state.rosters import ListedUnit
from companion.reading.armies.troops import Guesser
from companion.reading.lines import short_name
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, read_men
from companion.rules.rulebook import MOST_STANDS
from companion.words.grammar import counted

Brackets = Literal["stands", "men", "points"]
MEN_A_STAND = 100
BODIES = (
    r"\b(?:(?:battalion|bataillon|squadron|escadron|r[eé]giment|brigade|platoon|section|unit"
    r"|detachment|warband|cohort|bn|btn|sqn|regt)s|(?:batter|compan)ies)\b"
)


@dataclass
class Draft:
    name: str
    troop: str = ""  # as typed, so perhaps not the rulebook's word
    weapon: str = ""
    notes: list[str] = field(default_factory=list)  # words that may hint at either
    stands: int | None = None
    times: int | None = None  # the 8 of "8 x infantry"
    bare: int | None = None  # a number that does not say what it counts
    bracketed: int | None = None
    has_points: bool = False
    is_each: bool = False  # its size is that of each of several
    is_in_all: bool = False  # or of them all together
    guesses: list[str] = field(default_factory=list)

    @property
    def is_sized(self) -> bool:
        return any(n is not None for n in (self.stands, self.times, self.bare, self.bracketed))


def whole(figure: str) -> int:
    try:
        return read_men(re.sub(r"[.,]0{1,2}$", "", figure), most=10**9, least=0)
    except NonsenseError:
        raise NonsenseError(f"“{figure[:40]}” is not a whole number.") from None


def stands_of(men: int) -> int:
    return -(-men // MEN_A_STAND)


def likely_brackets(drafts: list[Draft]) -> Brackets:
    sizes = sorted(
        d.bracketed
        for d in drafts
        if d.bracketed and d.stands is None and (d.times is None or d.is_each)
    )
    if not sizes:  # each of them has its size already
        return "points"
    middle = sizes[(len(sizes) - 1) // 2]
    if middle <= 30:
        return "stands"
    return "men" if middle >= 200 or all(n % 50 == 0 for n in sizes) else "points"


def completed(
    draft: Draft, guesser: Guesser, brackets: Brackets | None
) -> tuple[ListedUnit, int, list[str]]:
    """The unit, how many there are of it, and what was guessed."""
    name, guesses = short_name(draft.name), list(draft.guesses)
    if len(draft.name) > LONGEST_NAME:
        guesses.append("name shortened")
    copies, stands = _size(draft, brackets, guesses)
    if copies > 1:
        name = re.sub(BODIES, _singular, name, count=1, flags=re.IGNORECASE)
    troops, weapons = guesser.troops, guesser.weapons
    troop = _stated(troops.named, draft.troop, [*draft.notes, name])
    weapon = _stated(weapons.named, draft.weapon, draft.notes)
    if not troop:
        hints = map(troops.suggested, [draft.troop, name, *draft.notes])
        troop = next(filter(None, hints), "") or guesser.usual_troop(weapon)
        guesses.append(f"{troop} for “{draft.troop[:40]}”" if draft.troop else troop)
    if not weapon:
        hints = map(weapons.suggested, [draft.weapon, *draft.notes, name, draft.troop])
        weapon = next(filter(None, hints), "") or guesser.usual_weapon(troop)
        guesses.append(f"{weapon} for “{draft.weapon[:40]}”" if draft.weapon else weapon)
    return ListedUnit(name, troop, weapon, stands), copies, guesses


def _singular(bodies: re.Match[str]) -> str:
    return re.sub(r"(?i)s$", "", re.sub(r"IES$", "Y", re.sub(r"ies$", "y", bodies[0])))


def counts_units(draft: Draft, name: str) -> bool:
    """Whether a number before this name, beside a size, says how many units there are."""
    # "2 battalions" and "2 light infantry battalions", but not "2 Corps of three brigades".
    return draft.is_each or bool(re.search(BODIES, name.partition(" of ")[0], re.IGNORECASE))


def _stated(named: Callable[[str], str], typed: str, notes: list[str]) -> str:
    return next(filter(None, map(named, [typed] if typed else notes)), "")


def _size(draft: Draft, brackets: Brackets | None, guesses: list[str]) -> tuple[int, int]:
    stands, times = draft.stands, draft.times
    has_size = stands is not None or (draft.is_each and draft.bracketed is not None)
    if draft.bare is not None and times is None and has_size and counts_units(draft, draft.name):
        times = draft.bare
    elif draft.bare is not None:
        if stands is not None or times is not None:
            raise NonsenseError(f"It is unclear what {draft.bare} counts.")
        stands = draft.bare
        guesses.append(counted(stands, "stand"))
    if draft.bracketed is not None and brackets != "points":
        size = stands_of(draft.bracketed) if brackets == "men" else draft.bracketed
        if stands is None and (times is None or draft.is_each):
            stands = size
        elif size != (times if stands is None else stands):
            guesses.append(f"({draft.bracketed}) left out")
    if stands is not None and times and draft.is_in_all:
        times = None
        guesses.append(f"one unit of {counted(stands, 'stand')} in all")
    elif stands is not None and times is None and draft.is_each:
        guesses.append("one unit, as it does not say how many")
    if stands is None:
        stands, times = times, None
    if stands is None:
        stands = 1
        guesses.append("1 stand")
    if stands < 1 or times == 0:
        raise NonsenseError("A unit needs at least 1 stand.")
    if stands > MOST_STANDS:
        raise NonsenseError(
            f"{stands:,} stands is too many: the most is {MOST_STANDS}. If they are men, say so."
        )
    if times and times > 1:
        if times > 50:
            raise NonsenseError(f"It is unclear what {times} counts.")
        guesses.append(f"{times} units of {counted(stands, 'stand')} each")
    return times or 1, stands
