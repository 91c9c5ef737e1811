"""A game's line in the list of games, kept so that listing opens no journal."""

from dataclasses import dataclass

from companion.games.state.game import Game, GameKind
from companion.words.progress import progress

DAY = 86_400


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    kind: GameKind
    progress: str
    day: int  # when it was last played; by the day, so that few actions rewrite the card

    @staticmethod
    def of(game_id: str, game: Game, at: int) -> "Card":
        return Card(game_id, game.name, game.kind, progress(game), at // DAY)
