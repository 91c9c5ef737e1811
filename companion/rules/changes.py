"""The eleven kinds of change to the rules, and the flat form in which they are written down."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal, NamedTuple

from companion.rules.dice import check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import Troop, Weapon

ROLLS = ("movement", "hits", "saves", "arguments")
ALL_ROLLS = "all rolls"
MOST_ARGUMENTS = 9


@dataclass(frozen=True)
class Movement:
    troop: str
    dice: int
    plus: int = 0


@dataclass(frozen=True)
class NewTroop:
    troop: str
    dice: int
    plus: int = 0


@dataclass(frozen=True)
class Range:
    weapon: str
    inches: float


@dataclass(frozen=True)
class NewWeapon:
    weapon: str
    inches: float


@dataclass(frozen=True)
class HitNumber:
    weapon: str
    needs: int


@dataclass(frozen=True)
class Shots:
    weapon: str
    dice: int


@dataclass(frozen=True)
class GradeTarget:
    grade: str
    needs: int


@dataclass(frozen=True)
class ArgumentsPerTurn:
    count: int


@dataclass(frozen=True)
class Bonus:
    roll: str
    amount: int


@dataclass(frozen=True)
class Tag:
    name: str


@dataclass(frozen=True)
class InWords:
    words: str


WeaponChange = Range | HitNumber | Shots
Change = (
    Movement | NewTroop | WeaponChange | NewWeapon | GradeTarget | ArgumentsPerTurn | Bonus | Tag | InWords
)  # fmt: skip

# These names are in stored games, shared rules and routes.
Kind = Literal[
    "movement", "range", "hit", "dice", "grade", "arguments", "troop", "weapon", "bonus", "tag", "words"
]  # fmt: skip
_KINDS: dict[type[Change], Kind] = {
    Movement: "movement", NewTroop: "troop", Range: "range", NewWeapon: "weapon", HitNumber: "hit",
    Shots: "dice", GradeTarget: "grade", ArgumentsPerTurn: "arguments", Bonus: "bonus", Tag: "tag",
    InWords: "words",
}  # fmt: skip
_CLASSES: dict[Kind, Callable[..., Change]] = {kind: made for made, kind in _KINDS.items()}
WEAPON_KINDS: tuple[Kind, ...] = ("range", "hit", "dice")


class FlatChange(NamedTuple):
    kind: Kind
    subject: str = ""
    value: float = 0
    plus: int = 0


def flattened(change: Change) -> FlatChange:
    if isinstance(change, ArgumentsPerTurn):
        return FlatChange("arguments", "", change.count)
    return FlatChange(_KINDS[type(change)], *vars(change).values())


def subject_of(change: Change) -> str:
    """The troop type, weapon, grade or roll that it is about, or its words."""
    return flattened(change).subject


def change_from(kind: Kind, subject: str = "", value: float = 0, plus: int = 0) -> Change:
    made = _CLASSES[kind]
    if kind in ("range", "weapon"):
        return made(subject, value)
    if not float(value).is_integer():
        raise NonsenseError("Only a range can be other than a whole number.")
    if kind == "arguments":
        return made(int(value))
    if kind in ("movement", "troop"):
        return made(subject, int(value), plus)
    return made(subject) if kind in ("tag", "words") else made(subject, int(value))


def check_change(change: Change) -> Change:
    if not isinstance(change, ArgumentsPerTurn) and not subject_of(change).strip():
        raise NonsenseError("The change needs a name or some words.")
    match change:
        case Range(name, inches) | NewWeapon(name, inches):
            Weapon(name, inches)
        case Movement(name, dice, plus) | NewTroop(name, dice, plus):
            Troop(name, dice, check_modifier(plus))
        case HitNumber(_, needs) | GradeTarget(_, needs):
            check_whole("The number needed", needs, 1, 7)
        case Shots(name, dice):
            Weapon(name, 0, dice_per_stand=dice)
        case ArgumentsPerTurn(count):
            check_whole("Arguments per turn", count, 0, MOST_ARGUMENTS)
        case Bonus(roll, amount):
            if roll not in (*ROLLS, ALL_ROLLS):
                raise NonsenseError(f"There is no roll called “{roll}”.")
            if not check_modifier(amount):
                raise NonsenseError("A bonus of 0 changes nothing.")
    return change
