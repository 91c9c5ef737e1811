"""What a screen needs from storage. Drawing cannot wait for it, so it is drawn again later."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from companion.store.library import Library
from companion.ui.actions import Action, do

Value = TypeVar("Value")


class Readings:
    def __init__(self, library: Library, later: Callable[[Action], None]) -> None:
        self._library, self._later = library, later
        self._kept: dict[str, tuple[object, Any]] = {}

    def get(
        self, name: str, read: Callable[[], Awaitable[Value]], *, key: object = None
    ) -> Value | None:
        """None at first. It is read again whenever the game or `key` has changed."""
        key = (key, self._library.journal.id, self._library.journal.last)
        known, value = self._kept.get(name, (None, None))

        async def keep() -> None:
            found = await read()
            if self._kept.get(name, (None,))[0] == key:
                self._kept[name] = key, found

        if known != key:
            self._kept[name] = key, value
            self._later(do(keep))
        result: Value | None = value
        return result

    def refresh(self) -> None:
        self._kept = {name: (None, value) for name, (_, value) in self._kept.items()}

    def clear(self) -> None:
        self._kept.clear()
