"""House rules as a short text, to pass from one phone to the others."""

import re
from contextlib import suppress
from dataclasses import dataclass
from typing import cast, get_args

from companion.games.effects import Amend, EffectRepealed, object_to_stranding
from companion.games.flow import Command, Event, Table, fold
from companion.games.state import Game
from companion.rules.amendments import EVERYONE, Change, Effect, Kind, amend
from companion.rules.errors import NonsenseError, check_whole

TITLE = "Matrix Companion house rules"
MOST_RULES = 200
_LINE = re.compile(r"([a-z]+) (-?\d{1,4}(?:\.\d{1,20})?)([+-]\d\d?)?:(.*)")


def shared_effects(game: Game) -> list[Effect]:
    """Those for everyone that outlast a turn. Another phone knows no players, units or turns."""
    return [
        e
        for e in game.effects
        if e.target == EVERYONE and e.duration in ("this battle", "for good")
    ]


def shared_changes(game: Game, *, for_good: bool = False) -> tuple[Change, ...]:
    """A change that waits on a repealed weapon or troop type is left out, as it does nothing."""
    changes, book = [], game.printed
    for effect in shared_effects(game):
        if for_good and effect.duration != "for good":
            continue
        with suppress(NonsenseError):
            book, _ = amend(book, effect.change)
            changes.append(effect.change)
    return tuple(changes)


def write_rules(game: Game) -> str:
    changes = shared_changes(game)
    lines = (
        f"{c.kind} {f'{c.value:.12f}'.rstrip('0').rstrip('.')}{f'{c.plus:+}' * bool(c.plus)}: {c.subject}".rstrip()
        for c in changes
    )
    return "\n".join([f"{TITLE} ({len(changes)})", *lines])


def read_rules(text: str) -> tuple[Change, ...]:
    """Whatever a chat puts before or after the rules is ignored. The count shows a cut."""
    title = re.search(rf"{TITLE} \((\d{{1,3}})\)", text)
    if title is None:
        raise NonsenseError(f"That is not a set of house rules, which starts “{TITLE}”.")
    count = check_whole("The number of rules", int(title[1]), 0, MOST_RULES)
    lines = [line for raw in text[title.end() :].splitlines() if (line := " ".join(raw.split()))][
        :count
    ]
    if len(lines) < count:
        raise NonsenseError(f"It is cut short: it has {len(lines)} of its {count} rules.")
    changes = []
    for line in lines:
        parts = _LINE.fullmatch(line)
        if parts is None or parts[1] not in get_args(Kind):
            raise NonsenseError(f"“{line[:40]}” is not a rule that this version knows.")
        changes.append(
            Change(cast("Kind", parts[1]), parts[4].strip(), float(parts[2]), int(parts[3] or 0))
        )
    return tuple(changes)


@dataclass(frozen=True)
class AdoptRules(Command):
    """They replace this game's own rules for everyone, so that both phones roll alike."""

    changes: tuple[Change, ...]

    def decide(self, game: Game, table: Table) -> list[Event]:
        events: list[Event] = [EffectRepealed(effect.id) for effect in shared_effects(game)]
        before, game = game, fold(game, events)
        for change in self.changes:
            made = Amend(change).decide(game, table)
            game = fold(game, made)
            events += made
        object_to_stranding(before, game, table)
        return events
