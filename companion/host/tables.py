"""The tables of one host: a folder each, named by its code."""

import asyncio
import re
import secrets
import shutil
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

from companion.host import limits
from companion.host.table_folder import CODE, LETTERS, StandingShelf, TableFolder, folders_in
from companion.store.errors import RefusedError, StoreError
from companion.store.exchange.backup import Backup
from companion.store.journal.card import DAY
from companion.store.library import Library
from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import Texts
from companion.table.live.live_table import LiveTable

FOLLOW = 1.0  # seconds between looks at what `companion tables` may have done
SWEEP = 3_600  # seconds between sweeps


class FullError(Exception):
    pass


class HostShelf(StandingShelf):
    """It waits for the disk in a thread, so other tables' taps go on, even between the pages
    of a long journal.
    """

    async def read(self, key: str) -> str | None:
        return await asyncio.to_thread(asyncio.run, super().read(key))

    async def write(self, texts: Texts, expect: Texts) -> None:
        await asyncio.to_thread(self.write_now, texts, expect)


def tidy_code(typed: str) -> str:
    return re.sub(r"[\s-]", "", typed[:20]).upper()


class Tables:
    def __init__(self, folder: Path, stamp: str, prefix: str = "") -> None:
        self.folder, self._stamp, self._prefix = folder, stamp, prefix
        # One that no phone is at is let go, and opened again from its files.
        self._loaded: WeakValueDictionary[str, LiveTable] = WeakValueDictionary()
        self._opening: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        self._laying = asyncio.Lock()
        self._following: dict[str, asyncio.Task[None]] = {}

    def has(self, code: str) -> bool:
        return bool(CODE.fullmatch(code)) and TableFolder(self.folder / code).is_table

    async def get(self, code: str) -> LiveTable:
        async with self._opening.setdefault(code, asyncio.Lock()):
            if (live := self._loaded.get(code)) is None:
                opening = LiveTable.open(code, Library(HostShelf(self.folder / code), self._stamp))
                # After an update it is replayed in full, which other tables must not wait for.
                live = self._loaded[code] = await asyncio.to_thread(asyncio.run, opening)
                if code not in self._following:
                    self._following[code] = asyncio.create_task(self._follow(code))
            else:
                await self._catch_up(code)
            return live

    async def _follow(self, code: str) -> None:
        """It holds the code alone, so that the table can still be let go."""
        try:
            while code in self._loaded:
                await asyncio.sleep(FOLLOW)
                await self._catch_up(code)
        finally:
            del self._following[code]

    async def _catch_up(self, code: str) -> None:
        if (live := self._loaded.get(code)) is None:
            return
        with suppress(StoreError, OSError):  # play goes on with the seating that is known
            if self.has(code):
                await live.catch_up()
            elif not live.seating.closed:
                live.seating = replace(live.seating, closed=int(time.time()), lapsed=True)
                live.table.tell_watchers()

    async def lay(self, backup: Backup) -> tuple[str, str]:
        """Gives the code, and the secret of the umpire's seat."""
        async with self._laying:
            if await asyncio.to_thread(asyncio.run, self.sweep()) >= limits.MOST_TABLES:
                raise FullError(
                    f"This host has {limits.MOST_TABLES} tables open, which is its most. Close one first."
                )
            codes = (
                self._prefix
                + "".join(secrets.choice(LETTERS) for _ in range(6 - len(self._prefix)))
                for _ in count()
            )
            code, secret = (
                next(each for each in codes if not (self.folder / each).exists()),
                secrets.token_hex(32),
            )
            try:
                laying = LiveTable.lay(FileShelf(self.folder / code), backup, secret)
                await asyncio.to_thread(asyncio.run, laying)
            except Exception:
                shutil.rmtree(self.folder / code, ignore_errors=True)
                raise
            return code, secret

    async def sweep(self) -> int:
        """Closes idle tables, removes long closed ones and failed uploads, and counts the open."""
        still_open, folders = 0, []
        with suppress(OSError):  # whoever next writes there is told why
            folders = folders_in(self.folder)
        for folder in folders:
            with suppress(StoreError, OSError):
                if folder.is_failed_upload():
                    shutil.rmtree(folder.path)
                    continue
                with suppress(RefusedError):  # on a full disk it stays open, and counts
                    await folder.lapse_if_idle()
                seating = await folder.seating()
                is_old = seating.closed and time.time() - seating.closed > limits.DAYS_KEPT * DAY
                still_open += not seating.closed
                if is_old and not seating.lapsed and folder.code not in self._loaded:
                    folder.remove()
        return still_open

    @contextmanager
    def swept(self) -> Iterator[None]:
        """Now and every so often, away from the taps."""
        over = threading.Event()

        def keep_sweeping() -> None:
            while not over.is_set():
                asyncio.run(self.sweep())
                over.wait(SWEEP)

        threading.Thread(target=keep_sweeping, daemon=True).start()
        try:
            yield
        finally:
            over.set()
