"""A host's lines, one for each open page. A line outlives its socket, within limits."""

import asyncio
from collections.abc import Callable
from typing import Any, NamedTuple

from starlette.websockets import WebSocket

from companion.host import limits
from companion.host.phone_line import Ending, IsWithin, PhoneLine
from companion.table.live.guest import Guest
from companion.table.live.live_table import LiveTable

FORGOTTEN = 4001  # the close code after which a page loads again


class ForgottenError(Exception):
    """The page asks to carry on from a place that the host does not have."""


class Caller(NamedTuple):
    live: LiveTable
    phone: str
    page: object  # its own name for itself, which is no use without the phone's secret


class Lines:
    def __init__(self) -> None:
        self._lines: dict[Caller, PhoneLine] = {}
        self._absent: dict[Caller, asyncio.TimerHandle] = {}  # the longest away first

    async def serve(
        self,
        socket: WebSocket,
        hello: dict[str, Any],
        live: LiveTable,
        phone: str,
        new_guest: Callable[[], Guest],
        is_within: IsWithin,
    ) -> None:
        """Until this socket goes. A page that gives no name cannot come back."""
        caller = Caller(live, phone, str(hello["page"])[:64] if "page" in hello else object())
        heard, said = int(hello.get("heard", 0)), int(hello.get("said", 0))
        if caller not in self._lines and not (heard or said):
            self._lines[caller] = PhoneLine(new_guest(), hello, is_within)
        line = self._lines.get(caller)
        if line is None or not line.can_resume_at(heard, said):
            raise ForgottenError
        if timer := self._absent.pop(caller, None):
            timer.cancel()
        ending = Ending.OVER
        try:
            ending = await line.carry(socket, heard, said)
        finally:
            if ending is Ending.DROPPED and "page" in hello:
                self._keep(caller)
            elif ending is not Ending.REPLACED:
                self._forget(caller)

    def _keep(self, caller: Caller) -> None:
        self._absent[caller] = asyncio.get_running_loop().call_later(
            limits.HOURS_ABSENT * 3600, self._forget, caller
        )
        while (
            len(self._absent) > limits.MOST_ABSENT
            or sum(self._lines[each].outbox.size for each in self._absent) > limits.MOST_UNSENT
        ):
            self._forget(next(iter(self._absent)))

    def _forget(self, caller: Caller) -> None:
        if timer := self._absent.pop(caller, None):
            timer.cancel()
        self._lines.pop(caller).end()
