"""Who is let in to a table. A club shares one address, so strangers' faults never shut a seat out."""

import asyncio
import time
from contextlib import suppress

from companion.host import limits
from companion.host.tables import Tables
from companion.store.errors import StoreError
from companion.store.shelves.files import FileShelf
from companion.table.live.live_table import LiveTable
from companion.table.live.rights import UMPIRE_SEAT

NO_SUCH_TABLE = "There is no table with that code here."
TOO_MANY_TRIES = "Too many wrong codes. Wait a minute, and try again."
TOO_BUSY = "This host is too busy. Try again in a minute."
PAUSE = 0.5  # seconds


class Door:
    def __init__(self, tables: Tables) -> None:
        self._tables, self._rates = tables, limits.rates()

    def is_wrong(self, caller: str, code: str) -> bool:
        """Past the limit no code is called wrong, so the answer tells a guesser nothing."""
        return not self._tables.has(code) and self._rates.hit(limits.WRONG_CODES, caller)

    def is_right(self, caller: str, code: str) -> bool:
        """Nor is any called right."""
        return self._rates.test(limits.WRONG_CODES, caller) and not self.is_wrong(caller, code)

    async def refusal(
        self, caller: str, code: str, phone: str, connections: int, *, resuming: bool
    ) -> str:
        """Why the phone may not connect, if it may not."""
        if not self._rates.test(limits.WRONG_CODES, caller):
            asked = time.monotonic()
            if not await self._knows(code, phone):
                # Or the time taken to look would tell a right code from a wrong one.
                await asyncio.sleep(asked + PAUSE - time.monotonic())
                return TOO_MANY_TRIES
        elif self.is_wrong(caller, code):
            return NO_SUCH_TABLE
        live = await self._tables.get(code)
        # Each seat has a rate of its own. The watchers share one, and so do the strangers.
        seat = UMPIRE_SEAT if live.keeps(phone) else live.seat_of(phone)
        if not self._rates.hit(limits.CONNECTIONS, code, seat or ""):
            return TOO_BUSY
        # A tab that resumes is no new one, though its old socket may still be counted.
        if not resuming and live.connected[phone] >= limits.MOST_TABS:
            return f"This phone has the table open in {limits.MOST_TABS} other tabs. Close one."
        if live.is_seated(phone):
            return ""
        if connections > limits.MOST_CONNECTIONS:
            return TOO_BUSY
        if phone not in live.connected and len(live.connected) >= limits.MOST_PHONES:
            return f"This table has {limits.MOST_PHONES} phones, which is its most."
        return ""

    async def _knows(self, code: str, phone: str) -> bool:
        if self._tables.has(code):
            with suppress(StoreError):
                seating = await LiveTable.seating_on(FileShelf(self._tables.folder / code))
                return phone in seating.phones
        return False
