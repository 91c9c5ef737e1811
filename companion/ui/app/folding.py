"""The umpire's phone is passed round, so its secrets are folded away until asked for."""

import asyncio
import math
from collections.abc import Callable

from companion.table.person import Person

IDLE = 60.0  # seconds; they fold between one and two such spells after the umpire's last touch


class Folding:
    def __init__(
        self, person: Person, activity: Callable[[], object], changed: Callable[[], None]
    ) -> None:
        self._person, self._activity, self._changed = person, activity, changed
        self._screens = 0.0  # for which they stay out, this one included
        self._timer: asyncio.TimerHandle | None = None

    def show(self, screens: float = math.inf) -> None:
        """One screen is for the work in hand, and two for the work that a tap leads to."""
        was_folded = not self._person.unfolded
        self._screens = screens if was_folded else max(screens, self._screens)
        self._person.unfolded = True
        self._wait()
        if was_folded:
            self._changed()

    @property
    def shows_all(self) -> bool:
        return self._person.unfolded and self._screens == math.inf

    def fold(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._person.unfolded:
            self._person.unfolded = False
            self._changed()

    def leave_screen(self) -> None:
        self._screens -= 1
        if self._screens <= 0:
            self.fold()

    def _wait(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(IDLE, self._lapse, self._activity())

    def _lapse(self, activity: object) -> None:
        if activity == self._activity():
            self.fold()
        else:
            self._wait()
