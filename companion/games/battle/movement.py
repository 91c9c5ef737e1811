"""Movement in a battle: for each stand, for one unit, or for all of a player's at once."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand
from companion.games.battle.combat import activate
from companion.games.battle.stranding import check_in_the_rules, out_of_the_rules
from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.loose.rolls import MOST_MOVES, TroopsMoved, roll_move
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Unit
from companion.games.state.game import Game
from companion.rules.errors import check_whole


@dataclass(frozen=True)
class MoveUnit(BattleCommand):
    span = "go"
    unit: str
    modifier: int = 0
    by_stand: bool = False

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.unit)
        mover = battle.target_of(unit)
        activate(game, mover, hearing)
        if unit.id in battle.moved:
            hearing.object(Why.UNIT_HAS_MOVED, unit=mover.name)
        hearing.stop_at_objections()
        rules = game.rules(mover)
        if self.by_stand and unit.living > 1:
            check_whole("The number of stands that roll apart", unit.living, 1, MOST_MOVES)
            moves = tuple(
                roll_move(rules, hearing.dice, unit.troop, f"Stand {n + 1}", self.modifier)
                for n in range(unit.living)
            )
            movers = ((unit.id,),) * unit.living
            return [ForceMoved(moves, self.modifier, hearing.dice.real, mover, movers)]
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
        waiting = battle.yet_to_move(player.id)
        stranded = [unit for unit in waiting if out_of_the_rules(game, unit)]
        for unit in (unit for unit in waiting if unit not in stranded):
            rules = game.rules(battle.target_of(unit))
            formula = rules.book.troop(unit.troop).formula(rules.bonus("movement"))
            # One that an effect has made faster or slower rolls apart from the rest of its type.
            groups.setdefault((unit.troop, formula) if self.by_type else unit.id, []).append(unit)
        if not groups:
            for unit in stranded:
                check_in_the_rules(game, unit)
            raise ImpossibleError(Why.ALL_HAVE_MOVED, player=player.name)
        types = Counter(units[0].troop for units in groups.values())
        moves = []
        for first, *others in groups.values():
            activate(game, battle.target_of(first), hearing)
            hearing.stop_at_objections()
            as_a_type = self.by_type and (others or types[first.troop] == 1)
            name, rules = (
                first.troop if as_a_type else first.name,
                game.rules(battle.target_of(first)),
            )
            moves.append(roll_move(rules, hearing.dice, first.troop, name, 0))
        movers = tuple(tuple(unit.id for unit in units) for units in groups.values())
        left = tuple(unit.id for unit in stranded)
        return [ForceMoved(tuple(moves), 0, hearing.dice.real, player.target, movers, left)]


@dataclass(frozen=True)
class ForceMoved(TroopsMoved, tag="ForceMoved"):
    only_dice = False
    units: tuple[tuple[str, ...], ...] = ()  # for each move
    stranded: tuple[str, ...] = ()  # the units that could not roll

    def apply(self, game: Game) -> Game:
        battle, inches = game.the_battle.acted_in_by(self.by.player), dict[str, list[int]]()
        for move, units in zip(self.moves, self.units, strict=True):
            for unit in units:
                inches.setdefault(unit, []).append(move.inches)
        for unit, rolled in inches.items():
            battle = battle.moving(unit, *rolled)
        return replace(self.shown(game, in_battle=True), battle=battle)
