"""The orders that each seat has sent, so that one undone or withdrawn goes back to that seat."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass

from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.orders import MOST_ORDERS, QueueOrders
from companion.store.errors import StoreError
from companion.store.format.codec import decode, encode
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

SENT = "sent-orders"


@dataclass(frozen=True)
class Sent:
    move: int
    order: WrittenOrder


@dataclass(frozen=True)
class _Record:
    sent: tuple[Sent, ...] = ()


class SentOrders:
    """They are no part of the game, so a fault in storing them stops nothing."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf, self._queue = shelf, asyncio.Lock()
        self._sent: tuple[Sent, ...] = ()

    async def load(self) -> None:
        with suppress(StoreError):
            self._sent = decode(await Database(self._shelf, SENT).record("orders"), _Record).sent

    def of(self, seat: str, war: War) -> list[WrittenOrder]:
        return [s.order for s in self._sent if (s.move, s.order.nation) == (war.move, seat)]

    async def note(self, seat: str, command: QueueOrders) -> None:
        new = (Sent(command.move, o.tidied()) for o in command.orders if o.nation == seat)
        # The last move's are kept, since its end can be undone.
        kept = (sent for sent in self._sent if sent.move >= command.move - 1)
        self._sent = tuple(dict.fromkeys((*kept, *new)))[-2 * MOST_ORDERS :]
        await self.store()

    def discard(self, order: WrittenOrder) -> None:
        self._sent = tuple(sent for sent in self._sent if sent.order != order)

    async def store(self) -> None:
        async with self._queue:
            with suppress(StoreError):
                record = encode(_Record(self._sent))
                await Database(self._shelf, SENT).store_record("orders", record)
