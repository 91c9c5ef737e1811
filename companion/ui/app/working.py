"""The long work that one person is waiting for, which the screen shows while it runs."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager


class Working:
    def __init__(self, redraw: Callable[[], None]) -> None:
        self.on: list[str] = []
        self._redraw = redraw

    @contextmanager
    def show(self, doing: str) -> Iterator[None]:
        self.on.append(doing)
        self._redraw()
        try:
            yield
        finally:
            self.on.remove(doing)
            self._redraw()
