"""A unit as far as its line tells, and the guesses that complete it."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

from companion.games.state.rosters import ListedUnit
from companion.reading.armies.troops import Guesser
from companion.reading.lines import short_name
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men
from companion.rules.rulebook import MOST_STANDS
from companion.words.grammar import counted

Brackets = Literal["stands", "men", "points"]
MEN_A_STAND = 100


@dataclass
class Draft:
    name: str
    troop: str = ""  # as typed, so perhaps not the rulebook's word
    weapon: str = ""
    notes: list[str] = field(default_factory=list)  # words that may hint at either
    stands: int | None = None
    men: int | None = None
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

    @property
    def is_counted(self) -> bool:
        return self.times is not None or self.bare is not None

    @property
    def numbers(self) -> str:
        """Those that it has used. Men count only if they make its stands."""
        men = self.men if -(-(self.men or 0) // MEN_A_STAND) == self.stands else None
        return ";".join(map(str, filter(None, (self.stands, men, self.times, self.bracketed))))

    def set_men(self, men: int) -> None:
        self.men, self.stands = men, -(-men // MEN_A_STAND)


def whole(figure: str) -> int:
    try:
        return read_men(re.sub(r"[.,]0{1,2}$", "", figure), most=10**9, least=0)
    except NonsenseError:
        raise NonsenseError(f"“{figure[:40]}” is not a whole number.") from None


def likely_brackets(drafts: list[Draft]) -> Brackets:
    """`Guard (7)` counts stands, `Guard (650)` men, and `Guard (45)` points."""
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


def completed(draft: Draft, guesser: Guesser, brackets: Brackets | None) -> list[ListedUnit]:
    """Its units. The draft is left with its guesses, and with only the numbers that were used."""
    name, (copies, stands) = short_name(draft.name), _size(draft, brackets)
    troops, weapons = guesser.troops, guesser.weapons
    troop = _first(map(troops.named, [draft.troop] if draft.troop else [*draft.notes, name]))
    weapon = _first(map(weapons.named, [draft.weapon] if draft.weapon else draft.notes))
    if not troop:
        hints = map(troops.suggested, [draft.troop, name, *draft.notes])
        troop = _first(hints) or guesser.usual_troop(weapon)
        draft.guesses.append(f"{troop} for “{draft.troop[:40]}”" if draft.troop else troop)
    if not weapon:
        hints = map(weapons.suggested, [draft.weapon, *draft.notes, name, draft.troop])
        weapon = _first(hints) or guesser.usual_weapon(troop)
        draft.guesses.append(f"{weapon} for “{draft.weapon[:40]}”" if draft.weapon else weapon)
    return [ListedUnit(name, troop, weapon, stands)] * copies


def _first(names: Iterable[str]) -> str:
    return next(filter(None, names), "")


def _size(draft: Draft, brackets: Brackets | None) -> tuple[int, int]:
    """How many units, and of how many stands: `2 x Guard (4 stands)` is 2 of 4."""
    _settle(draft, brackets)
    stands, times = draft.stands, draft.times
    if stands is None:
        stands, times = times, None
    elif times and draft.is_in_all:
        times = None
        draft.guesses.append(f"one unit of {counted(stands, 'stand')} in all")
    elif times is None and draft.is_each:
        draft.guesses.append("one unit, as it does not say how many")
    if stands is None:
        stands = 1
        draft.guesses.append("1 stand")
    if stands < 1 or times == 0:
        raise NonsenseError("A unit needs at least 1 stand.")
    if stands > MOST_STANDS:
        raise NonsenseError(
            f"{stands:,} stands is too many: the most is {MOST_STANDS}. If they are men, say so."
        )
    if times and times > 50:
        raise NonsenseError(f"It is unclear what {times} counts.")
    if times and times > 1:
        draft.guesses.append(f"{times} units of {counted(stands, 'stand')} each")
    return times or 1, stands


def _settle(draft: Draft, brackets: Brackets | None) -> None:
    """Gives a meaning to the numbers that state none, as in `2 battalions (600 each)`."""
    if draft.times is None and draft.is_each and (draft.stands or draft.bracketed):
        draft.times = draft.bare
    elif draft.bare is not None and draft.stands is None and draft.times is None:
        draft.stands = draft.bare
        draft.guesses.append(counted(draft.bare, "stand"))
    if draft.bracketed is not None and brackets != "points":
        size, draft.bracketed = draft.bracketed, None
        if draft.stands is None and (draft.times is None or draft.is_each):
            draft.stands = size
            if brackets == "men":
                draft.set_men(size)
