"""The tables of one host: a folder each, named by its code."""

import asyncio
import re
import secrets
import shutil
import time
from contextlib import suppress
from itertools import count
from pathlib import Path
from weakref import WeakValueDictionary

from companion.host import limits
from companion.store.errors import StoreError
from companion.store.exchange.backup import Backup
from companion.store.journal.card import DAY
from companion.store.library import Library
from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import Texts
from companion.table.live.live_table import SEATING, LiveTable

# Nothing that looks or sounds like another: no 0 and O, no 1 and I, no B, D, P and V.
LETTERS = "ACFGHJKLMQRSTWXYZ23456789"
CODE = re.compile(f"[{LETTERS}]{{6}}")


class FullError(Exception):
    pass


class HostShelf(FileShelf):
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

    def has(self, code: str) -> bool:
        return (
            bool(CODE.fullmatch(code)) and (self.folder / code / SEATING / "seats.json").is_file()
        )

    async def get(self, code: str) -> LiveTable:
        async with self._opening.setdefault(code, asyncio.Lock()):
            if (live := self._loaded.get(code)) is None:
                opening = LiveTable.open(code, Library(HostShelf(self.folder / code), self._stamp))
                # After an update it is replayed in full, which other tables must not wait for.
                live = self._loaded[code] = await asyncio.to_thread(asyncio.run, opening)
            return live

    async def lay(self, backup: Backup) -> tuple[str, str]:
        """Gives the code, and the secret of the umpire's seat."""
        async with self._laying:
            if await self.sweep() >= limits.MOST_TABLES:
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
            laying = LiveTable.lay(FileShelf(self.folder / code), backup, secret)
            await asyncio.to_thread(asyncio.run, laying)
            return code, secret

    async def sweep(self) -> int:
        """Removes the tables that were closed long ago, and counts those that are open."""
        still_open = 0
        for code in filter(self.has, [folder.name for folder in self.folder.glob("??????")]):
            with suppress(StoreError):
                closed = (await LiveTable.seating_on(FileShelf(self.folder / code))).closed
                still_open += not closed
                if (
                    closed
                    and time.time() - closed > limits.DAYS_KEPT * DAY
                    and code not in self._loaded
                ):
                    shutil.rmtree(self.folder / code, ignore_errors=True)
        return still_open
