"""Quick play lets its old rolls go, but nothing that a player wrote or can still act on."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.core.flow import unfold
from companion.games.core.opening import OldRollsDropped, WrittenLine, open_game
from companion.games.loose.judging import ArgumentJudged
from companion.games.state.game import Game
from companion.store.format.entries import Entry, live_head, replay

ROLLS_KEPT = 24
# These lines are rewritten with every roll. With more of them, Quick play is kept whole instead.
MOST_WRITTEN = 100


def trimmed(entries: Sequence[Entry], undone: Sequence[int]) -> list[Entry] | None:
    """A shorter journal with the same state and the same redos, if there is one."""
    live, command = [], live_head(entries)
    while command > 1:
        live.append(command)
        command = entries[command - 1].ref
    kept = [*reversed(live[:ROLLS_KEPT]), *reversed(undone)]
    written = written_lines(entries[0]) + [
        WrittenLine(entry.at, entry.text, number in live)
        for number, entry in enumerate(entries[1:], start=2)
        if number not in kept and _is_written(entry)
    ]
    if len(written) > MOST_WRITTEN or 1 + len(kept) + len(undone) >= len(entries):
        return None
    last_dropped = live[ROLLS_KEPT] if len(live) > ROLLS_KEPT else 1
    *_, old = replay(entries[:last_dropped])
    opening = replace(open_game(old.name, "quick"), rulebook=old.printed)
    first = Entry.of(unfold(Game(), [opening, OldRollsDropped.keeping(old, written)]), 0)
    shorter = [first, *(replace(entries[number - 1], ref=n) for n, number in enumerate(kept, 1))]
    return shorter + [Entry.mark("undo", len(shorter) - n) for n in range(len(undone))]


def written_lines(first: Entry) -> list[WrittenLine]:
    """What a journal's first entry keeps of the log, oldest first."""
    dropped = (event for event in first.decoded() if isinstance(event, OldRollsDropped))
    return [line for event in dropped for line in event.written]


def _is_written(entry: Entry) -> bool:
    return any(
        not event.only_dice or (isinstance(event, ArgumentJudged) and event.reasoning.parts)
        for event in entry.decoded()
    )
