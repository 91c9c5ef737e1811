"""What the commands and the events of a debate have in common."""

from abc import abstractmethod
from dataclasses import dataclass, field, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.floor import Debate
from companion.games.state.game import Game
from companion.games.state.ids import find
from companion.games.state.knowing import KnownTo
from companion.games.state.war import War
from companion.games.war.base import WarEvent


@dataclass(frozen=True)
class FloorCommand(Command):
    """It holds only while the order that its sender saw has the floor."""

    order: str

    def check_timely(self, game: Game) -> None:
        self.debate(game)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        debate = self.debate(game)
        return [replace(self.event(game.the_war, debate), known_to=debate.known_to)]

    @abstractmethod
    def event(self, war: War, debate: Debate) -> "FloorEvent": ...

    def debate(self, game: Game) -> Debate:
        debate = game.the_war.floor
        if not debate or debate.id != self.order:
            raise ImpossibleError(Why.FLOOR_HAS_PASSED)
        return debate


@dataclass(frozen=True)
class FloorEvent(WarEvent):
    order: str
    known_to: KnownTo = field(default=None, kw_only=True)


class DebateEvent(FloorEvent):
    @abstractmethod
    def amend(self, debate: Debate) -> Debate: ...

    def change(self, war: War) -> War:
        debate = self.amend(find(war.debates, self.order, "debate"))
        return replace(war, debates=tuple(debate if d.id == debate.id else d for d in war.debates))
