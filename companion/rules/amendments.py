"""Changes to the rules, and the rules as they stand for one player or unit."""

from collections import Counter
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from companion.rules.dice import check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.rulebook import Grade, Named, Rulebook, Troop, Weapon, not_in_rulebook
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
OPPOSITE_TAGS = {"hidden": "spotted", "spotted": "hidden"}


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
        is_tag = self.change.kind == "tag" and not self.is_asleep
        return self.change.subject.casefold() if is_tag else ""

    def __str__(self) -> str:
        return str(self.change) + ("" if self.target == EVERYONE else f" for {self.target.name}")


class _Rewriting:
    """A rulebook while changes are made to it, each at the same cost however long it is."""

    def __init__(self, book: Rulebook) -> None:
        self._troops = {troop.name: troop for troop in book.troops}
        self._weapons = {weapon.name: weapon for weapon in book.weapons}
        self._grades = {grade.name: grade for grade in book.grades}
        self._arguments = book.arguments_per_turn

    def make(self, change: Change) -> str:
        """Returns the value that the change replaced, if any."""
        name, was = change.subject, ""
        match change.kind:
            case "troop":
                self._troops[name] = Troop(name, change.whole, change.plus)
            case "movement":
                was = _named(self._troops, name, "troop type").formula()
                self._troops[name] = Troop(name, change.whole, change.plus)
            case "weapon":
                self._weapons[name] = Weapon(name, change.value)
            case "range":
                old = _named(self._weapons, name, "weapon")
                self._weapons[name], was = replace(old, range=change.value), figure(old.range)
            case "hit":
                old = _named(self._weapons, name, "weapon")
                self._weapons[name] = replace(old, hits_on=change.whole)
                was = needs_words(old.hits_on)
            case "dice":
                old = _named(self._weapons, name, "weapon")
                self._weapons[name] = replace(old, dice_per_stand=change.whole)
                was = f"{old.dice_per_stand}D6"
            case "grade":
                was = needs_words(_named(self._grades, name, "grade").needs)
                self._grades[name] = Grade(name, change.whole)
            case "arguments":
                self._arguments, was = change.whole, str(self._arguments)
        return was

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


def amend(book: Rulebook, change: Change) -> tuple[Rulebook, str]:
    """The rulebook after a change, and the value that the change replaced, if any."""
    rewriting = _Rewriting(book)
    was = rewriting.make(change)
    return rewriting.finished(), was


@dataclass(frozen=True)
class Amendment:
    """An effect at work, with the value that it replaced."""

    effect: Effect
    was: str = ""

    def __str__(self) -> str:
        was = f"was {self.was}; " if self.was else ""
        return f"{self.effect} ({was}{self.effect.origin})"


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
        for amendment in self._about(("bonus",)):
            bonuses[amendment.effect.change.subject] += amendment.effect.change.whole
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
        for effect in (amendment.effect for amendment in self._about(("tag",))):
            tags.pop(OPPOSITE_TAGS.get(effect.tag, ""), None)
            tags[effect.tag] = effect.change.subject
        return tuple(tags.values())

    def amended(self, *kinds: Kind) -> set[str]:
        """The troop types, weapons or grades that changes of these kinds have touched."""
        return {amendment.effect.change.subject for amendment in self._about(kinds)}

    def notes(self, *kinds: Kind, about: Iterable[str] = ()) -> tuple[str, ...]:
        return tuple(str(a) for a in self._about(kinds, set(about)))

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

    def _about(self, kinds: tuple[Kind, ...], subjects: Container[str] = ()) -> list[Amendment]:
        return [
            a
            for a in self.amendments
            if a.effect.change.kind in kinds
            and (not subjects or a.effect.change.subject in subjects)
        ]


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
            slot = (effect.change.kind, effect.change.subject) if was else effect.id
            amendments[slot] = Amendment(effect, was)
    return Rules(book.finished(), tuple(amendments.values()), frozenset(idle))
