"""A roll that stays on display."""

from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, Literal

from companion.games.state.knowing import Secretive, Sight

if TYPE_CHECKING:
    from companion.games.core.event import Event
    from companion.games.state.game import Game

Area = Literal["move", "fight", "save", "argument", "proposal", "preparation"]


@dataclass(frozen=True)
class Result(Secretive):
    area: Area
    roll: "Event"
    number: int  # counts the game's results, so that a repeat is seen to be new
    before: "Game" = field(compare=False, repr=False)  # for its names and rules as they were
    earlier: tuple["Event", ...] = field(default=(), compare=False, repr=False)  # of its area
    by: str = ""  # whose phone rolled it, at a live table

    def seen(self, sight: Sight) -> "Result | None":
        if self.roll.seen(sight) is not self.roll:
            return None
        earlier = tuple(roll for roll in self.earlier if roll.seen(sight) is roll)
        return self if len(earlier) == len(self.earlier) else replace(self, earlier=earlier)


@dataclass(frozen=True)
class Volley:
    """The last one fired on the Dice tab."""

    id: str = ""
    hits: int = 0  # that await saves
    lost: int = 0  # stands, to those already rolled
