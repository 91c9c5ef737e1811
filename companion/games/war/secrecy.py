"""The one filter: a game as one seat may know it. `state/knowing.py` has how a thing says who knows it."""

from companion.games.state.game import Game
from companion.games.state.knowing import UMPIRE_SEAT, WATCHING, Sight, with_parts
from companion.games.state.war import War


def sight_of(seat: str, war: War) -> Sight:
    return Sight(seat, war.move, war.debrief is not None)


def seen_by(seat: str, game: Game) -> Game:
    if seat == UMPIRE_SEAT or game.war is None:
        return game
    sight = sight_of(seat, game.war)
    return with_parts(game, lambda part: part.seen(sight))


def seen_by_all(game: Game) -> Game:
    return seen_by(WATCHING, game)
