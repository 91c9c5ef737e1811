"""A journal's entries, and what a run of them adds up to."""

import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, Literal

from companion.games.core.event import Event
from companion.games.core.flow import Outcome, fold, new_id
from companion.games.core.opening import GameOpened
from companion.games.state.game import Game
from companion.games.state.knowing import DEBRIEFED, FOLDED, UMPIRE_SEAT, WATCHING
from companion.games.war.secrecy import events_seen_by
from companion.games.war.setup import NationSet
from companion.rules.errors import NonsenseError
from companion.store.errors import DamagedError
from companion.store.format.codec import decode, decode_event, encode, encode_event
from companion.words.log.lines import told
from companion.words.refusals import explained

LONGEST_LINE = 4000
LAST_TIME = 253_402_000_000  # late in the year 9999


@dataclass(frozen=True)
class Entry:
    """A whole command, or the undoing or redoing of one. Entries are numbered from 1.

    For a command, `ref` is the live command that it follows (0 for the opening). For an undo or
    a redo it is the command meant. So any state can be found without reading the whole journal.
    """

    id: str
    at: int
    kind: Literal["do", "undo", "redo"]
    ref: int
    text: str
    events: tuple[Any, ...] = ()  # decoded only for replay
    by: str = ""  # the seat, at a live table
    # Where it holds a secret: the public's line, and any seat's that differs. None is the whole text.
    lines: dict[str, str | None] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not 0 <= self.at <= LAST_TIME:
            raise NonsenseError(f"{self.at} is not a time.")

    @staticmethod
    def of(outcome: Outcome, follows: int) -> "Entry":
        events = tuple(map(encode_event, outcome.events))
        text = _line(outcome, UMPIRE_SEAT)
        lines = {seat: None if line == text else line for seat, line in _lines(outcome).items()}
        return Entry(new_id(), int(time.time()), "do", follows, text, events, lines=lines)

    def line_for(self, seat: str) -> str:
        """Empty if the seat is told nothing of it."""
        if seat == UMPIRE_SEAT:
            return self.text
        if self.lines:
            line = self.lines.get(seat, self.lines.get(WATCHING, ""))
            return self.text if line is None else line
        # A release kept one line only, and that of a nation's edit may quote its aims.
        tags = [row.get("type") for row in self.events if isinstance(row, dict)]
        edit = self.decoded()[0] if tags == [NationSet.tag] else None
        if isinstance(edit, NationSet) and seat not in (edit.nation.id, DEBRIEFED, FOLDED):
            return f"The umpire has set up {edit.nation.name}."
        return self.text

    @staticmethod
    def mark(kind: Literal["undo", "redo"], command: int) -> "Entry":
        return Entry(new_id(), int(time.time()), kind, command, "")

    @staticmethod
    def from_row(row: object) -> "Entry":
        return decode(row, Entry)

    def row(self) -> dict[str, Any]:
        row: dict[str, Any] = encode(self)
        return {key: value for key, value in row.items() if value or key not in ("by", "lines")}

    @property
    def is_aside(self) -> bool:
        row = self.events[0] if len(self.events) == 1 else None
        kind = Event.by_tag.get(str(row.get("type"))) if isinstance(row, dict) else None
        return bool(kind and kind.is_aside)

    def decoded(self) -> list[Event]:
        return [decode_event(event) for event in self.events]

    def after(self, game: Game) -> Game:
        events = self.decoded()
        opens = [isinstance(event, GameOpened) for event in events]
        if not opens or opens[0] != (self.ref == 0) or any(opens[1:]):
            raise DamagedError("A game opens once, in its first entry.")
        with as_damage():
            return fold(game, events)


def _line(outcome: Outcome, seat: str) -> str:
    text = told(outcome, seat=seat)
    return text if len(text) <= LONGEST_LINE else text[:LONGEST_LINE] + "…"


def _lines(outcome: Outcome) -> dict[str, str]:
    public = events_seen_by(WATCHING, outcome)
    is_edit = any(isinstance(event, NationSet) for event in outcome.events)
    if not is_edit and public == list(outcome.events):
        return {}
    seats = (DEBRIEFED, FOLDED, *(nation.id for nation in outcome.game.the_war.nations))
    lines = {WATCHING: _line(outcome, WATCHING)}
    others = {
        s: _line(outcome, s) for s in seats if is_edit or events_seen_by(s, outcome) != public
    }
    return lines | {seat: line for seat, line in others.items() if line != lines[WATCHING]}


@contextmanager
def as_damage() -> Iterator[None]:
    """For working with stored events, which may name what is not there."""
    try:
        yield
    except NonsenseError as error:
        raise DamagedError(f"It records something impossible: {explained(error)}") from error
    except Exception as error:  # in Python's words, which are not for a player
        raise DamagedError("It records something impossible.") from error


def replay(entries: Iterable[Entry]) -> Iterator[Game]:
    """The game after each entry. Raises at the first one that could not have been written."""
    live: list[tuple[int, Game]] = [(0, Game())]
    undone: list[tuple[int, Game]] = []
    for number, entry in enumerate(entries, start=1):
        source = undone if entry.kind == "redo" else live
        if not source or source[-1][0] != entry.ref or (entry.kind == "undo" and len(live) < 3):
            raise DamagedError("It does not follow from the entries before it.")
        if entry.kind == "do":
            live.append((number, entry.after(live[-1][1])))
            undone.clear()
        else:
            (live if source is undone else undone).append(source.pop())
        yield live[-1][1]


def live_head(entries: Sequence[Entry]) -> int:
    """The number of the last command that stands."""
    last = entries[-1]
    if last.kind == "undo":
        return entries[last.ref - 1].ref
    return last.ref if last.kind == "redo" else len(entries)
