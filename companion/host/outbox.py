"""What the host has for one phone. A message is kept until the phone has heard it, on whichever socket."""

import asyncio
from collections import deque

from companion.host import limits


class Outbox:
    def __init__(self) -> None:
        self._kept: deque[bytes | str] = deque()
        self._heard = self.sent = 0  # counted from the line's first message
        self._posted = asyncio.Event()
        self.size = 0
        self.has_overflowed = False

    def post(self, message: bytes | str) -> None:
        """Never waits, so a slow phone lags alone."""
        self.has_overflowed |= self.size + len(message) > limits.MOST_UNSENT
        if not self.has_overflowed:
            self._kept.append(message)
            self.size += len(message)
            self._posted.set()

    async def take(self) -> bytes | str:
        while self.sent == self._heard + len(self._kept):
            self._posted.clear()
            await self._posted.wait()
        self.sent += 1
        return self._kept[self.sent - 1 - self._heard]

    def drop_heard(self, heard: int) -> None:
        while self._heard < min(heard, self.sent):
            self.size -= len(self._kept.popleft())
            self._heard += 1

    def can_resume_at(self, heard: int) -> bool:
        return not self.has_overflowed and self._heard <= heard <= self._heard + len(self._kept)

    def resume_at(self, heard: int) -> None:
        self.sent = heard
        self.drop_heard(heard)
