"""What an order would do, worked out without doing it."""

from dataclasses import dataclass

from companion.games.flow import Command, Table, unfold
from companion.games.state import Game


@dataclass(frozen=True)
class Preview:
    text: str = ""
    objections: tuple[str, ...] = ()


def preview(game: Game, order: Command) -> Preview:
    table = Table(allows_anyway=True)
    return Preview(unfold(game, order.decide(game, table)).text, tuple(table.objections))
