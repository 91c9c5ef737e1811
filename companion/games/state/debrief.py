"""The discussion after a game. Once it has begun, nothing is secret."""

from dataclasses import dataclass
from typing import Literal

Met = Literal["met", "partly met", "not met"]
AIMS = -1  # the page after the last move


@dataclass(frozen=True)
class AimVerdict:
    """An actor's own word. It keeps the aim's words, so it never passes to an aim set later."""

    nation: str
    aim: str  # none for an actor that was given no aims
    met: Met
    why: str = ""

    @property
    def id(self) -> tuple[str, str]:
        return self.nation, self.aim


@dataclass(frozen=True)
class Debrief:
    move: int  # in which it began
    showing: int | None = 0  # on every screen: a move, 0 for the start, AIMS, or None if put away
    verdicts: tuple[AimVerdict, ...] = ()

    def verdict(self, nation: str, aim: str) -> AimVerdict | None:
        return next((v for v in self.verdicts if v.id == (nation, aim)), None)
