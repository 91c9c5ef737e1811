"""What the commands and the events of a war have in common."""

from abc import abstractmethod
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.war import War


@dataclass(frozen=True)
class MoveCommand(Command):
    """It holds only in the move that its sender saw."""

    move: int

    def check_timely(self, game: Game) -> None:
        if (move := game.the_war.move) != self.move:
            raise ImpossibleError(Why.MOVE_HAS_ENDED, meant=self.move, move=move)


class WarEvent(Event):
    """A change to the war alone."""

    @abstractmethod
    def change(self, war: War) -> War: ...

    def apply(self, game: Game) -> Game:
        return replace(game, war=self.change(game.the_war))


class WarDeed(WarEvent):
    """A change that belongs in the war's story."""

    def apply(self, game: Game) -> Game:
        war = game.the_war.begun()
        return replace(game, war=self.change(war).telling(war.deed(self)))


class WarEdit(WarEvent):
    """Before the first deed it is set-up. After that it belongs in the story too."""

    @property
    def is_play(self) -> bool:
        """Then it is never set-up, and may be the first deed."""
        return False

    def apply(self, game: Game) -> Game:
        war = game.the_war.begun() if self.is_play else game.the_war
        changed = self.change(war)
        return replace(game, war=changed.telling(war.deed(self)) if war.chapters else changed)
