"""Which house rules pass from one phone to the others, and how a game takes them in."""

from contextlib import suppress
from dataclasses import dataclass

from companion.games.effects import Amend, EffectRepealed, object_to_stranding
from companion.games.flow import Command, Event, Table, fold
from companion.games.rules_text import HouseRule
from companion.games.state import Game
from companion.rules.amendments import EVERYONE, WEAPON_KINDS, Effect, amend
from companion.rules.errors import NonsenseError
from companion.rules.wording import listed


def shared_effects(game: Game) -> list[Effect]:
    """Those for everyone that outlast a turn. Another phone knows no players, units or turns."""
    return [
        e
        for e in game.effects
        if e.target == EVERYONE and e.duration in ("this battle", "for good")
    ]


def shared_rules(game: Game, *, for_good: bool = False) -> tuple[HouseRule, ...]:
    """A change that waits on a repealed weapon or troop type is left out, as it does nothing."""
    rules, book = [], game.printed
    for effect in shared_effects(game):
        if for_good and effect.duration != "for good":
            continue
        with suppress(NonsenseError):
            book, _ = amend(book, effect.change)
            rules.append(HouseRule(effect.change, effect.duration))
    return tuple(rules)


@dataclass(frozen=True)
class AdoptRules(Command):
    """They replace this game's own rules for everyone, so that both phones roll alike."""

    rules: tuple[HouseRule, ...]

    def decide(self, game: Game, table: Table) -> list[Event]:
        if self.rules == tuple(HouseRule(e.change, e.duration) for e in shared_effects(game)):
            return []
        events: list[Event] = [EffectRepealed(effect.id) for effect in shared_effects(game)]
        before, game = game, fold(game, events)
        kept, left_out = (self.rules, ()) if game.battle else _outside_a_battle(self.rules)
        for rule in kept:
            made = Amend(rule.change, duration=rule.duration).decide(game, table)
            game = fold(game, made)
            events += made
        if left_out:
            changes = listed(f"“{rule.change}”" for rule in left_out)
            table.object(
                f"No battle is being fought here, so what is for one battle is left out: {changes}."
                " Start the battle first to adopt it all."
            )
        object_to_stranding(before, game, table)
        return events


def _outside_a_battle(
    rules: tuple[HouseRule, ...],
) -> tuple[tuple[HouseRule, ...], tuple[HouseRule, ...]]:
    """Those that can be kept, and the rest: for one battle, or about a weapon or troop that is."""
    kept: list[HouseRule] = []
    left_out: list[HouseRule] = []
    missing: set[tuple[str, str]] = set()
    for rule in rules:
        kind, subject = rule.change.kind, rule.change.subject
        brought_by = "weapon" if kind in WEAPON_KINDS else "troop" if kind == "movement" else ""
        if rule.duration == "for good" and (brought_by, subject) not in missing:
            kept.append(rule)
        else:
            left_out.append(rule)
            missing.add((kind, subject))
    return tuple(kept), tuple(left_out)
