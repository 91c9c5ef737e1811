"""A unit's status: its tags, and one stand that is set apart from the rest."""

from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand
from companion.games.battle.roster import Detach, SetUnit
from companion.games.core.aftermath import EffectsEnded
from companion.games.core.event import Event
from companion.games.core.flow import Hearing, fold
from companion.games.core.names import folded, numbered
from companion.games.effects.amending import Amend
from companion.games.state.game import Game
from companion.rules.amendments import Effect
from companion.rules.changes import Tag
from companion.rules.prompts import PROMPTS

_LASTS = {folded(prompt.subject): prompt.duration for prompt in PROMPTS if prompt.kind == "tag"}


def own_tags(game: Game, unit_id: str) -> list[Effect]:
    """Not those that it has from its player, or with everyone."""
    return [effect for effect in game.effects if effect.tag and effect.target.unit == unit_id]


@dataclass(frozen=True)
class SwitchTag(BattleCommand):
    """With no argument. It lasts as long as the suggested event that gives it would."""

    unit: str
    tag: str
    on: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle, tag = game.the_battle, folded(self.tag)
        target = battle.target_of(battle.unit(self.unit))
        giving = tuple(
            effect.id for effect in own_tags(game, self.unit) if folded(effect.tag) == tag
        )
        if self.on == bool(giving):
            return []
        if giving:
            return [EffectsEnded(giving)]
        return Amend(Tag(self.tag), target, _LASTS.get(tag, "this battle")).decide(game, hearing)


@dataclass(frozen=True)
class SingleOut(BattleCommand):
    """An effect for one stand of the unit that it names, which becomes a unit of its own."""

    amend: Amend

    def check_timely(self, game: Game) -> None:
        super().check_timely(game)
        self.amend.check_timely(game)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.amend.target.unit)
        if unit.living <= 1:
            return self.amend.decide(game, hearing)
        name = numbered(unit.name, (other.name for other in battle.units_of(unit.player)))
        stand = SetUnit(self.go, unit.player, name, unit.troop, unit.weapon, 1)
        events = Detach(self.go, unit.id, stand).decide(game, hearing)
        game = fold(game, events)
        target = game.the_battle.target_of(game.the_battle.units[-1])
        return [*events, *replace(self.amend, target=target).decide(game, hearing)]
