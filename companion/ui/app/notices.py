"""The one line that the app says to a player, with perhaps one thing to do about it."""

from collections.abc import Callable
from dataclasses import dataclass

from companion.ui.kit.actions import Action


@dataclass(frozen=True)
class Notice:
    text: str
    is_warning: bool = False
    offer: str = ""
    action: Action | None = None
    holds: Callable[[], bool] | None = None  # it lapses once this is false


class Notices:
    def __init__(self) -> None:
        self.current: Notice | None = None
        self._said: tuple[Notice | None, object] = None, None  # and at which moment

    def say(self, text: str, offer: str = "", action: Action | None = None) -> None:
        self.current = Notice(text, False, offer, action) if text else None

    def warn(self, text: str, offer: str = "", action: Action | None = None) -> None:
        self.current = Notice(text, True, offer, action)

    def drop_lapsed(self, moment: object = None) -> None:
        """A notice is of the moment at which it is first seen here, and ends with it."""
        if self._said[0] is not self.current:
            self._said = self.current, moment
        elif self._said[1] != moment:
            self.current = None
        if self.current and self.current.holds and not self.current.holds():
            self.current = None
