"""One game in play: its journal, the queue through which it changes, and who is watching."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from companion.games.core.flow import Command, Hearing, Outcome, play, unfold
from companion.games.state.game import Game
from companion.games.state.knowing import DEBRIEFED, UMPIRE_SEAT
from companion.games.war.secrecy import View
from companion.store.errors import DamagedError, RefusedError, StaleError
from companion.store.exchange.backup import SavedGame
from companion.store.format.entries import Entry
from companion.store.journal.journal import Journal, checked
from companion.store.library import Library
from companion.words.distances import Measure
from companion.words.log.lines import MEASURED, told


class LogLine(NamedTuple):
    at: int
    text: str
    stands: bool  # or has been undone


class Warrant(NamedTuple):
    """Whose a request is, and a check that it may be made, run when its turn in the queue comes."""

    seat: str = ""
    check: Callable[[], None] = lambda: None
    is_long: bool = False  # so a host decides it in a thread, and its other tables play on


EVERY_SEAT = Warrant()


class Table:
    def __init__(self, library: Library, journal: Journal) -> None:
        self.journal = journal
        self.unsaved: Game | None = None  # the game with dice that could not be stored
        self.disk_fault = ""  # why the last step could not be stored
        self.watchers: list[Callable[[], None]] = []
        self._library = library
        self._views: dict[str, View] = {}  # one for all the phones at a seat
        self._queue = asyncio.Lock()

    @property
    def id(self) -> str:
        return self.journal.id

    @property
    def game(self) -> Game:
        return self.unsaved or self.journal.game

    def seen_by(self, seat: str) -> Game:
        if seat not in self._views:
            self._views[seat] = View(seat)
        return self._views[seat].of(self.game)

    @property
    def can_undo(self) -> bool:
        return self.journal.can_undo or bool(self.unsaved)

    async def send(
        self, command: Command, hearing: Hearing, warrant: Warrant = EVERY_SEAT
    ) -> Outcome:
        """Returns only once the outcome is stored."""
        async with self._turn():
            warrant.check()
            if warrant.is_long:
                outcome = await asyncio.to_thread(play, self.game, command, hearing)
            else:
                outcome = play(self.game, command, hearing)
            if not outcome.events:
                return outcome
            try:
                stored = unfold(self.journal.game, outcome.events) if self.unsaved else outcome
                await self.journal.append(stored, warrant.seat)
            except RefusedError:
                if not warrant.seat and all(event.only_dice for event in outcome.events):
                    self.unsaved = outcome.game
                raise
            self.unsaved = None
            return outcome

    async def undo(self, warrant: Warrant = EVERY_SEAT) -> Entry | None:
        async with self._turn():
            warrant.check()
            if self.unsaved:
                self.unsaved = None
                return None
            return await self.journal.undo(warrant.seat) if self.journal.can_undo else None

    async def redo(self, warrant: Warrant = EVERY_SEAT) -> Entry | None:
        async with self._turn():
            warrant.check()
            self.unsaved = None
            return await self.journal.redo(warrant.seat) if self.journal.can_redo else None

    async def log(
        self, skip: int, count: int, measure: Measure = "in", seat: str = UMPIRE_SEAT
    ) -> list[LogLine]:
        """The commands that the seat is told of, newest first."""
        found: list[tuple[Entry, bool]] = []
        async with self._turn():
            async for entry, stands in self.journal.commands():
                if not entry.lines or entry.line_for(self._reading_as(seat)):
                    found.append((entry, stands))
                if len(found) == skip + count:
                    break
            return [
                LogLine(entry.at, await self.line_of(entry, measure, seat), stands)
                for entry, stands in found[skip:]
            ]

    async def line_of(self, entry: Entry, measure: Measure, seat: str = UMPIRE_SEAT) -> str:
        """The stored line is in inches. Telling it again may take a replay, so that is rare."""
        events, seat = entry.decoded() if measure != "in" else [], self._reading_as(seat)
        if not any(isinstance(event, MEASURED) for event in events):
            return entry.line_for(seat)
        return told(unfold(await self.journal.states.after(entry.ref), events), measure, seat)

    def _reading_as(self, seat: str) -> str:
        war = self.game.war
        return DEBRIEFED if seat != UMPIRE_SEAT and war and war.debrief else seat

    async def tidy(self) -> None:
        async with self._queue:
            self.journal = await self.journal.tidy()

    async def catch_up(self) -> None:
        """With what another tab has written."""
        async with self._turn():
            await self._reopen()

    async def read_whole(self) -> SavedGame:
        """Every entry, each one checked, since opening a game reads only the last few."""
        with suppress(DamagedError):
            async with self._turn():
                entries, game = await self.journal.pages.all(), self.journal.game
            return SavedGame(self.id, await checked(entries), game)  # while play goes on
        with suppress(DamagedError):  # which the turn has then mended
            async with self._turn():
                await self.journal.checked_entries()
        return SavedGame(self.id, await self.journal.checked_entries(), self.journal.game)

    def tell_watchers(self) -> None:
        for watcher in list(self.watchers):
            watcher()

    async def _reopen(self) -> None:
        self.journal, self.unsaved = await self._library.open(self.id), None

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self._queue:
            before, fault_before = self.game, self.disk_fault
            try:
                yield
                if self.game is not before:
                    self.disk_fault = ""
            except RefusedError as refusal:
                self.disk_fault = refusal.by_the_disk
                raise
            except (StaleError, DamagedError) as fault:
                if isinstance(fault, DamagedError) and await self._library.holds(self.id):
                    await self._library.rescue(self.id, fault)
                await self._reopen()
                raise
            finally:
                if self.game is not before or self.disk_fault != fault_before:
                    self.tell_watchers()
