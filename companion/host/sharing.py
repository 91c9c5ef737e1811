"""How tables share the host's one event loop: long work goes to threads, and long drawing rests."""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context, copy_context
from typing import Any
from weakref import WeakKeyDictionary

from starlette.types import ASGIApp, Receive, Scope, Send

from companion.store.aside import WORKER
from companion.table.table import Table

# Seconds for which a busy thread may keep the interpreter. A tap asks for it back after every
# call to the system, so Python's usual 5 ms would add up to a third of a second.
SWITCH_INTERVAL = 0.0002
LONG_DRAW = 0.02  # seconds; an ordinary screen takes a quarter of this
# Not asyncio's own threads, for which every table's writes would then queue.
_threads = ThreadPoolExecutor(3, "long work")

Draw = Callable[[], None]


def with_threads(site: ASGIApp) -> ASGIApp:
    async def in_a_thread(work: Callable[[], Any]) -> Any:
        return await asyncio.get_running_loop().run_in_executor(_threads, work)

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        WORKER.set(in_a_thread)
        await site(scope, receive, send)

    return serve


class Pace:
    """Draws a table's phones one by one, and after a long draw leaves as long to other tables."""

    def __init__(self, clock: Callable[[], float] = time.thread_time) -> None:
        self._clock = clock
        self._waiting: dict[Draw, Context] = {}
        self._drawing: asyncio.Task[None] | None = None

    def __call__(self, draw: Draw) -> None:
        self._waiting[draw] = copy_context()
        if self._drawing is None:
            self._drawing = asyncio.create_task(self._draw_all())

    async def _draw_all(self) -> None:
        try:
            while self._waiting:
                draw = next(iter(self._waiting))
                if (taken := await self._timed(draw, self._waiting.pop(draw))) > LONG_DRAW:
                    await asyncio.sleep(taken)
        finally:
            self._drawing = None

    async def _timed(self, draw: Draw, context: Context) -> float:
        """Flet draws on the loop's next round. The loop keeps order, so only that is timed."""
        began: list[float] = []
        asyncio.get_running_loop().call_soon(lambda: began.append(self._clock()))
        context.run(draw)
        await asyncio.sleep(0)
        return self._clock() - began[0]


_paces: WeakKeyDictionary[Table, Pace] = WeakKeyDictionary()


def pace_of(table: Table) -> Pace:
    return _paces.setdefault(table, Pace())
