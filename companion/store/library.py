"""All the games on one device, and the one queue through which the current game changes."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, replace

from companion.games.flow import Command, Outcome, Table, new_id, play, unfold
from companion.games.opening import QUICK_PLAY, GameOpened, open_game
from companion.games.state import Game
from companion.store.card import Card
from companion.store.codec import decode
from companion.store.database import Database
from companion.store.entries import Entry
from companion.store.errors import DamagedError, NewerError, RefusedError, StaleError, StoreError
from companion.store.journal import Journal
from companion.store.rescue import ASIDE, rescue
from companion.store.settings import APP, QUICK, Settings, change_settings, read_settings
from companion.store.shelf import MemoryShelf, Shelf


@dataclass(frozen=True)
class Listing:
    games: tuple[Card, ...] = ()
    deleted: tuple[Card, ...] = ()
    unreadable: tuple[tuple[str, str], ...] = ()  # id and fault


class Library:
    def __init__(self, shelf: Shelf, stamp: str = "") -> None:
        self.shelf = shelf
        self.settings = Settings()
        self.journal = Journal(MemoryShelf(), QUICK)
        self.warnings: list[str] = []  # for the player, about something that was not asked for
        self.unsaved: Game | None = None  # the game with dice that could not be stored
        self.not_saving = ""  # why the current game lives only in memory, if it does
        self.queue = asyncio.Lock()
        self._stamp = stamp

    @property
    def game(self) -> Game:
        return self.unsaved or self.journal.game

    async def start(self) -> None:
        """Open the game last played. Whatever is wrong, there is a Quick play to roll in."""
        with suppress(RefusedError):
            self.settings = await read_settings(self.shelf)
        await self._open_or_quick_play(self.settings.game)

    async def send(self, command: Command, table: Table) -> Outcome:
        """Returns only once the outcome is stored."""
        async with self._turn():
            outcome = play(self.game, command, table)
            if not outcome.events:
                return outcome
            try:
                stored = unfold(self.journal.game, outcome.events) if self.unsaved else outcome
                await self.journal.append(stored)
            except RefusedError:
                if all(event.only_dice for event in outcome.events):
                    self.unsaved = outcome.game
                raise
            self.unsaved = None
            return outcome

    async def undo(self) -> Entry | None:
        async with self._turn():
            if self.unsaved:
                self.unsaved = None
                return None
            return await self.journal.undo() if self.journal.can_undo else None

    async def redo(self) -> Entry | None:
        async with self._turn():
            self.unsaved = None
            return await self.journal.redo() if self.journal.can_redo else None

    async def log(self, skip: int, count: int) -> list[tuple[Entry, bool]]:
        """Commands, newest first, each with whether it still stands."""
        found: list[tuple[Entry, bool]] = []
        async with self._turn():
            async for command in self.journal.commands():
                found.append(command)
                if len(found) == skip + count:
                    break
        return found[skip:]

    async def tidy(self) -> None:
        async with self.queue:
            self.journal = await self.journal.tidy()

    async def refresh(self) -> None:
        """Catch up with what another tab has written, or with storage that works again."""
        async with self.queue:
            if self.not_saving:
                await self._resume_saving()
            elif not self.unsaved:
                await self._open_or_quick_play(self.journal.id)

    async def create(
        self, opening: GameOpened, *commands: Command, table: Table | None = None
    ) -> None:
        """A new game and its first commands, stored together or not at all."""
        outcomes = [unfold(Game(), [opening])]
        for command in commands:
            outcomes.append(play(outcomes[-1].game, command, table or Table()))
        await self.adopt(outcomes)

    async def adopt(self, outcomes: list[Outcome]) -> None:
        game_id = new_id()
        entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
        await Journal(self.shelf, game_id).write_all(entries, outcomes[-1].game)
        await self.switch(game_id)

    async def switch(self, game_id: str) -> None:
        async with self.queue:
            self._use(await self.open(game_id))
        with suppress(StoreError):  # the game is open; only the bookmark is lost
            await self.set(lambda settings: replace(settings, game=game_id))

    async def set(self, change: Callable[[Settings], Settings]) -> None:
        self.settings = change(self.settings)
        await change_settings(self.shelf, change)

    async def delete(self, game_id: str) -> None:
        """Into the bin, from where `restore` brings it back."""
        db = Database(self.shelf, game_id)
        await db.set_record("bin", {"deleted": True})
        await db.storage.commit()
        if game_id == self.journal.id:
            await self.switch(QUICK)

    async def restore(self, game_id: str) -> None:
        await self.shelf.write({f"{game_id}/bin": None}, expect={})

    async def erase(self, game_id: str) -> None:
        """Last pages first and the bin's mark last, so a half-erased game is still in the bin."""
        mark = f"{game_id}/bin"
        if (marked := await self.shelf.read(mark)) is not None:
            keys = reversed(await self.shelf.keys(f"{game_id}/"))
            await self.shelf.write(dict.fromkeys(keys), expect={mark: marked})

    async def listing(self) -> Listing:
        keys = await self.shelf.keys()
        names = dict.fromkeys(key.partition("/")[0] for key in keys if "/page-" in key)
        games: list[Card] = []
        deleted: list[Card] = []
        unreadable = []
        for name in names:
            if name == APP or name.startswith(ASIDE):
                continue
            try:
                card = await self._card(name)
            except (DamagedError, NewerError) as fault:
                unreadable.append((name, str(fault)))
            else:
                (deleted if f"{name}/bin" in keys else games).append(card)
        games.sort(key=lambda card: (card.id != QUICK, -card.day, card.name.casefold()))
        return Listing(tuple(games), tuple(deleted), tuple(unreadable))

    async def open(self, game_id: str) -> Journal:
        """A game's journal, rescued first if it is damaged."""
        try:
            journal = await Journal(self.shelf, game_id, self._stamp).open()
        except DamagedError as fault:
            journal = await self._rescued(game_id, fault)
        if not journal.length:
            if game_id != QUICK:
                raise DamagedError("That game is no longer on this device.")
            try:
                await journal.append(_quick_play())
            except StaleError:  # another tab has just done the same
                return await self.open(game_id)
        return journal

    async def read_whole(self, game_id: str) -> tuple[list[Entry], Game]:
        """Every entry, each one checked, since opening a game reads only the last few."""
        async with self.queue:
            journal = self.journal if game_id == self.journal.id else await self.open(game_id)
            try:
                return await journal.checked_entries(), journal.game
            except DamagedError as fault:
                journal = await self._rescued(game_id, fault)
                if game_id == self.journal.id:
                    await self._open_or_quick_play(game_id)
                return await journal.checked_entries(), journal.game

    async def _rescued(self, game_id: str, fault: DamagedError) -> Journal:
        self.warnings.append(str(await rescue(self.shelf, game_id, str(fault))))
        return await Journal(self.shelf, game_id, self._stamp).open()

    async def _card(self, game_id: str) -> Card:
        with suppress(DamagedError):
            return replace(
                decode(await Database(self.shelf, game_id).record("card"), Card), id=game_id
            )
        journal = await self.open(game_id)
        return Card.of(game_id, journal.game, journal.last.at if journal.last else 0)

    async def _resume_saving(self) -> None:
        """If storage still fails, the game in memory goes on as it is."""
        with suppress(StoreError):
            settings, played = await read_settings(self.shelf), self.journal.can_undo
            for candidate in dict.fromkeys([settings.game, QUICK]):
                with suppress(DamagedError, NewerError):
                    if await self._open_unless_deleted(candidate):
                        self.settings = settings
                        if played:
                            self.warnings.append(
                                "Saving works again. What was played without it is gone."
                            )
                        return

    async def _open_unless_deleted(self, game_id: str) -> bool:
        if await self.shelf.read(f"{game_id}/bin") is not None:
            return False
        self._use(await self.open(game_id))
        return True

    async def _open_or_quick_play(self, game_id: str) -> None:
        fault = ""
        for candidate in dict.fromkeys([game_id, QUICK]):
            try:
                if await self._open_unless_deleted(candidate):
                    return
            except StoreError as error:
                in_play = candidate == self.journal.id and self.journal.length
                if in_play and isinstance(error, RefusedError):
                    return  # the game is not at fault, and its next write checks that it is current
                fault = str(error)
                self.warnings.append(f"A game could not be opened. {fault}")
        self._use(Journal(MemoryShelf(), QUICK))
        self.not_saving = fault
        await self.journal.append(_quick_play())

    def _use(self, journal: Journal) -> None:
        self.journal, self.unsaved, self.not_saving = journal, None, ""

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        async with self.queue:
            try:
                yield
            except StaleError:
                await self._open_or_quick_play(self.journal.id)
                raise
            except DamagedError as fault:
                await self._rescued(self.journal.id, fault)
                await self._open_or_quick_play(self.journal.id)
                raise


def _quick_play() -> Outcome:
    return unfold(Game(), [open_game(QUICK_PLAY, "quick")])
