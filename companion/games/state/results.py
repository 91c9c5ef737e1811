"""A roll that stays on display."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from companion.games.core.event import Event
    from companion.games.state.game import Game

Area = Literal["move", "fight", "save", "argument", "proposal", "preparation"]


@dataclass(frozen=True)
class Result:
    area: Area
    roll: "Event"
    number: int  # counts the game's results, so that a repeat is seen to be new
    before: "Game" = field(compare=False, repr=False)  # for its names and rules as they were
    earlier: tuple["Event", ...] = field(default=(), compare=False, repr=False)  # of its area
    by: str = ""  # whose phone rolled it, at a live table


@dataclass(frozen=True)
class Volley:
    """The last one fired on the Dice tab."""

    id: str = ""
    hits: int = 0  # that await saves
    lost: int = 0  # stands, to those already rolled
