"""What the commands and the events of a battle have in common."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

from companion.games.core.event import Event
from companion.games.core.flow import Command
from companion.games.state.battle import Battle, Go, Span
from companion.games.state.game import Game


@dataclass(frozen=True)
class BattleCommand(Command):
    """It names the go that its sender saw, and holds for as much of that as its `span`."""

    span: ClassVar[Span] = "battle"
    go: Go

    def check_timely(self, game: Game) -> None:
        game.check_still(self.go, self.span)


class BattleEvent(Event):
    """A change to the current battle alone."""

    @abstractmethod
    def change(self, battle: Battle) -> Battle: ...

    def apply(self, game: Game) -> Game:
        return replace(game, battle=self.change(game.the_battle).check())
