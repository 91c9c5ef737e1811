"""What the app does at once, when a player's step leaves it something to settle."""

from dataclasses import dataclass

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, decided, fold
from companion.games.state.game import Game
from companion.opponent.commands import SettleForOthers


@dataclass(frozen=True)
class ThenSettle(Command):
    """A verdict or a battle's losses, and the app's answer to it, as one step to undo."""

    command: Command

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        events = decided(game, self.command, hearing)
        hearing.stop_at_objections()
        after = fold(game, events)
        return [*events, *decided(after, SettleForOthers(after.the_war.move), hearing)]
