"""Opening and naming a game."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.results import Result
from companion.games.state import Game, GameKind, Lapsed, Tally
from companion.games.war.state import War
from companion.rules.amendments import Effect
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.rules.rulebook import PRINTED, Rulebook

QUICK_PLAY = "Quick play"


@dataclass(frozen=True)
class GameOpened(Event):
    """Holds the game's own copy of the rulebook and scenario, so no later release alters them."""

    name: str
    kind: GameKind
    rulebook: Rulebook
    war: War | None = None

    def apply(self, game: Game) -> Game:
        if (self.kind == "war") != (self.war is not None):
            raise NonsenseError("A war, and only a war, opens with its nations.")
        if self.war:
            self.war.check()
        return Game(self.name, self.kind, self.rulebook, war=self.war)

    def tell(self, game: Game) -> str:
        return f"A new game: {self.name}"


def open_game(name: str, kind: GameKind, war: War | None = None) -> GameOpened:
    return GameOpened(read_name(name), kind, PRINTED, war)


@dataclass(frozen=True)
class WrittenLine:
    """A line of the log that holds a player's own words, or a change to the rules."""

    at: int
    text: str
    stands: bool


@dataclass(frozen=True)
class OldRollsDropped(Event):
    """What Quick play keeps of the entries that it lets go."""

    tally: Tally
    effects: tuple[Effect, ...]
    shown: int
    lapsed: tuple[Lapsed, ...] = ()
    results: tuple[Result, ...] = ()
    hits: int = 0
    lost_to_hits: int = 0
    volley: str = ""
    written: tuple[WrittenLine, ...] = ()

    @staticmethod
    def keeping(game: Game, written: Iterable[WrittenLine]) -> "OldRollsDropped":
        return OldRollsDropped(
            game.tally,
            game.effects,
            game.shown,
            game.lapsed,
            game.results,
            game.hits,
            game.lost_to_hits,
            game.volley,
            tuple(written),
        )

    def apply(self, game: Game) -> Game:
        return replace(
            game,
            tally=self.tally,
            effects=self.effects,
            shown=self.shown,
            lapsed=self.lapsed,
            results=self.results,
            hits=self.hits,
            lost_to_hits=self.lost_to_hits,
            volley=self.volley,
        )

    def tell(self, game: Game) -> str:
        return "Older rolls are not kept"


@dataclass(frozen=True)
class RenameGame(Command):
    name: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        if game.kind == "quick" and game.name == QUICK_PLAY:
            raise NonsenseError("Quick play keeps its name.")
        name = read_name(self.name)
        return [GameRenamed(name)] if name != game.name else []


@dataclass(frozen=True)
class GameRenamed(Event):
    name: str
    to_differ: bool = False  # by the app, from another game on this phone

    def apply(self, game: Game) -> Game:
        return replace(game, name=self.name)

    def tell(self, game: Game) -> str:
        return f"{game.name} is renamed {self.name}"
