"""One-use links that add a phone to a seat. Each is a file, so any process can issue one."""

import hashlib
import secrets
import time
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass

from companion.store.errors import StoreError
from companion.store.format.codec import decode, encode
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

LINKS = "links"
LINK_MINUTES = 15
MOST_LINKS = 5  # unused, to one seat


@dataclass(frozen=True)
class SeatLink:
    seat: str
    lapses: float  # when


def hashed(secret: str) -> str:
    """Only this is stored, so the host's files cannot seat anyone."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def link_to(table_link: str, token: str) -> str:
    """After the #, it reaches no proxy's log and no maker of previews."""
    return f"{table_link}#/seat/{token}"


class SeatLinks:
    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf

    async def issue(self, seat: str) -> str:
        """Gives its token."""
        links = {name: await self._read(name) for name in await self._names()}
        same = sorted((link.lapses, n) for n, link in links.items() if link and link.seat == seat)
        surplus = [name for _, name in same[: 1 - MOST_LINKS]]
        await self._remove([name for name, link in links.items() if not link or name in surplus])
        token, link = secrets.token_hex(16), SeatLink(seat, time.time() + LINK_MINUTES * 60)
        await Database(self._shelf, LINKS).store_record(hashed(token), encode(link))
        return token

    async def seat_for(self, token: str) -> str | None:
        """Looking does not spend it."""
        link = await self._read(hashed(token))
        return link.seat if link else None

    async def spend(self, token: str) -> None:
        await self._remove([hashed(token)])

    async def revoke(self, seats: Collection[str]) -> None:
        links = {name: await self._read(name) for name in await self._names()}
        await self._remove([name for name, link in links.items() if link and link.seat in seats])

    async def _names(self) -> list[str]:
        return [key.partition("/")[2] for key in await self._shelf.keys(f"{LINKS}/")]

    async def _read(self, name: str) -> SeatLink | None:
        with suppress(StoreError):
            link = decode(await Database(self._shelf, LINKS).record(name), SeatLink)
            return link if time.time() < link.lapses else None
        return None

    async def _remove(self, names: list[str]) -> None:
        if names:
            await self._shelf.write({f"{LINKS}/{name}": None for name in names}, {})
