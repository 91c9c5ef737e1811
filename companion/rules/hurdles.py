"""What the dice must clear for a proposal to succeed."""

from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Literal

from companion.rules.dice import FACES
from companion.rules.errors import check_whole


@dataclass(frozen=True)
class Hurdle:
    dice: int
    needs: int
    plus: int = 0
    keep: Literal["all", "higher", "lower"] = "all"
    great: int | None = None  # a score of this or more is a great success
    bad: int | None = None  # and of this or less a bad failure
    doubles: bool = False  # invite an outside event

    def __post_init__(self) -> None:
        check_whole("The number of dice", self.dice, 1, 4)

    def score(self, faces: tuple[int, ...]) -> int:
        if self.keep == "all":
            return sum(faces) + self.plus
        return (max(faces) if self.keep == "higher" else min(faces)) + self.plus

    @property
    def chance(self) -> Fraction:
        rolls = product(FACES, repeat=self.dice)
        return Fraction(sum(self.score(faces) >= self.needs for faces in rolls), 6**self.dice)
