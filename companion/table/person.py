"""Whoever holds a screen: the game as they see it, and what they may do in it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from companion.games.core.flow import Command, Hearing, Outcome
from companion.games.state.game import Game
from companion.games.state.knowing import FOLDED, UMPIRE_SEAT
from companion.store.format.entries import Entry
from companion.store.journal.journal import Journal
from companion.store.library import Library
from companion.store.settings import QUICK, Settings, change_settings
from companion.store.shelves.shelf import MemoryShelf
from companion.table.table import LogLine, Table
from companion.words.log.lines import told
from companion.words.log.secrets import IN_SECRET


class Role(NamedTuple):
    """By default that of one's own device, which has every seat."""

    is_live: bool = False  # others act too, and there is only the one game
    seat: str | None = None
    judges: bool = True  # gives verdicts, and knows every secret
    runs_the_table: bool = True  # may allow what breaks a rule
    taken: tuple[str, ...] = ()  # the seats that have a phone
    by_dice: bool = False  # a nation's seat in a war with no umpire


class Person(ABC):
    def __init__(self, library: Library) -> None:
        self.library = library
        self.settings = Settings()
        self.table = Table(library, Journal(MemoryShelf(), QUICK))
        self.not_saving = ""  # why the current game lives only in memory, if it does
        self.unfolded = False  # the umpire has asked to see the secrets
        self.on_change: Callable[[], None] = lambda: None

    @property
    def role(self) -> Role:
        return Role()

    @property
    def knower(self) -> str:
        """The seat whose knowledge this person has, folded away or not."""
        return UMPIRE_SEAT

    @property
    def reader(self) -> str:
        """The seat whose knowledge the game, the log and every notice are limited to."""
        seat = self.knower
        return FOLDED if seat == UMPIRE_SEAT and not self.unfolded else seat

    @property
    def game(self) -> Game:
        return self.table.seen_by(self.reader)

    @property
    def all_known(self) -> Game:
        """With nothing folded away, for a file that they ask for and never for the screen."""
        return self.table.seen_by(self.knower)

    @property
    def has_secrets_to_fold(self) -> bool:
        return self.knower == UMPIRE_SEAT and self.table.seen_by(FOLDED) is not self.table.game

    @property
    def can_undo(self) -> bool:
        return self.table.can_undo

    @property
    def can_redo(self) -> bool:
        return self.table.journal.can_redo

    @property
    def last_step(self) -> str:
        """It changes when this player acts, and means the same after a restart."""
        return self.table.journal.last.id if self.table.journal.last else ""

    def may(self, command: Command) -> bool:
        return True

    async def send(self, command: Command, hearing: Hearing) -> Outcome:
        return await self.table.send(command, hearing)

    async def undo(self, seen: int = 0) -> Entry | None:
        return await self.table.undo()

    async def redo(self) -> Entry | None:
        return await self.table.redo()

    async def log(self, skip: int, count: int) -> list[LogLine]:
        return await self.table.log(skip, count, self.settings.unit, self.reader)

    async def line_of(self, entry: Entry) -> str:
        line = await self.table.line_of(entry, self.settings.unit, self.reader)
        return line or (IN_SECRET if entry.text else "")

    def told(self, outcome: Outcome) -> str:
        line = told(outcome, self.settings.unit, self.reader)
        return line or (IN_SECRET if told(outcome) else "")

    @abstractmethod
    async def refresh(self) -> None:
        """Catch up with what has been written elsewhere."""

    def stop_watching(self) -> None:
        with suppress(ValueError):
            self.table.watchers.remove(self._changed)

    def sit_at(self, table: Table) -> None:
        self.stop_watching()
        self.table, self.not_saving, self.unfolded = table, "", False
        table.watchers.append(self._changed)

    async def set(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = change(self.settings)
        await change_settings(self.library.shelf, change)

    def _changed(self) -> None:
        self.on_change()
