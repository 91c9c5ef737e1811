"""Effects, and the rules as they stand under them for one player or unit."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Literal

from companion.rules.changes import (
    ALL_ROLLS,
    ArgumentsPerTurn,
    Bonus,
    Change,
    GradeTarget,
    HitNumber,
    Movement,
    NewTroop,
    NewWeapon,
    Range,
    Shots,
    Tag,
    subject_of,
)
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import Grade, Named, Rulebook, Troop, Weapon, not_in_rulebook

Duration = Literal["this turn", "next turn", "this battle", "for good"]

DURATIONS: tuple[Duration, ...] = ("this turn", "next turn", "this battle", "for good")
MOST_EFFECTS = 500
OPPOSITE_TAGS = {"hidden": "spotted", "spotted": "hidden"}


@dataclass(frozen=True)
class Target:
    """Everyone (no ids), a player, or one of a player's units."""

    player: str = ""
    unit: str = ""
    name: str = "everyone"

    def covers(self, other: "Target") -> bool:
        if self.unit:
            return self.unit == other.unit
        return self.player in ("", other.player)


EVERYONE = Target()


@dataclass(frozen=True)
class Effect:
    """A change with its target and duration. A "next turn" effect sleeps until then."""

    id: str
    change: Change
    target: Target
    duration: Duration
    won_by: str = ""  # a player's name; nobody's for a house rule
    turn: int = 0  # in which it was won
    battle: int = 0  # the number of the battle it was made in, 0 outside any
    woken: bool = False  # its "next turn" has come

    @property
    def is_asleep(self) -> bool:
        return self.duration == "next turn" and not self.woken

    @property
    def lasts(self) -> Duration:
        """From now on, where `duration` is what was won."""
        return "this turn" if self.woken else self.duration

    @property
    def tag(self) -> str:
        """The tag that it now gives, if any, in the form in which tags are compared."""
        change = self.change
        return change.name.casefold() if isinstance(change, Tag) and not self.is_asleep else ""


class _Rewriting:
    """A rulebook while changes are made to it, each at the same cost however long it is."""

    def __init__(self, book: Rulebook) -> None:
        self._troops = {troop.name: troop for troop in book.troops}
        self._weapons = {weapon.name: weapon for weapon in book.weapons}
        self._grades = {grade.name: grade for grade in book.grades}
        self._arguments = book.arguments_per_turn

    def make(self, change: Change) -> Change | None:
        """Returns the rule that the change replaced, if any."""
        match change:
            case NewTroop(name, dice, plus):
                self._troops[name] = Troop(name, dice, plus)
            case Movement(name, dice, plus):
                troop = _named(self._troops, name, "troop type")
                self._troops[name] = Troop(name, dice, plus)
                return Movement(name, troop.dice, troop.plus)
            case NewWeapon(name, inches):
                self._weapons[name] = Weapon(name, inches)
            case Range(name, inches):
                return Range(name, self._alter(name, range=inches).range)
            case HitNumber(name, needs):
                return HitNumber(name, self._alter(name, hits_on=needs).hits_on)
            case Shots(name, dice):
                return Shots(name, self._alter(name, dice_per_stand=dice).dice_per_stand)
            case GradeTarget(name, needs):
                grade, self._grades[name] = _named(self._grades, name, "grade"), Grade(name, needs)
                return GradeTarget(name, grade.needs)
            case ArgumentsPerTurn(count):
                was, self._arguments = self._arguments, count
                return ArgumentsPerTurn(was)
        return None

    def _alter(self, name: str, **numbers: Any) -> Weapon:
        old = _named(self._weapons, name, "weapon")
        self._weapons[name] = replace(old, **numbers)
        return old

    def finished(self) -> Rulebook:
        return Rulebook(
            tuple(self._troops.values()),
            tuple(self._weapons.values()),
            tuple(self._grades.values()),
            self._arguments,
        )


def _named(items: dict[str, Named], name: str, kind: str) -> Named:
    if name not in items:
        raise not_in_rulebook(name, kind)
    return items[name]


def amend(book: Rulebook, change: Change) -> Rulebook:
    rewriting = _Rewriting(book)
    rewriting.make(change)
    return rewriting.finished()


@dataclass(frozen=True)
class Amendment:
    """An effect at work, with the rule that it replaced."""

    effect: Effect
    was: Change | None = None


@dataclass(frozen=True)
class Rules:
    """The printed rulebook with the amendments that reach one target."""

    book: Rulebook
    amendments: tuple[Amendment, ...] = ()
    idle: frozenset[str] = frozenset()  # effects on a weapon or troop type that has gone

    @cached_property
    def by_effect(self) -> dict[str, Amendment]:
        return {amendment.effect.id: amendment for amendment in self.amendments}

    @cached_property
    def _bonuses(self) -> Counter[str]:
        bonuses: Counter[str] = Counter()
        for amendment in self.amendments:
            if isinstance(change := amendment.effect.change, Bonus):
                bonuses[change.roll] += change.amount
        return bonuses

    def bonus(self, roll: str) -> int:
        return self._bonuses[roll] + self._bonuses[ALL_ROLLS]

    def hit_needs(self, weapon: str, modifier: int = 0) -> int:
        hits_on = self.book.weapon(weapon).hits_on if weapon else 6
        return hits_on - self.bonus("hits") - modifier

    def grade_needs(self, grade: str, roll: str, modifier: int = 0) -> int:
        return self.book.grade(grade).needs - self.bonus(roll) - modifier

    @cached_property
    def tags(self) -> tuple[str, ...]:
        """Of Hidden and Spotted, the later one holds."""
        tags: dict[str, str] = {}
        for effect in (amendment.effect for amendment in self.changing(Tag)):
            tags.pop(OPPOSITE_TAGS.get(effect.tag, ""), None)
            tags[effect.tag] = subject_of(effect.change)
        return tuple(tags.values())

    def changing(self, *kinds: type[Change], about: Container[str] = ()) -> tuple[Amendment, ...]:
        """The amendments of these kinds, or only those to some troop types, weapons or grades."""
        return tuple(
            amendment
            for amendment in self.amendments
            if isinstance(change := amendment.effect.change, kinds)
            and (not about or subject_of(change) in about)
        )

    def bearing_on(self, roll: str, *subjects: str) -> tuple[Amendment, ...]:
        """Whatever changed a kind of roll, for these troop types, weapons or grades."""
        kinds: dict[str, tuple[type[Change], ...]] = {
            "movement": (Movement, NewTroop),
            "hits": (HitNumber, Shots, NewWeapon),
        }
        return (
            *self.changing(*kinds.get(roll, (GradeTarget,)), about=subjects),
            *self.changing(Bonus, about=(roll, ALL_ROLLS)),
        )


def rules_for(printed: Rulebook, effects: Iterable[Effect], target: Target = EVERYONE) -> Rules:
    """Bonuses add up, and a later rewrite replaces an earlier one."""
    book, idle = _Rewriting(printed), set()
    amendments: dict[object, Amendment] = {}
    for effect in effects:
        if effect.is_asleep or not effect.target.covers(target):
            continue
        try:
            was = book.make(effect.change)
        except NonsenseError:
            idle.add(effect.id)
        else:
            slot = (type(was), subject_of(was)) if was else effect.id
            amendments[slot] = Amendment(effect, was)
    return Rules(book.finished(), tuple(amendments.values()), frozenset(idle))
