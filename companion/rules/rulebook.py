"""The numbers of Politics by Other Means. Every game keeps its own copy."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import TypeVar

from companion.rules.errors import NonsenseError, check_whole

MOST_STANDS = 200
# `Troop` and `Weapon` are public and accept up to these two, so they can never be lowered.
MOST_DICE = 10
LONGEST = 1000  # inches; no table is longer


@dataclass(frozen=True)
class Troop:
    name: str
    dice: int
    plus: int = 0

    def __post_init__(self) -> None:
        check_whole("Movement dice", self.dice, 0, MOST_DICE)

    def formula(self, bonus: int = 0) -> str:
        plus = self.plus + bonus
        return f"{self.dice}D6{plus:+}" if plus else f"{self.dice}D6"

    def move(self, faces: Iterable[int], bonus: int = 0) -> int:
        return max(0, sum(faces) + self.plus + bonus)


@dataclass(frozen=True)
class Weapon:
    name: str
    range: float
    hits_on: int = 6
    dice_per_stand: int = 1

    def __post_init__(self) -> None:
        if not 0 <= self.range <= LONGEST:
            raise NonsenseError(f"A range must be from 0 to {LONGEST:,} inches.")
        check_whole("Dice per stand", self.dice_per_stand, 1, MOST_DICE)

    def short_by(self, distance: Fraction) -> Fraction:
        """Zero when the weapon reaches: exactly at range is in range."""
        return max(Fraction(0), distance - Fraction(self.range).limit_denominator(100_000))


@dataclass(frozen=True)
class Grade:
    name: str
    needs: int


Named = TypeVar("Named", Troop, Weapon, Grade)


@dataclass(frozen=True)
class Rulebook:
    troops: tuple[Troop, ...]
    weapons: tuple[Weapon, ...]
    grades: tuple[Grade, ...]
    arguments_per_turn: int = 1

    def troop(self, name: str) -> Troop:
        return _find(self.troops, name, "troop type")

    def weapon(self, name: str) -> Weapon:
        return _find(self.weapons, name, "weapon")

    def grade(self, name: str) -> Grade:
        return _find(self.grades, name, "grade")


def _find(items: tuple[Named, ...], name: str, kind: str) -> Named:
    for item in items:
        if item.name == name:
            return item
    raise not_in_rulebook(name, kind)


def not_in_rulebook(name: str, kind: str) -> NonsenseError:
    return NonsenseError(f"This game's rulebook has no {kind} called “{name}”.")


PRINTED = Rulebook(
    troops=(
        Troop("Civilians", 1, -1),
        Troop("Artillery", 1, -1),
        Troop("Infantry", 1),
        Troop("Cavalry", 1, +1),
        Troop("Vehicles", 2),
        Troop("Aircraft", 4),
    ),
    weapons=(
        Weapon("Hand to hand", 1),
        Weapon("Thrown or dropped", 3),
        Weapon("Bows", 6),
        Weapon("Muskets", 6),
        Weapon("Rifles", 12),
        Weapon("Smooth bore artillery", 24),
        Weapon("Machine guns", 24),
        Weapon("Rifled artillery", 48),
        Weapon("Rockets", 48),
    ),
    grades=(
        Grade("Very Strong", 2),
        Grade("Strong", 3),
        Grade("Average", 4),
        Grade("Weak", 5),
        Grade("Very Weak", 6),
        Grade("Stupid", 7),
    ),
)

# What a new unit of each type is first offered.
USUAL_WEAPONS = {
    "Civilians": "Hand to hand",
    "Artillery": "Rifled artillery",
    "Infantry": "Rifles",
    "Cavalry": "Hand to hand",
    "Vehicles": "Machine guns",
    "Aircraft": "Machine guns",
}
