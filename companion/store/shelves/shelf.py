"""The port to a device's storage: texts by key, and one guarded way to write them."""

from collections.abc import Mapping
from typing import Protocol

from companion.store.errors import StaleError

Texts = Mapping[str, str | None]


class Shelf(Protocol):
    """Keys look like "game/table". Any method may raise RefusedError."""

    async def keys(self, prefix: str = "") -> list[str]:
        """The keys that start with `prefix`, in order."""

    async def read(self, key: str) -> str | None: ...

    async def write(self, texts: Texts, expect: Texts) -> None:
        """Store the texts (None deletes), or raise StaleError unless `expect` still holds.

        Each text lands whole or not at all, in the order given, and is durable on return.
        """


class MemoryShelf:
    """For reading a backup, and for rolling dice when the device refuses storage."""

    def __init__(self) -> None:
        self.texts: dict[str, str] = {}

    async def keys(self, prefix: str = "") -> list[str]:
        return sorted(key for key in self.texts if key.startswith(prefix))

    async def read(self, key: str) -> str | None:
        return self.texts.get(key)

    async def write(self, texts: Texts, expect: Texts) -> None:
        if any(self.texts.get(key) != text for key, text in expect.items()):
            raise StaleError
        for key, text in texts.items():
            if text is None:
                self.texts.pop(key, None)
            else:
                self.texts[key] = text
