"""Opening and naming a game."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, Outcome, play, unfold
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game, GameKind, Lapsed, Tally
from companion.games.state.results import Area, Result, Volley
from companion.games.state.war import War
from companion.rules.amendments import Effect
from companion.rules.reading import read_name
from companion.rules.rulebook import PRINTED, Rulebook

QUICK_PLAY = "Quick play"


@dataclass(frozen=True)
class GameOpened(Event, tag="GameOpened"):
    """Holds the game's own copy of the rulebook and scenario, so no later release alters them."""

    name: str
    kind: GameKind
    rulebook: Rulebook
    war: War | None = None

    def apply(self, game: Game) -> Game:
        if (self.kind == "war") != (self.war is not None):
            raise ImpossibleError(Why.WAR_WITHOUT_NATIONS)
        if self.war:
            self.war.check()
        return Game(self.name, self.kind, self.rulebook, war=self.war)


def open_game(name: str, kind: GameKind, war: War | None = None) -> GameOpened:
    return GameOpened(read_name(name), kind, PRINTED, war)


def begin(opening: GameOpened, *commands: Command) -> list[Outcome]:
    outcomes = [unfold(Game(), [opening])]
    for command in commands:
        outcomes.append(play(outcomes[-1].game, command, Hearing()))
    return outcomes


def quick_play() -> Outcome:
    return begin(open_game(QUICK_PLAY, "quick"))[0]


@dataclass(frozen=True)
class WrittenLine:
    """A line of the log that holds a player's own words, or a change to the rules."""

    at: int
    text: str
    stands: bool


@dataclass(frozen=True)
class KeptResult:
    """A result, with as much of the game that it found as its words need."""

    area: Area
    roll: Event
    number: int
    effects: tuple[Effect, ...]
    volley: Volley
    by: str = ""


@dataclass(frozen=True)
class OldRollsDropped(Event, tag="OldRollsDropped"):
    """What Quick play keeps of the entries that it lets go."""

    tally: Tally
    effects: tuple[Effect, ...]
    shown: int
    lapsed: tuple[Lapsed, ...] = ()
    results: tuple[KeptResult, ...] = ()
    volley: Volley = field(default_factory=Volley)
    written: tuple[WrittenLine, ...] = ()

    @staticmethod
    def keeping(game: Game, written: Iterable[WrittenLine]) -> "OldRollsDropped":
        results = tuple(
            KeptResult(r.area, r.roll, r.number, r.before.effects, r.before.volley, r.by)
            for r in game.results
        )
        return OldRollsDropped(
            game.tally, game.effects, game.shown, game.lapsed, results, game.volley, tuple(written)
        )

    def apply(self, game: Game) -> Game:
        results = tuple(
            Result(
                r.area, r.roll, r.number, replace(game, effects=r.effects, volley=r.volley), by=r.by
            )
            for r in self.results
        )
        game = replace(game, tally=self.tally, shown=self.shown, volley=self.volley)
        return replace(game, effects=self.effects, lapsed=self.lapsed, results=results)


@dataclass(frozen=True)
class RenameGame(Command):
    name: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if game.kind == "quick" and game.name == QUICK_PLAY:
            raise ImpossibleError(Why.QUICK_PLAY_NAME)
        name = read_name(self.name)
        return [GameRenamed(name)] if name != game.name else []


@dataclass(frozen=True)
class GameRenamed(Event, tag="GameRenamed"):
    name: str
    to_differ: bool = False  # by the app, from another game on this phone

    def apply(self, game: Game) -> Game:
        return replace(game, name=self.name)
