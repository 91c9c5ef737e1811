"""What an order would do, worked out without doing it."""

from dataclasses import dataclass

from companion.games.flow import Command, Table, decided, unfold
from companion.games.state import Game


@dataclass(frozen=True)
class Preview:
    text: str = ""
    objections: tuple[str, ...] = ()


def preview(game: Game, order: Command) -> Preview:
    table = Table(allows_anyway=True)
    lines = []
    for event in decided(game, order, table):
        outcome = unfold(game, [event])
        game = outcome.game
        lines.append(outcome.text)
    return Preview("\n".join(filter(None, lines)), tuple(table.objections))
