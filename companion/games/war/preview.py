"""What an order would do, worked out without doing it."""

from dataclasses import dataclass

from companion.games.flow import Command, Table, unfold
from companion.games.state import Game
from companion.rules.errors import NonsenseError


@dataclass(frozen=True)
class Preview:
    text: str = ""
    objections: tuple[str, ...] = ()
    nonsense: str = ""


def preview(game: Game, order: Command) -> Preview:
    table = Table(allows_anyway=True)
    try:
        return Preview(unfold(game, order.decide(game, table)).text, tuple(table.objections))
    except NonsenseError as error:
        return Preview(nonsense=str(error))
