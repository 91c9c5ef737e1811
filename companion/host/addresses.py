"""Where phones can find the host, kept up with the network."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from weakref import WeakSet

from companion.host.lan import qr_picture
from companion.table.live.invitation import Invitation
from companion.table.live.live_table import LiveTable

LOOK_EVERY = 3.0  # seconds


class Addresses:
    def __init__(self, given: str, on_lan: Callable[[], list[str]]) -> None:
        """`given` is a proxy's, which stands in for the machine's own."""
        self._look: Callable[[], list[str]] = (lambda: [given]) if given else on_lan
        self._now = self._look()
        self._picks: dict[str, str] = {}
        self._tables: WeakSet[LiveTable] = WeakSet()
        self._following: asyncio.Task[None] | None = None

    def __call__(self) -> list[str]:
        """The likeliest first."""
        self._following = self._following or asyncio.create_task(self._follow())
        return self._now

    def invitation(self, live: LiveTable, came_by: str) -> Invitation:
        self._tables.add(live)
        return Invitation(live.code, came_by, self, qr_picture, self._picks)

    async def _follow(self) -> None:
        while True:
            with suppress(OSError):  # an adapter can go while it is being read
                found = await asyncio.to_thread(self._look)
                if found != self._now:
                    self._now = found
                    for live in list(self._tables):
                        live.table.tell_watchers()
            await asyncio.sleep(LOOK_EVERY)
