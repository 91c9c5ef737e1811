"""Movement in a battle: for one unit, or for all of a player's at once."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand
from companion.games.battle.combat import activate
from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.loose.rolls import TroopsMoved, roll_move
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Unit
from companion.games.state.game import Game


@dataclass(frozen=True)
class MoveUnit(BattleCommand):
    span = "go"
    unit: str
    modifier: int = 0

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.unit)
        mover = battle.target_of(unit)
        activate(battle, mover, hearing)
        if unit.id in battle.moved:
            hearing.object(Why.UNIT_HAS_MOVED, unit=mover.name)
        hearing.stop_at_objections()
        rules = game.rules(mover)
        move = roll_move(rules, hearing.dice, unit.troop, mover.name, self.modifier)
        return [TroopsMoved((move,), self.modifier, hearing.dice.real, mover)]


@dataclass(frozen=True)
class MoveForce(BattleCommand):
    """Every unit of the active player's that has yet to move: a roll for each, or for each type."""

    span = "go"
    by_type: bool = True

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        player, groups = battle.player(self.go.player), dict[object, list[Unit]]()
        for unit in battle.yet_to_move(player.id):
            rules = game.rules(battle.target_of(unit))
            formula = rules.book.troop(unit.troop).formula(rules.bonus("movement"))
            # One that an effect has made faster or slower rolls apart from the rest of its type.
            groups.setdefault((unit.troop, formula) if self.by_type else unit.id, []).append(unit)
        if not groups:
            raise ImpossibleError(Why.ALL_HAVE_MOVED, player=player.name)
        types = Counter(units[0].troop for units in groups.values())
        moves = []
        for first, *others in groups.values():
            activate(battle, battle.target_of(first), hearing)
            hearing.stop_at_objections()
            as_a_type = self.by_type and (others or types[first.troop] == 1)
            name, rules = (
                first.troop if as_a_type else first.name,
                game.rules(battle.target_of(first)),
            )
            moves.append(roll_move(rules, hearing.dice, first.troop, name, 0))
        movers = tuple(tuple(unit.id for unit in units) for units in groups.values())
        return [ForceMoved(tuple(moves), 0, hearing.dice.real, player.target, movers)]


@dataclass(frozen=True)
class ForceMoved(TroopsMoved, tag="ForceMoved"):
    only_dice = False
    units: tuple[tuple[str, ...], ...] = ()  # for each move

    def apply(self, game: Game) -> Game:
        battle, rolled = game.the_battle, zip(self.moves, self.units, strict=True)
        moved = battle.moved | {unit: move.inches for move, units in rolled for unit in units}
        battle = replace(battle.acted_in_by(self.by.player), moved=moved)
        return replace(self.shown(game, in_battle=True), battle=battle)
