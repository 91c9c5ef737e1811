"""A journal's entries in tables of a fixed size, so that an append costs the same at any length."""

from collections.abc import Sequence

from tinydb.table import Document

from companion.games.state.game import Game
from companion.store.errors import DamagedError, StaleError
from companion.store.format.codec import encode
from companion.store.format.entries import Entry
from companion.store.journal.card import Card
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

PAGE = 64
PAGES_KEPT = 6  # in memory


def page_of(number: int) -> str:
    return f"page-{(number - 1) // PAGE:06}"


class Pages:
    def __init__(self, shelf: Shelf, game_id: str) -> None:
        self.length = 0
        self._shelf, self._game_id = shelf, game_id
        self._db = Database(shelf, game_id)
        self._loaded: dict[str, None] = {}

    async def open(self) -> None:
        keys = await self._shelf.keys(f"{self._game_id}/page-")
        if keys != [f"{self._game_id}/{page_of(n * PAGE + 1)}" for n in range(len(keys))]:
            raise DamagedError("A page of the journal is missing.")
        if keys:
            full = (len(keys) - 1) * PAGE
            self.length = full + max(1, len(await self._db.table(page_of(full + 1))))

    async def entry(self, number: int) -> Entry:
        name = page_of(number)
        self._loaded.pop(name, None)
        self._loaded[name] = None
        row = (await self._db.table(name)).get(doc_id=number)
        if row is None:
            raise DamagedError(f"Entry {number} of the journal is missing.")
        entry = Entry.from_row(row)
        if not 0 <= entry.ref < number:
            raise DamagedError(f"Entry {number} of the journal is out of order.")
        if len(self._loaded) > PAGES_KEPT:
            # The last page stays: what was read there is what guards the next write.
            oldest = next(page for page in self._loaded if page != page_of(self.length))
            del self._loaded[oldest]
            self._db.storage.forget(oldest)
        return entry

    async def all(self) -> list[Entry]:
        return [await self.entry(number) for number in range(1, self.length + 1)]

    async def append(self, entries: Sequence[Entry], game: Game) -> None:
        """In one write, so that a refusal stores none of them."""
        first = self.length + 1
        numbers = range(first, first + len(entries))
        card = encode(Card.of(self._game_id, game, max(entry.at for entry in entries)))
        card_changed = card != await self._db.record("card")
        pages = [await self._db.table(page_of(number)) for number in numbers]
        if len(pages[0]) != (first - 1) % PAGE:
            raise StaleError  # someone else has begun this page
        for page, number, entry in zip(pages, numbers, entries, strict=True):
            page.insert(Document(entry.row(), doc_id=number))
        if card_changed:
            await self._db.set_record("card", card)
        await self._db.storage.commit()
        self.length = numbers[-1]
        await self.entry(self.length)

    async def write_all(self, entries: Sequence[Entry], game: Game, *, start: int = 1) -> None:
        """Store entries that were made elsewhere, from number `start` on. Open it again after."""
        for first in range(start - (start - 1) % PAGE, len(entries) + 1, PAGE):
            page = await self._db.table(page_of(first))
            page.truncate()
            rows = enumerate(entries[first - 1 : first - 1 + PAGE], start=first)
            page.insert_multiple(Document(entry.row(), doc_id=number) for number, entry in rows)
        await self._db.store_record("card", encode(Card.of(self._game_id, game, entries[-1].at)))
