"""Units as a list gives them, before they are in any battle."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ListedUnit:
    name: str
    troop: str
    weapon: str
    stands: int


@dataclass(frozen=True)
class Roster:
    name: str
    units: tuple[ListedUnit, ...]
