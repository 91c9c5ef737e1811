"""A TinyDB database on a shelf. Tables are loaded when wanted, and only changed ones written."""

import json
import re
from typing import Any

from tinydb import TinyDB
from tinydb.storages import Storage
from tinydb.table import Document, Table

from companion.store.errors import DamagedError
from companion.store.format.version import FORMAT, check_format
from companion.store.shelves.shelf import Shelf

_ROW_NUMBER = re.compile(r"[0-9]{1,12}")

Rows = dict[str, Any]


class ShelfStorage(Storage):
    """TinyDB is synchronous and a shelf is not, so `load` and `commit` stand around its calls."""

    def __init__(self, shelf: Shelf, name: str) -> None:
        self._shelf, self._name = shelf, name
        self._tables: dict[str, Rows] = {}
        self._stored: dict[str, tuple[str | None, Rows]] = {}

    def read(self) -> dict[str, Rows]:
        return dict(self._tables)

    def write(self, data: dict[str, Rows]) -> None:
        self._tables = data

    async def load(self, table: str, *, discard_damage: bool = False) -> None:
        if table in self._stored:
            return
        text = await self._shelf.read(f"{self._name}/{table}")
        try:
            rows = {} if text is None else decode_table(text)
        except DamagedError:
            if not discard_damage:
                raise
            rows = {}
        # Two readers may have asked at once, and the first may have written since.
        if table not in self._stored:
            self._stored[table] = text, rows
            self._tables[table] = rows

    def forget(self, table: str) -> None:
        self._stored.pop(table, None)
        self._tables.pop(table, None)

    async def commit(self) -> None:
        """Store the changed tables unless someone else has changed them, or else roll back."""
        # TinyDB rebuilds a table that it touches, so identity tells which changed.
        changed = {t: rows for t, rows in self._tables.items() if rows is not self._stored[t][1]}
        texts = {table: encode_table(rows) for table, rows in changed.items()}
        try:
            await self._shelf.write(
                {f"{self._name}/{table}": text for table, text in texts.items()},
                expect={f"{self._name}/{table}": self._stored[table][0] for table in texts},
            )
        except BaseException:
            self.roll_back()
            raise
        self._stored |= {table: (texts[table], rows) for table, rows in changed.items()}

    def roll_back(self) -> None:
        self._tables = {table: rows for table, (_, rows) in self._stored.items()}


def encode_table(rows: Rows) -> str:
    return json.dumps({"format": FORMAT, "rows": rows}, separators=(",", ":"))


def decode_table(text: str) -> Rows:
    try:
        data = json.loads(text)
    except (ValueError, RecursionError):
        raise DamagedError("The stored data is cut short or is junk.") from None
    version = data.get("format") if isinstance(data, dict) else None
    check_format(version)
    rows = data.get("rows")
    if not isinstance(rows, dict) or not all(
        _ROW_NUMBER.fullmatch(key) and isinstance(row, dict) for key, row in rows.items()
    ):
        raise DamagedError("The stored data is not a table.")
    return rows


class Database:
    def __init__(self, shelf: Shelf, name: str) -> None:
        self.storage = ShelfStorage(shelf, name)
        self._db = TinyDB(storage=lambda: self.storage)

    async def table(self, name: str, *, discard_damage: bool = False) -> Table:
        await self.storage.load(name, discard_damage=discard_damage)
        return self._db.table(name, cache_size=0)

    async def record(self, name: str) -> dict[str, Any]:
        """A table of one row, for what can be made again if it is damaged."""
        row = (await self.table(name, discard_damage=True)).get(doc_id=1)
        return dict(row) if isinstance(row, Document) else {}

    async def set_record(self, name: str, row: dict[str, Any]) -> None:
        table = await self.table(name, discard_damage=True)
        table.truncate()
        table.insert(Document(row, doc_id=1))

    async def store_record(self, name: str, row: dict[str, Any]) -> None:
        await self.set_record(name, row)
        await self.storage.commit()
