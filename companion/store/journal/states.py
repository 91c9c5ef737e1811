"""The game after any command: remembered, or replayed from the nearest state that is."""

from collections import deque
from collections.abc import Iterable

from companion.games.state.game import Game
from companion.store.aside import aside
from companion.store.errors import DamagedError
from companion.store.format.entries import Entry
from companion.store.journal.checkpoint import Checkpoint
from companion.store.journal.pages import PAGE, Pages

AT_HAND = 32  # commands: the log's first page, and the first undos after a launch
STATES_KEPT = 2 * PAGE


def _replayed(game: Game, entries: Iterable[tuple[int, Entry]]) -> Iterable[tuple[int, Game]]:
    for number, entry in entries:
        game = entry.after(game)
        yield number, game


class States:
    def __init__(self, pages: Pages, checkpoint: Checkpoint) -> None:
        self.checkpoint_due = False
        self._pages, self._checkpoint = pages, checkpoint
        self._known: dict[int, Game] = {}

    async def after(self, command: int) -> Game:
        to_replay: list[tuple[int, Entry]] = []
        game = self._known.get(command)
        checkpoint = {} if game else await self._checkpoint.read()
        while game is None and command:
            entry = await self._pages.entry(command)
            if entry.kind != "do":
                raise DamagedError(f"Entry {command} of the journal is out of order.")
            if game := self._checkpoint.state(checkpoint, entry.id):
                self.remember(command, game)
            else:
                to_replay.append((command, entry))
                command = entry.ref
                game = self._known.get(command)
        game = game or Game()
        is_long = len(to_replay) > PAGE + AT_HAND
        replayed = _replayed(game, reversed(to_replay))
        if is_long:
            replayed = await aside("Replaying the game", deque, replayed, STATES_KEPT)
        for number, game in replayed:
            self.remember(number, game)
        self.checkpoint_due |= is_long
        return game

    def remember(self, command: int, game: Game) -> None:
        self._known.pop(command, None)
        self._known[command] = game
        if len(self._known) > STATES_KEPT:
            del self._known[next(iter(self._known))]

    async def save_checkpoint(self, command: int) -> None:
        for _ in range(AT_HAND):
            command = (await self._pages.entry(command)).ref or command
        await self._checkpoint.save(
            (await self._pages.entry(command)).id, await self.after(command)
        )
        self.checkpoint_due = False
