"""Which house rules pass from one phone to the others, and how a game takes them in."""

from contextlib import suppress
from dataclasses import dataclass

from companion.games.battle.stranding import object_to_stranding
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.effects.amending import Amend, EffectRepealed
from companion.games.refusals import Why
from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE, Duration, Effect, amend
from companion.rules.changes import WEAPON_KINDS, Change, flattened
from companion.rules.errors import NonsenseError


@dataclass(frozen=True)
class HouseRule:
    change: Change
    duration: Duration = "for good"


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
            book = amend(book, effect.change)
            rules.append(HouseRule(effect.change, effect.duration))
    return tuple(rules)


@dataclass(frozen=True)
class AdoptRules(Command):
    """They replace this game's own rules for everyone, so that both phones roll alike."""

    rules: tuple[HouseRule, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if self.rules == tuple(HouseRule(e.change, e.duration) for e in shared_effects(game)):
            return []
        events: list[Event] = [EffectRepealed(effect.id) for effect in shared_effects(game)]
        before, game = game, fold(game, events)
        kept, left_out = (self.rules, ()) if game.battle else _outside_a_battle(self.rules)
        for rule in kept:
            made = Amend(rule.change, duration=rule.duration).decide(game, hearing)
            game = fold(game, made)
            events += made
        if left_out:
            hearing.object(Why.ONE_BATTLE_RULES, changes=tuple(rule.change for rule in left_out))
        object_to_stranding(before, game, hearing)
        return events


def _outside_a_battle(
    rules: tuple[HouseRule, ...],
) -> tuple[tuple[HouseRule, ...], tuple[HouseRule, ...]]:
    """Those that can be kept, and the rest: for one battle, or about a weapon or troop that is."""
    kept: list[HouseRule] = []
    left_out: list[HouseRule] = []
    missing: set[tuple[str, str]] = set()
    for rule in rules:
        kind, subject, _, _ = flattened(rule.change)
        brought_by = "weapon" if kind in WEAPON_KINDS else "troop" if kind == "movement" else ""
        if rule.duration == "for good" and (brought_by, subject) not in missing:
            kept.append(rule)
        else:
            left_out.append(rule)
            missing.add((kind, subject))
    return tuple(kept), tuple(left_out)
