"""Stands that leave a unit keep its effects, and get no second move or volley by leaving."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Unit
from companion.games.state.game import Game
from companion.rules.amendments import MOST_EFFECTS, Effect


def inheritance(game: Game, rest: Unit, parts: list[Unit], hearing: Hearing) -> list[Event]:
    """`rest` is the unit without its `parts`. A rule that was overruled is not brought back."""
    battle = game.the_battle
    at_work = game.rules(battle.target_of(rest)).by_effect
    effects = [
        e for e in game.effects if e.target.unit == rest.id and (e.id in at_work or e.is_asleep)
    ]
    if len(game.effects) + len(effects) * len(parts) > MOST_EFFECTS:
        raise ImpossibleError(Why.TOO_MANY_EFFECTS, most=MOST_EFFECTS)
    fired = max(0, battle.fired.get(rest.id, 0) - rest.living)  # more than those that stay
    events: list[Event] = []
    for part in parts:
        target = battle.target_of(part)
        kept = tuple(replace(e, id=hearing.new_id(), target=target) for e in effects)
        if kept or fired or rest.done or rest.id in battle.moved:
            events.append(PartInherited(rest.id, part.id, min(fired, part.stands), kept))
        fired = max(0, fired - part.stands)
    return events


@dataclass(frozen=True)
class PartInherited(Event, tag="PartInherited"):
    unit: str
    part: str
    fired: int
    effects: tuple[Effect, ...]

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        part = replace(battle.unit(self.part), done=battle.unit(self.unit).done)
        if self.unit in battle.moved:
            battle = battle.moving(part.id, battle.moved[self.unit])
        fired = {part.id: self.fired} if self.fired else {}
        effects = (replace(effect, target=battle.target_of(part)) for effect in self.effects)
        battle = replace(battle.with_units(part), fired=battle.fired | fired)
        return replace(game, battle=battle, effects=(*game.effects, *effects))
