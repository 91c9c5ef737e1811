"""A result as the table sees it: a headline, the dice, and why."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.amendments import needs_words
from companion.rules.dice import Throw

Area = Literal["move", "fight", "save", "argument", "proposal", "preparation"]


@dataclass(frozen=True)
class DiceRow:
    faces: tuple[int, ...]
    needs: int | None = None
    label: str = ""


@dataclass(frozen=True)
class Result:
    area: Area
    headline: str
    detail: str = ""
    rows: tuple[DiceRow, ...] = ()
    notes: tuple[str, ...] = ()
    real: bool = False
    number: int = 0  # counts the game's results, so that a repeat is seen to be new

    def __str__(self) -> str:
        labels = ", ".join(row.label for row in self.rows if row.label)
        faces = " ".join(str(face) for row in self.rows for face in row.faces)
        parts = [labels, self.detail, faces and f"rolled {faces}", "real dice" * self.real]
        about = "; ".join(part for part in parts if part)
        return f"{self.headline} ({about})" if about else self.headline


def rows_of(throw: Throw | None) -> tuple[DiceRow, ...]:
    return (DiceRow(throw.faces, throw.needs),) if throw and throw.faces else ()


def with_modifier(modifier: int) -> str:
    return f"with a {modifier:+} modifier" if modifier else ""


def needing(throw: Throw, modifier: int) -> str:
    return f"needing {needs_words(throw.needs)} {with_modifier(modifier)}".rstrip()
