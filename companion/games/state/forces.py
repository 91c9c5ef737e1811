"""Nations, their armies and navies, and the places they stand in."""

from dataclasses import dataclass, replace

from companion.games.state.knowing import Secretive, Sight


@dataclass(frozen=True)
class Nation(Secretive):
    id: str
    name: str
    side: str  # none while it is neutral
    max_cards: int = 20
    aims: str = ""
    stand_ins: tuple[str, ...] = ()  # which of its figures are ours, not the author's
    ink: int = 0  # which colour it is drawn in
    briefing: str = ""  # as secret as its aims
    wants: tuple[str, ...] = ()  # places, for when the app plays it; secret too

    @property
    def has_secrets(self) -> bool:
        return bool(self.aims or self.briefing or self.wants)

    def seen(self, sight: Sight) -> "Nation":
        hidden = self.has_secrets and not sight.runs_on((self.id,))
        return replace(self, aims="", briefing="", wants=()) if hidden else self


@dataclass(frozen=True)
class Place:
    """A province or a sea. `borders` are of its own kind, and `seas` are a province's coasts."""

    id: str
    name: str
    is_sea: bool = False
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()
    at: tuple[int, int] | None = None  # on a diagram or a picture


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
    full: int = 0  # with no classes, the men that it had before its losses


@dataclass(frozen=True)
class Navy:
    id: str
    nation: str
    name: str
    place: str
    marched_in: int = 0


Force = Army | Navy


def army_name(number: int) -> str:
    ending = (
        "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{ending} Army"
