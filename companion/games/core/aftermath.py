"""What follows from any command, so that none has to remember it.

These are events of their own, so a game stored without them replays as it was played.
"""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.state.game import Game, Lapsed
from companion.games.state.results import Volley
from companion.rules.amendments import OPPOSITE_TAGS, Effect


def aftermath(before: Game, game: Game) -> list[Event]:
    """A unit that leaves takes its unrolled saves and its effects. Hidden and Spotted cancel."""
    events: list[Event] = []
    if game.volley.hits and game.turn_in_play != before.turn_in_play:
        events.append(VolleyLapsed())
    if battle := game.battle:
        hit = dict.fromkeys(pending.by.unit for pending in battle.stack if pending.by.unit)
        events += [SavesDropped(unit) for unit in hit if not battle.unit(unit).living]
    if ended := (*_on_units_gone(game), *_contradicted(game)):
        events.append(EffectsEnded(tuple(dict.fromkeys(effect.id for effect in ended))))
    return events


def _on_units_gone(game: Game) -> list[Effect]:
    on_units = [effect for effect in game.effects if effect.target.unit]
    if not on_units:
        return []
    # Between battles a war's units are its armies, and a campaign's those of its last battle.
    units = game.battles[-1].units if game.battle or not game.war else ()
    standing = {army.id: True for army in game.war.armies} if game.war else {}
    standing |= {unit.id: bool(unit.living) for unit in units}
    return [effect for effect in on_units if not standing.get(effect.target.unit)]


def _contradicted(game: Game) -> list[Effect]:
    tags = [effect for effect in game.effects if effect.tag in OPPOSITE_TAGS]
    return [
        effect
        for n, effect in enumerate(tags, start=1)
        if any(
            later.tag == OPPOSITE_TAGS[effect.tag] and later.target.covers(effect.target)
            for later in tags[n:]
        )
    ]


@dataclass(frozen=True)
class SavesDropped(Event, tag="SavesDropped"):
    unit: str

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        stack = tuple(pending for pending in battle.stack if pending.by.unit != self.unit)
        return replace(game, battle=replace(battle, stack=stack))


@dataclass(frozen=True)
class VolleyLapsed(Event, tag="VolleyLapsed"):
    """Hits from the Dice tab that nobody graded before the turn or the move was over."""

    def apply(self, game: Game) -> Game:
        return replace(game, volley=Volley(game.volley.id))


@dataclass(frozen=True)
class EffectsEnded(Event, tag="EffectsEnded"):
    effects: tuple[str, ...]

    def apply(self, game: Game) -> Game:
        ended = (Lapsed(effect, "ended") for effect in game.effects if effect.id in self.effects)
        kept = tuple(effect for effect in game.effects if effect.id not in self.effects)
        return replace(game, effects=kept, lapsed=(*game.lapsed, *ended))
