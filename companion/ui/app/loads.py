"""What a screen needs from storage or a picked file. It is drawn again once that has come."""

from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from companion.ui.kit.actions import Action, do

Value = TypeVar("Value")


class Loads:
    def __init__(self, version: Callable[[], object], later: Callable[[Action], None]) -> None:
        self._version, self._later = version, later
        self.on_file: Callable[[bytes | None], Action] | None = None  # None: it was too big
        self._lasting: tuple[object, Any] = None, None
        self._kept: dict[str, tuple[object, Any]] = {}

    def get(
        self, name: str, read: Callable[[], Awaitable[Value]], *, key: object = None
    ) -> Value | None:
        """None at first. It is read again whenever the game or `key` has changed."""
        key = (key, self._version())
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

    def at_once(self, name: str, work: Callable[[], Value], *, key: object) -> Value:
        """As `get`, for what is quick enough to wait for but too slow for every drawing."""
        key = (key, self._version())
        if self._kept.get(name, (None,))[0] != key:
            self._kept[name] = key, work()
        value: Value = self._kept[name][1]
        return value

    def lasting(self, key: object, read: Callable[[], Awaitable[Value]]) -> Value | None:
        """For one big thing that never changes, such as a picture. It outlasts the screen."""

        async def keep() -> None:
            self._lasting = key, await read()

        if self._lasting[0] != key:
            self._lasting = key, None
            self._later(do(keep))
        value: Value | None = self._lasting[1]
        return value

    def take_file(self, content: bytes | None) -> None:
        if self.on_file:
            self._later(self.on_file(content))

    def refresh(self) -> None:
        self._kept = {name: (None, value) for name, (_, value) in self._kept.items()}

    def clear(self) -> None:
        self._kept.clear()
