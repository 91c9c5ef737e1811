"""One table's files. Any process may use these, and a running host follows what it changes."""

import re
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, replace
from pathlib import Path

from companion.host.limits import DAYS_IDLE
from companion.store.errors import RefusedError, StaleError
from companion.store.format.codec import decode, encode
from companion.store.journal.card import DAY
from companion.store.library import Library
from companion.store.shelves.database import Database
from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import MemoryShelf
from companion.table.live.live_table import SEATING, LiveTable, Seating

# Nothing that looks or sounds like another: no 0 and O, no 1 and I, no B, D, P and V.
LETTERS = "ACFGHJKLMQRSTWXYZ23456789"
CODE = re.compile(f"[{LETTERS}]{{6}}")
LONGEST_UPLOAD = 3_600  # seconds
_UPLOADED = re.compile(r"lock|[\w-]+/(page-\d+|card|checkpoint|armies|seats|[0-9a-f]{24})\.\w+")


class StandingShelf(FileShelf):
    """A table's shelf, which no late write brings back once the table is removed."""

    @contextmanager
    def locked(self) -> Iterator[None]:
        self._check_standing()
        with super().locked():
            self._check_standing()
            yield

    def _check_standing(self) -> None:
        if not TableFolder(self.folder).is_table:
            raise RefusedError("This table has been removed from its host.")


@dataclass(frozen=True)
class TableFolder:
    path: Path

    @property
    def code(self) -> str:
        return self.path.name

    @property
    def shelf(self) -> FileShelf:
        return StandingShelf(self.path)

    @property
    def is_table(self) -> bool:
        return self._seats.is_file()

    @property
    def _seats(self) -> Path:
        return self.path / SEATING / "seats.json"

    async def seating(self) -> Seating:
        return await LiveTable.seating_on(self.shelf)

    async def likeness(self, stamp: str) -> LiveTable:
        """A copy in memory, as of one moment. Opening a game can write, and a host may have it open."""
        shelf, copy = self.shelf, MemoryShelf()
        with suppress(RefusedError), shelf.locked():
            await _copy(shelf, copy)
        if not copy.texts:  # a folder that cannot be written can still be read
            await _copy(shelf, copy)
        return await LiveTable.open(self.code, Library(copy, stamp))

    async def close(self) -> bool:
        """Whether it was open."""
        return await self._change(lambda s: s if s.closed else replace(s, closed=int(time.time())))

    async def reopen(self) -> bool:
        """Whether it was closed."""
        return await self._change(lambda s: replace(s, closed=0, lapsed=False))

    async def lapse_if_idle(self) -> None:
        def lapsed(seating: Seating) -> Seating:
            # By the files, since an uploaded game's last entry may be older than its table.
            used = _latest([self._seats, *(self.path / seating.game).glob("page-*.json")])
            if seating.closed or time.time() - used <= DAYS_IDLE * DAY:
                return seating
            return replace(seating, closed=int(time.time()), lapsed=True)

        await self._change(lapsed)

    async def _change(self, change: Callable[[Seating], Seating]) -> bool:
        while True:
            records = Database(self.shelf, SEATING)
            was = decode(await records.record("seats"), Seating)
            if (now := change(was)) == was:
                return False
            with suppress(StaleError):  # someone sat down meanwhile
                await records.store_record("seats", encode(now))
                return True

    def remove(self) -> None:
        """The seating goes first, so the rest is no table even if this is cut short."""
        self.shelf.write_now({f"{SEATING}/seats": None}, {})
        shutil.rmtree(self.path / SEATING, ignore_errors=True)
        shutil.rmtree(self.path, ignore_errors=True)

    def is_failed_upload(self) -> bool:
        """Never someone's own folder that is named like a code, or a table that has lost its seating."""
        if self.is_table or not self.path.is_dir():
            return False
        inside = list(self.path.rglob("*"))
        names = [each.relative_to(self.path).as_posix() for each in inside if each.is_file()]
        return (
            all(map(_UPLOADED.fullmatch, names))
            and (not (self.path / SEATING).exists() or f"{SEATING}/seats.draft" in names)
            and time.time() - _latest([self.path, *inside]) > LONGEST_UPLOAD
        )


def folders_in(tables: Path) -> list[TableFolder]:
    """A folder that may not be read is an OSError, and not an empty one."""
    inside = sorted(tables.iterdir()) if tables.exists() else []
    return [TableFolder(each) for each in inside if CODE.fullmatch(each.name)]


async def _copy(shelf: FileShelf, copy: MemoryShelf) -> None:
    await copy.write({key: await shelf.read(key) for key in await shelf.keys()}, {})


def _latest(paths: list[Path]) -> float:
    return max(path.stat().st_mtime for path in paths)
