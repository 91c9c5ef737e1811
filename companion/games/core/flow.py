"""The one flow: a command gives events, and events fold into the next state."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import accumulate

from companion.games.core.aftermath import aftermath
from companion.games.core.event import Event
from companion.games.core.overwriting import overwrites
from companion.games.refusals import Fact, IllegalError, Refusal, Why
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo
from companion.games.state.results import Result
from companion.rules.dice import Dice, SecretDice
from companion.rules.errors import NonsenseError

EDITED_MEANWHILE = (
    "Not saved: someone else changed this at the same moment. "
    "The form now has their change and your entries. Look it over, and save again."
)


def new_id() -> str:
    return secrets.token_hex(6)


@dataclass
class Hearing:
    """One command being decided: its dice, its new ids, and any objections to it."""

    dice: Dice = field(default_factory=SecretDice)
    allows_anyway: bool = False
    new_id: Callable[[], str] = new_id
    objections: list[Refusal] = field(default_factory=list)
    roller: str = ""  # who is named for any dice
    edited_in: Game | None = None  # as an edit's form showed it, where others may edit too
    known_to: KnownTo = None  # who may know what was waived, and who rolled
    proposal: str = ""  # the secret one that they come out with

    def keep_secret(self, proposal: str, known_to: KnownTo) -> None:
        """With two secrets in one command, only those who know both are told."""
        if known_to is not None and self.known_to is not None:
            self.known_to, self.proposal = tuple(n for n in self.known_to if n in known_to), ""
        elif known_to is not None:
            self.known_to, self.proposal = known_to, proposal

    def object(self, why: Why, **facts: Fact) -> None:
        """Note a broken rule. All of them are reported together, so none is waived unseen."""
        if (objection := Refusal(why, facts)) not in self.objections:
            self.objections.append(objection)

    def stop_at_objections(self) -> None:
        """Stop here, before any die is rolled, unless the players allow the move anyway."""
        if self.objections and not self.allows_anyway:
            raise IllegalError(self.objections)


class Command(ABC):
    def check_timely(self, game: Game) -> None:  # noqa: B027
        """Refuse it if the moment that it names has passed. Many name only a lasting thing."""

    @abstractmethod
    def decide(self, game: Game, hearing: Hearing) -> Iterable[Event]:
        """The events that follow. Raises NonsenseError, or objects through the hearing."""


@dataclass(frozen=True)
class RuleWaived(Event, tag="RuleWaived"):
    """It goes on the record of the battle numbered or, failing that, of the war's move."""

    objection: Refusal
    battle: int = 0
    move: int = 0
    known_to: KnownTo = None
    proposal: str = ""

    def apply(self, game: Game) -> Game:
        if game.war and (self.move or not (self.battle or game.battle)):
            return replace(game, war=game.war.telling(game.war.deed(self), self.move))
        if game.battle:
            return replace(game, battle=game.battle.waiving(self.objection))
        if self.battle and game.fought:  # it has just ended
            *earlier, last = game.fought
            return replace(game, fought=(*earlier, last.waiving(self.objection)))
        return game


@dataclass(frozen=True)
class RollSigned(Event, tag="RollSigned"):
    only_dice = True
    name: str
    known_to: KnownTo = None

    def apply(self, game: Game) -> Game:
        def signed(result: Result) -> Result:
            return replace(result, by=self.name) if result.number == game.shown else result

        in_battle = game.battle_result and signed(game.battle_result)
        return replace(game, results=tuple(map(signed, game.results)), battle_result=in_battle)


@dataclass(frozen=True)
class Outcome:
    events: tuple[Event, ...]
    before: tuple[Game, ...]  # each of them
    game: Game


def play(game: Game, command: Command, hearing: Hearing) -> Outcome:
    """A command that would change nothing has no events, and so leaves nothing to undo."""
    outcome = unfold(game, decided(game, command, hearing))
    if outcome.game == game:
        return Outcome((), (), game)
    if hearing.edited_in and overwrites(hearing.edited_in, game, outcome.game):
        raise NonsenseError(EDITED_MEANWHILE)
    hearing.stop_at_objections()
    if hearing.roller and outcome.game.shown > game.shown:
        outcome = unfold(game, [*outcome.events, RollSigned(hearing.roller, hearing.known_to)])
    if not hearing.objections:
        return outcome
    on_the_map = game.war and (outcome.game.war != game.war or not game.battle)
    battle = game.battle.number if game.battle and not on_the_map else 0
    move = game.the_war.chapter_in_play if on_the_map else 0
    secret = hearing.known_to, hearing.proposal
    waived = (RuleWaived(rule, battle, move, *secret) for rule in hearing.objections)
    return unfold(game, [*outcome.events, *waived])


def decided(game: Game, command: Command, hearing: Hearing) -> list[Event]:
    command.check_timely(game)
    events = list(command.decide(game, hearing))
    return [*events, *aftermath(game, fold(game, events))] if events else []


def unfold(game: Game, events: Iterable[Event]) -> Outcome:
    """Apply events that are new, keeping what each found."""
    events = tuple(events)
    *before, after = accumulate(events, lambda state, event: event.apply(state), initial=game)
    return Outcome(events, tuple(before), after)


def preview(game: Game, command: Command) -> tuple[Outcome, list[Refusal]]:
    """What it would do and which rules it would break, worked out without doing it."""
    hearing = Hearing(allows_anyway=True)
    return unfold(game, decided(game, command, hearing)), hearing.objections


def fold(game: Game, events: Iterable[Event]) -> Game:
    for event in events:
        game = event.apply(game)
    return game
