"""A countdown for all to see. Nothing happens when it runs out."""

import time
from dataclasses import dataclass, field, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.state.floor import Countdown
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.rules.errors import check_whole

LONGEST_COUNTDOWN = 3600


@dataclass(frozen=True)
class SetCountdown(Command):
    seconds: int  # 0 stops it
    now: int = field(default_factory=lambda: int(time.time()))

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        seconds = check_whole("A countdown's seconds", self.seconds, 0, LONGEST_COUNTDOWN)
        return [CountdownSet(Countdown(seconds, self.now + seconds) if seconds else None)]


@dataclass(frozen=True)
class CountdownSet(WarEvent, tag="CountdownSet"):
    countdown: Countdown | None

    def change(self, war: War) -> War:
        return replace(war, countdown=self.countdown)
