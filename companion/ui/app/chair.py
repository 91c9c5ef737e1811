"""What the umpire calls for on every phone at a live table: the floor, and the countdown."""

import time

from companion.games.state.floor import Countdown
from companion.platform.device import Device
from companion.table.person import Person


class Chair:
    def __init__(self, person: Person, device: Device) -> None:
        self._person, self._device = person, device
        self._floor = self._floor_now()
        self._countdown: Countdown | None = None

    def has_given_the_floor(self) -> bool:
        """Since it was last asked."""
        was, self._floor = self._floor, self._floor_now()
        return self._floor not in ("", was)

    def show_countdown(self, *, again: bool = False) -> None:
        """The page counts for itself, from the seconds left, since its clock may not be the host's."""
        war = self._person.game.war
        clock = war.countdown if war and self._person.role.seat else None
        if clock != self._countdown or (again and clock):
            self._countdown = clock
            self._device("countdown", clock and clock.ends - time.time())

    def _floor_now(self) -> str:
        war = self._person.game.war
        return war.floor.id if war and war.floor and self._person.role.seat else ""
