"""One game's journal: append-only pages of entries, and the state that they add up to."""

from collections import deque
from collections.abc import AsyncIterator, Sequence
from contextlib import suppress
from dataclasses import replace

from tinydb.table import Document

from companion.games.flow import Outcome
from companion.games.state import Game
from companion.store.card import Card
from companion.store.checkpoint import Checkpoint
from companion.store.codec import encode
from companion.store.database import Database
from companion.store.entries import Entry, replay
from companion.store.errors import DamagedError, StaleError, StoreError
from companion.store.shelf import Shelf
from companion.store.trimming import trimmed, written_lines

PAGE = 64  # entries in a table: an append rewrites one page, however long the journal is
UNDOS_AT_HAND = 16
STATES_KEPT = 2 * PAGE
PAGES_KEPT = 6


def page_of(number: int) -> str:
    return f"page-{(number - 1) // PAGE:06}"


class Journal:
    def __init__(self, shelf: Shelf, game_id: str, stamp: str = "") -> None:
        self.id = game_id
        self.game = Game()
        self.length = 0
        self.last: Entry | None = None
        self._shelf, self._stamp = shelf, stamp
        self._db = Database(shelf, game_id)
        self._head = 0  # the last live command
        self._undone: list[int] = []
        self._states: dict[int, Game] = {}
        self._pages: dict[str, None] = {}
        self._checkpoint = Checkpoint(shelf, game_id, stamp)
        self._checkpoint_due = False

    async def open(self) -> "Journal":
        keys = await self._shelf.keys(f"{self.id}/page-")
        if not keys:
            return self
        if keys != [f"{self.id}/{page_of(n * PAGE + 1)}" for n in range(len(keys))]:
            raise DamagedError("A page of the journal is missing.")
        full_pages = (len(keys) - 1) * PAGE
        self.length = full_pages + max(1, len(await self._db.table(page_of(full_pages + 1))))
        self.last = await self.entry(self.length)
        marks = []
        self._head = self.length
        while (entry := await self.entry(self._head)).kind != "do":
            marks.append(entry)
            self._head -= 1
        for mark in reversed(marks):
            self._head = await self._head_after(mark)
            self._note(mark)
        self.game = await self._state_at(self._head)
        return self

    @property
    def can_undo(self) -> bool:
        return self._head > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    async def entry(self, number: int) -> Entry:
        name = page_of(number)
        self._pages.pop(name, None)
        self._pages[name] = None
        row = (await self._db.table(name)).get(doc_id=number)
        if row is None:
            raise DamagedError(f"Entry {number} of the journal is missing.")
        entry = Entry.from_row(row)
        if not 0 <= entry.ref < number:
            raise DamagedError(f"Entry {number} of the journal is out of order.")
        if len(self._pages) > PAGES_KEPT:
            # The last page stays: what was read there is what guards the next write.
            oldest = next(page for page in self._pages if page != page_of(self.length))
            del self._pages[oldest]
            self._db.storage.forget(oldest)
        return entry

    async def checked_entries(self) -> list[Entry]:
        entries = [await self.entry(number) for number in range(1, self.length + 1)]
        deque(replay(entries), maxlen=0)
        return entries

    async def commands(self) -> AsyncIterator[tuple[Entry, bool]]:
        """Every command, newest first, and whether it stands or has been struck out."""
        live = self._head
        for number in range(self.length, 0, -1):
            entry = await self.entry(number)
            if number == 1 and self.game.kind == "quick":
                for line in reversed(written_lines(entry)):
                    yield replace(entry, at=line.at, text=line.text, events=()), line.stands
            if entry.kind == "do":
                yield entry, number == live
                live = entry.ref if number == live else live

    async def append(self, outcome: Outcome) -> None:
        await self._add(Entry.of(outcome, follows=self._head), self.length + 1, outcome.game)

    async def undo(self) -> Entry:
        return await self._mark(Entry.mark("undo", self._head))

    async def redo(self) -> Entry:
        return await self._mark(Entry.mark("redo", self._undone[-1]))

    async def write_all(self, entries: Sequence[Entry], game: Game, *, start: int = 1) -> None:
        """Store entries that were made elsewhere, from number `start` on. Open it again after."""
        for first in range(start - (start - 1) % PAGE, len(entries) + 1, PAGE):
            page = await self._db.table(page_of(first))
            page.truncate()
            rows = enumerate(entries[first - 1 : first - 1 + PAGE], start=first)
            page.insert_multiple(Document(entry.row(), doc_id=number) for number, entry in rows)
        await self._db.set_record("card", encode(Card.of(self.id, game, entries[-1].at)))
        await self._db.storage.commit()

    async def tidy(self) -> "Journal":
        """Housekeeping that can wait until a result is shown. Returns the journal to go on with."""
        with suppress(StoreError):
            if self.game.kind == "quick" and PAGE - 8 <= self.length <= PAGE:
                return await self._drop_old_rolls()
            if self._checkpoint_due:
                await self._save_checkpoint()
        return self

    async def _mark(self, mark: Entry) -> Entry:
        head = await self._head_after(mark)
        await self._add(mark, head, await self._state_at(head))
        return await self.entry(mark.ref)

    async def _head_after(self, mark: Entry) -> int:
        command = await self.entry(mark.ref)
        meant = self._head if mark.kind == "undo" else self._undone[-1] if self._undone else 0
        if mark.ref != meant or not command.ref:
            raise DamagedError("An undo or redo in the journal names the wrong entry.")
        return command.ref if mark.kind == "undo" else mark.ref

    def _note(self, entry: Entry) -> None:
        if entry.kind == "undo":
            self._undone.append(entry.ref)
        elif entry.kind == "redo":
            self._undone.pop()
        else:
            self._undone.clear()

    async def _add(self, entry: Entry, head: int, game: Game) -> None:
        number = self.length + 1
        card = encode(Card.of(self.id, game, entry.at))
        card_changed = card != await self._db.record("card")
        page = await self._db.table(page_of(number))
        if len(page) != (number - 1) % PAGE:
            raise StaleError  # someone else has begun this page
        page.insert(Document(entry.row(), doc_id=number))
        if card_changed:
            await self._db.set_record("card", card)
        await self._db.storage.commit()
        self.length, self.last, self._head, self.game = number, entry, head, game
        self._note(entry)
        self._remember(head, game)
        self._checkpoint_due |= number % PAGE == 0
        await self.entry(number)

    async def _state_at(self, command: int) -> Game:
        trail: list[tuple[int, Entry]] = []
        game = self._states.get(command)
        checkpoint = {} if game else await self._checkpoint.read()
        while game is None and command:
            entry = await self.entry(command)
            if entry.kind != "do":
                raise DamagedError(f"Entry {command} of the journal is out of order.")
            if game := self._checkpoint.state(checkpoint, entry.id):
                self._remember(command, game)
            else:
                trail.append((command, entry))
                command = entry.ref
                game = self._states.get(command)
        game = game or Game()
        for number, entry in reversed(trail):
            game = entry.after(game)
            self._remember(number, game)
        self._checkpoint_due |= len(trail) > PAGE
        return game

    def _remember(self, command: int, game: Game) -> None:
        self._states.pop(command, None)
        self._states[command] = game
        if len(self._states) > STATES_KEPT:
            del self._states[next(iter(self._states))]

    async def _save_checkpoint(self) -> None:
        """Saved some way back, so that the first undos after a launch need no long replay."""
        self._checkpoint_due = False
        command = self._head
        for _ in range(UNDOS_AT_HAND):
            command = (await self.entry(command)).ref or command
        await self._checkpoint.save((await self.entry(command)).id, await self._state_at(command))

    async def _drop_old_rolls(self) -> "Journal":
        """Quick play is rewritten as one page, in one write, so this too is all or nothing."""
        entries = trimmed([await self.entry(n) for n in range(1, self.length + 1)], self._undone)
        if entries is None:
            return self
        await self.write_all(entries, self.game)
        return await Journal(self._shelf, self.id, self._stamp).open()
