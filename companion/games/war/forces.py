"""Nations, their armies and navies, and the places they stand in."""

from dataclasses import dataclass

from companion.rules.armies import RESTS_NEEDED, army_class, describe_army


@dataclass(frozen=True)
class Nation:
    id: str
    name: str
    side: str  # none while it is neutral
    max_cards: int = 20
    aims: str = ""
    stand_ins: tuple[str, ...] = ()  # which of its figures are ours, not the author's
    ink: int = 0  # which colour it is drawn in


@dataclass(frozen=True)
class Place:
    """A province or a sea. `borders` are of its own kind, and `seas` are a province's coasts."""

    id: str
    name: str
    is_sea: bool = False
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()


@dataclass(frozen=True)
class Strait:
    name: str
    between: tuple[str, ...]
    closed_to: tuple[str, ...]


@dataclass(frozen=True)
class Army:
    """Men, being halted and rests taken are three separate facts. Moves count from 1."""

    id: str
    nation: str
    name: str
    men: int
    place: str
    halted: bool = False
    rests: int = 0
    hurt_in: int = 0
    rested_in: int = 0
    marched_in: int = 0
    marches_from: int = 0

    def __post_init__(self) -> None:
        army_class(self.men)

    @property
    def strength(self) -> str:
        return f"{describe_army(self.men)}, {self.men:,} {'man' if self.men == 1 else 'men'}"

    def readiness(self, move: int) -> str:
        if self.halted:
            return f"Halted: rested {self.rests} of {RESTS_NEEDED}"
        if self.marches_from > move:
            return f"Marches from move {self.marches_from}"
        return "Has marched this move" if self.marched_in == move else "Free to march"

    def status(self, move: int) -> str:
        return f"{self.strength}. {self.readiness(move)}."


@dataclass(frozen=True)
class Navy:
    id: str
    nation: str
    name: str
    place: str
    marched_in: int = 0

    def status(self, move: int) -> str:
        return "Has sailed this move." if self.marched_in == move else "Free to sail."


Force = Army | Navy


def army_name(number: int) -> str:
    ending = (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending} Army"
