"""The one flow: a command gives events, and events fold into the next state."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace

from companion.games.aftermath import aftermath
from companion.games.event import Event as Event
from companion.games.state import Game
from companion.rules.dice import Dice, SecretDice
from companion.rules.errors import IllegalError
from companion.rules.wording import sentence


def new_id() -> str:
    return secrets.token_hex(6)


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
    """It goes on the record of the battle numbered or, failing that, of the war's move."""

    rule: str
    battle: int = 0
    move: int = 0

    def apply(self, game: Game) -> Game:
        line = self.tell(game)
        if game.war and (self.move or not (self.battle or game.battle)):
            return replace(game, war=game.war.telling(line, self.move))
        if game.battle:
            return replace(game, battle=game.battle.waiving(line))
        if self.battle and game.fought:  # it has just ended
            return replace(game, fought=(*game.fought[:-1], game.fought[-1].waiving(line)))
        return game

    def tell(self, game: Game) -> str:
        return f"Allowed anyway: {self.rule}"


@dataclass(frozen=True)
class Outcome:
    events: tuple[Event, ...]
    game: Game
    text: str


def play(game: Game, command: Command, table: Table) -> Outcome:
    """A command that would change nothing has no events, and so leaves nothing to undo."""
    outcome = unfold(game, decided(game, command, table))
    if outcome.game == game:
        return Outcome((), game, "")
    table.hear_objections()
    if not table.objections:
        return outcome
    on_the_map = game.war and (outcome.game.war != game.war or not game.battle)
    battle = game.battle.number if game.battle and not on_the_map else 0
    move = game.the_war.chapter_in_play if on_the_map else 0
    waived = (RuleWaived(rule, battle, move) for rule in table.objections)
    return unfold(game, [*outcome.events, *waived])


def decided(game: Game, command: Command, table: Table) -> list[Event]:
    events = list(command.decide(game, table))
    return [*events, *aftermath(fold(game, events))] if events else []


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
