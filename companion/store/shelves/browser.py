"""Storage in the browser: IndexedDB, through `assets/web/shelf.js`."""

import json
from collections.abc import Awaitable, Callable
from typing import Any

from companion.store.errors import RefusedError, StaleError
from companion.store.shelves.shelf import Texts


class BrowserShelf:
    """Only strings cross to JavaScript, so there are no proxies to free."""

    def __init__(self, ask: Callable[[str], Awaitable[str]]) -> None:
        self._ask = ask

    async def keys(self, prefix: str = "") -> list[str]:
        return list(await self._call("keys", prefix))

    async def read(self, key: str) -> str | None:
        text = await self._call("read", key)
        return None if text is None else str(text)

    async def write(self, texts: Texts, expect: Texts) -> None:
        if not await self._call("write", dict(texts), dict(expect)):
            raise StaleError

    async def _call(self, *request: object) -> Any:
        answer = json.loads(await self._ask(json.dumps(request)))
        if answer.get("error") == "QuotaExceededError":
            raise RefusedError("This device's storage is full.")
        if "error" in answer:
            raise RefusedError(f"The browser refused storage ({answer['error']}).")
        return answer["value"]
