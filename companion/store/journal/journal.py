"""One game's journal: which of its commands stand, and undoing and redoing them."""

from collections import deque
from collections.abc import AsyncIterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from companion.games.core.flow import Outcome, new_id
from companion.games.state.game import Game
from companion.store.aside import aside
from companion.store.errors import DamagedError, StoreError
from companion.store.format.entries import Entry, replay
from companion.store.journal.checkpoint import Checkpoint
from companion.store.journal.pages import PAGE, Pages
from companion.store.journal.states import States
from companion.store.journal.trimming import trimmed, written_lines
from companion.store.shelves.shelf import Shelf


async def checked(entries: list[Entry]) -> list[Entry]:
    await aside("Checking the game", deque, replay(entries), 0)
    return entries


class _Step(NamedTuple):
    """An entry to store, and the last live command and the game once it is."""

    entry: Entry
    head: int
    game: Game


class Journal:
    def __init__(self, shelf: Shelf, game_id: str, stamp: str = "") -> None:
        self.id = game_id
        self.game = Game()
        self.last: Entry | None = None
        self.pages = Pages(shelf, game_id)
        self.states = States(self.pages, Checkpoint(shelf, game_id, stamp))
        self._shelf, self._stamp = shelf, stamp
        self.last_by = ""  # who last acted, other than by an aside
        self._top: list[
            Entry
        ] = []  # the live commands, newest first, as far as one that is no aside
        self._head = 0  # the last live command
        self._undone: list[int] = []

    async def open(self) -> "Journal":
        await self.pages.open()
        if not self.length:
            return self
        self.last = await self.pages.entry(self.length)
        marks = []
        self._head = self.length
        while (entry := await self.pages.entry(self._head)).kind != "do":
            marks.append(entry)
            self._head -= 1
        for mark in reversed(marks):
            self._head = await self._head_after(mark)
            self._note(mark)
        self.game = await self.states.after(self._head)
        self._top, number = await self._top_from(self._head), self.length
        while (entry := await self.pages.entry(number)).is_aside and number > 1:
            number -= 1
        self.last_by = entry.by
        return self

    @property
    def length(self) -> int:
        return self.pages.length

    @property
    def can_undo(self) -> bool:
        return self._head > 1

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def next_undo(self, by: str) -> Entry | None:
        """The last command that stands, passing by the asides of other seats."""
        entry = next((e for e in self._top if not (by and e.is_aside and e.by != by)), None)
        return entry if entry and entry.ref else None

    async def checked_entries(self) -> list[Entry]:
        return await checked(await self.pages.all())

    async def commands(self) -> AsyncIterator[tuple[Entry, bool]]:
        """Every command, newest first, and whether it stands or has been struck out."""
        live = self._head
        for number in range(self.length, 0, -1):
            entry = await self.pages.entry(number)
            if number == 1 and self.game.kind == "quick":
                for line in reversed(written_lines(entry)):
                    yield replace(entry, at=line.at, text=line.text, events=()), line.stands
            if entry.kind == "do":
                yield entry, number == live
                live = entry.ref if number == live else live

    async def append(self, outcome: Outcome, by: str = "") -> None:
        entry = replace(Entry.of(outcome, follows=self._head), by=by)
        await self._add(_Step(entry, self.length + 1, outcome.game))

    async def undo(self, by: str = "") -> Entry:
        """A journal is undone from its end, so asides in the way are lifted off and written again."""
        undone = self.next_undo(by) or self._top[0]
        if not (head := undone.ref):
            raise DamagedError("The opening of a game cannot be undone.")
        lifted, game = self._top[: self._top.index(undone)], await self.states.after(head)
        struck = (self._head, *(entry.ref for entry in lifted))
        steps = [_Step(replace(Entry.mark("undo", n), by=by), head, game) for n in struck]
        for aside_entry in reversed(lifted):
            again = replace(aside_entry, id=new_id(), ref=steps[-1].head)
            steps.append(_Step(again, self.length + len(steps) + 1, again.after(steps[-1].game)))
        await self._add(*steps)
        return undone

    async def _top_from(self, head: int) -> list[Entry]:
        top = [await self.pages.entry(head)]
        while top[-1].is_aside and top[-1].ref:
            top.append(await self.pages.entry(top[-1].ref))
        return top

    async def redo(self, by: str = "") -> Entry:
        mark = replace(Entry.mark("redo", self._undone[-1]), by=by)
        head = await self._head_after(mark)
        await self._add(_Step(mark, head, await self.states.after(head)))
        return await self.pages.entry(head)

    async def tidy(self) -> "Journal":
        """Housekeeping that can wait until a result is shown. Returns the journal to go on with."""
        with suppress(StoreError):
            nearly_full = self.game.kind == "quick" and PAGE - 8 <= self.length <= PAGE
            if nearly_full and (entries := trimmed(await self.pages.all(), self._undone)):
                await self.pages.write_all(entries, self.game)  # one page, so all or nothing
                return await Journal(self._shelf, self.id, self._stamp).open()
            if self.states.checkpoint_due:
                await self.states.save_checkpoint(self._head)
        return self

    async def _head_after(self, mark: Entry) -> int:
        command = await self.pages.entry(mark.ref)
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

    async def _add(self, *steps: _Step) -> None:
        first, pages_before = steps[0], self.length // PAGE
        top = [first.entry] if first.entry.kind == "do" else await self._top_from(first.head)
        await self.pages.append([step.entry for step in steps], steps[-1].game)
        for entry, head, game in steps:
            if entry.is_aside:
                self._top = [entry, *self._top]
            else:
                self._top, self.last_by = top, entry.by
            self.last, self._head, self.game = entry, head, game
            self._note(entry)
            self.states.remember(head, game)
        self.states.checkpoint_due |= self.length // PAGE > pages_before
