"""Changes to the rules, and the rules as they stand for one player or unit."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal

from companion.rules.dice import check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import Grade, Named, Rulebook, Troop, Weapon
from companion.rules.wording import counted, figure, inches

Kind = Literal[
    "movement", "range", "hit", "dice", "grade", "arguments", "troop", "weapon", "bonus", "tag", "words"
]  # fmt: skip
Duration = Literal["this turn", "next turn", "this battle", "for good"]

DURATIONS: tuple[Duration, ...] = ("this turn", "next turn", "this battle", "for good")
WEAPON_KINDS: tuple[Kind, ...] = ("range", "hit", "dice")
ROLLS = ("movement", "hits", "saves", "arguments")
ALL_ROLLS = "all rolls"
MOST_ARGUMENTS = 9


@dataclass(frozen=True)
class Change:
    """One change. `subject` names the troop type, weapon, grade or roll, or holds the words.

    `value` is the new number; for movement it is the dice, with `plus` added to their total.
    """

    kind: Kind
    subject: str = ""
    value: float = 0
    plus: int = 0

    def __post_init__(self) -> None:
        if self.kind != "arguments" and not self.subject.strip():
            raise NonsenseError("The change needs a name or some words.")
        if self.kind in ("range", "weapon"):
            Weapon(self.subject, self.value)
            return
        if not float(self.value).is_integer():
            raise NonsenseError("Only a range can be other than a whole number.")
        match self.kind:
            case "movement" | "troop":
                Troop(self.subject, self.whole, check_modifier(self.plus))
            case "hit" | "grade":
                check_whole("The number needed", self.whole, 1, 7)
            case "dice":
                Weapon(self.subject, 0, dice_per_stand=self.whole)
            case "arguments":
                check_whole("Arguments per turn", self.whole, 0, MOST_ARGUMENTS)
            case "bonus":
                if self.subject not in (*ROLLS, ALL_ROLLS):
                    raise NonsenseError(f"There is no roll called “{self.subject}”.")
                if not check_modifier(self.whole):
                    raise NonsenseError("A bonus of 0 changes nothing.")

    @property
    def whole(self) -> int:
        return int(self.value)

    def __str__(self) -> str:
        match self.kind:
            case "movement":
                return f"{self.subject} movement {self._formula()}"
            case "troop":
                return f"New troop type {self.subject}, {self._formula()}"
            case "range":
                return f"{self.subject} {inches(self.value)}"
            case "weapon":
                return f"New weapon {self.subject}, {inches(self.value)}"
            case "hit":
                return f"{self.subject} hit on {needs_words(self.whole)}"
            case "dice":
                return f"{self.subject} roll {self.whole}D6 a stand"
            case "grade":
                return f"{self.subject} needs {needs_words(self.whole)}"
            case "arguments":
                return f"{counted(self.whole, 'argument')} per turn"
            case "bonus":
                return f"{self.whole:+} to {self.subject}"
            case "tag" | "words":
                return self.subject

    def _formula(self) -> str:
        return Troop(self.subject, self.whole, self.plus).formula()


def needs_words(needs: int) -> str:
    return f"{max(needs, 1)}+" if needs < 6 else str(needs)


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
    origin: str  # "Red, turn 1"
    battle: int = 0  # the number of the battle it was made in, 0 outside any


def amend(book: Rulebook, change: Change) -> tuple[Rulebook, str]:
    """The rulebook after a change, and the value that the change replaced, if any."""
    name = change.subject
    match change.kind:
        case "troop" | "movement":
            was = book.troop(name).formula() if change.kind == "movement" else ""
            troop = Troop(name, change.whole, change.plus)
            return replace(book, troops=_put(book.troops, troop)), was
        case "weapon":
            weapon, was = Weapon(name, change.value), ""
        case "range":
            old = book.weapon(name)
            weapon, was = replace(old, range=change.value), figure(old.range)
        case "hit":
            old = book.weapon(name)
            weapon, was = replace(old, hits_on=change.whole), needs_words(old.hits_on)
        case "dice":
            old = book.weapon(name)
            weapon, was = replace(old, dice_per_stand=change.whole), f"{old.dice_per_stand}D6"
        case "grade":
            was = needs_words(book.grade(name).needs)
            return replace(book, grades=_put(book.grades, Grade(name, change.whole))), was
        case "arguments":
            return replace(book, arguments_per_turn=change.whole), str(book.arguments_per_turn)
        case "bonus" | "tag" | "words":
            return book, ""
    return replace(book, weapons=_put(book.weapons, weapon)), was


def _put(items: tuple[Named, ...], new: Named) -> tuple[Named, ...]:
    return tuple(({item.name: item for item in items} | {new.name: new}).values())


@dataclass(frozen=True)
class Amendment:
    """An effect at work, with the value that it replaced."""

    effect: Effect
    was: str = ""

    def __str__(self) -> str:
        effect = self.effect
        whom = "" if effect.target == EVERYONE else f" for {effect.target.name}"
        was = f"was {self.was}; " if self.was else ""
        return f"{effect.change}{whom} ({was}{effect.origin})"


@dataclass(frozen=True)
class Rules:
    """The printed rulebook with the amendments that reach one target."""

    book: Rulebook
    amendments: tuple[Amendment, ...] = ()

    def bonus(self, roll: str) -> int:
        return sum(a.effect.change.whole for a in self._about(("bonus",), (roll, ALL_ROLLS)))

    def hit_needs(self, weapon: str, modifier: int = 0) -> int:
        hits_on = self.book.weapon(weapon).hits_on if weapon else 6
        return hits_on - self.bonus("hits") - modifier

    def grade_needs(self, grade: str, roll: str, modifier: int = 0) -> int:
        return self.book.grade(grade).needs - self.bonus(roll) - modifier

    @property
    def tags(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(a.effect.change.subject for a in self._about(("tag",))))

    def notes(self, *kinds: Kind, about: Iterable[str] = ()) -> tuple[str, ...]:
        return tuple(str(a) for a in self._about(kinds, tuple(about)))

    def notes_on_roll(self, roll: str, *subjects: str) -> tuple[str, ...]:
        """Whatever changed a kind of roll, for these troop types, weapons or grades."""
        kinds: dict[str, tuple[Kind, ...]] = {
            "movement": ("movement", "troop"),
            "hits": ("hit", "dice", "weapon"),
        }
        return (
            *self.notes(*kinds.get(roll, ("grade",)), about=subjects),
            *self.notes("bonus", about=(roll, ALL_ROLLS)),
        )

    def _about(self, kinds: tuple[Kind, ...], subjects: tuple[str, ...] = ()) -> list[Amendment]:
        return [
            a
            for a in self.amendments
            if a.effect.change.kind in kinds
            and (not subjects or a.effect.change.subject in subjects)
        ]


def rules_for(printed: Rulebook, effects: Iterable[Effect], target: Target = EVERYONE) -> Rules:
    """Bonuses add up, and a later rewrite replaces an earlier one."""
    book = printed
    amendments: dict[object, Amendment] = {}
    for effect in effects:
        if effect.duration == "next turn" or not effect.target.covers(target):
            continue
        try:
            book, was = amend(book, effect.change)
        except NonsenseError:
            continue  # its weapon or troop type has since been repealed
        slot = (effect.change.kind, effect.change.subject) if was else effect.id
        amendments[slot] = Amendment(effect, was)
    return Rules(book, tuple(amendments.values()))
