"""The one flow: a command gives events, and events fold into the next state."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import ClassVar

from companion.games.state import Game
from companion.rules.dice import Dice, SecretDice
from companion.rules.errors import IllegalError
from companion.rules.wording import sentence


def new_id() -> str:
    return secrets.token_hex(6)


class Event(ABC):
    """A fact. It is stored under its class name, so neither that nor a field is ever renamed."""

    types: ClassVar[dict[str, type["Event"]]] = {}
    only_dice: ClassVar[bool] = False  # changes nothing but the result on screen

    def __init_subclass__(cls) -> None:
        Event.types[cls.__name__] = cls

    @abstractmethod
    def apply(self, game: Game) -> Game:
        """The game after this. Never rolls and never judges."""

    @abstractmethod
    def tell(self, game: Game) -> str:
        """The line for the log, given the game before this. May be empty."""


@dataclass
class Table:
    """All that a command takes from outside the game: dice, ids, and the players' say-so."""

    dice: Dice = field(default_factory=SecretDice)
    allows_anyway: bool = False
    new_id: Callable[[], str] = new_id
    objections: list[str] = field(default_factory=list)

    def object(self, rule: str) -> None:
        """Note a broken rule. All of them are reported together, so none is waived unseen."""
        if rule not in self.objections:
            self.objections.append(rule)

    def hear_objections(self) -> None:
        """Stop here, before any die is rolled, unless the table allows the move anyway."""
        if self.objections and not self.allows_anyway:
            raise IllegalError(" ".join(self.objections))


class Command(ABC):
    @abstractmethod
    def decide(self, game: Game, table: Table) -> Iterable[Event]:
        """The events that follow. Raises NonsenseError, or objects through the table."""


@dataclass(frozen=True)
class RuleWaived(Event):
    rule: str

    def apply(self, game: Game) -> Game:
        return game

    def tell(self, game: Game) -> str:
        return f"Allowed anyway: {self.rule}"


@dataclass(frozen=True)
class Outcome:
    events: tuple[Event, ...]
    game: Game
    text: str


def play(game: Game, command: Command, table: Table) -> Outcome:
    events = list(command.decide(game, table))
    table.hear_objections()
    return unfold(game, [*events, *map(RuleWaived, table.objections)])


def unfold(game: Game, events: Iterable[Event]) -> Outcome:
    """Apply events that are new, and put them into words."""
    events = tuple(events)
    lines = []
    for event in events:
        lines.append(event.tell(game))
        game = event.apply(game)
    return Outcome(events, game, " ".join(sentence(line) for line in lines if line))


def fold(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = event.apply(game)
    return game
