"""Long work, done so that nobody waits for it but whoever asked, who is told what it is."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext
from contextvars import ContextVar
from functools import partial
from typing import Any, TypeVar

Value = TypeVar("Value")


async def _here(work: Callable[[], Any]) -> Any:
    """A browser has no threads, but there Flutter goes on painting what was drawn beforehand."""
    for _ in range(2):
        await asyncio.sleep(0)
    return work()


WORKER: ContextVar[Callable[[Callable[[], Any]], Awaitable[Any]]] = ContextVar(
    "worker", default=_here
)
SHOWING: ContextVar[Callable[[str], AbstractContextManager[object]]] = ContextVar(
    "showing", default=nullcontext
)


async def aside(doing: str, work: Callable[..., Value], *args: object) -> Value:
    """On a host `work` runs in a thread, so it must touch nothing that changes."""
    with SHOWING.get()(doing):
        value: Value = await WORKER.get()(partial(work, *args))
        return value
