"""Units that attack, and the saves that follow."""

from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand
from companion.games.battle.stranding import check_in_the_rules
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.loose.rolls import SavesRolled, VolleyFired, throw_saves, throw_volley
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import Attack, Battle, HitsToSave
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.rules.amendments import EVERYONE, Target
from companion.rules.errors import check_whole


def _is_on_the_table(battle: Battle, target: Target) -> bool:
    if target.unit:
        unit = look_up(battle.units, target.unit)
        return bool(unit and unit.living)
    return battle.player(target.player).present and not battle.has_roster(target.player)


def _check_on_the_table(battle: Battle, target: Target) -> None:
    if _is_on_the_table(battle, target):
        return
    if not target.unit and any(unit.living for unit in battle.units_of(target.player)):
        raise ImpossibleError(Why.PICK_A_UNIT, player=target.name)
    raise ImpossibleError(Why.NO_STANDS_LEFT, name=target.name)


def targets_of(battle: Battle, player_id: str) -> list[Target]:
    """The enemy's living units, and those enemies who have no roster."""
    side = battle.player(player_id).side
    return [
        target
        for enemy in battle.players
        if enemy.side != side
        for target in (*map(battle.target_of, battle.units_of(enemy.id)), enemy.target)
        if _is_on_the_table(battle, target)
    ]


def activate(game: Game, actor: Target, hearing: Hearing) -> None:
    battle = game.the_battle
    battle.check_settled()
    _check_on_the_table(battle, actor)
    if actor.unit:
        check_in_the_rules(game, battle.unit(actor.unit))
    if not battle.turn:
        hearing.object(Why.NOT_BEGUN)
    elif actor.player != battle.active:
        hearing.object(Why.ANOTHERS_GO, player=battle.player(battle.active).name)
    if actor.unit and battle.unit(actor.unit).done and battle.options.tick_off:
        hearing.object(Why.TICKED_OFF, unit=actor.name)


@dataclass(frozen=True)
class MakeAttack(BattleCommand):
    span = "go"
    attack: Attack
    modifier: int = 0

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle, stands = game.the_battle, self.attack.stands
        attacker, defender = (
            battle.current(self.attack.attacker),
            battle.current(self.attack.defender),
        )
        activate(game, attacker, hearing)
        weapon = self.attack.weapon
        if attacker == defender:
            raise ImpossibleError(Why.ATTACKS_ITSELF, name=attacker.name)
        if attacker.unit:
            unit = battle.unit(attacker.unit)
            weapon = unit.weapon
            if stands > unit.living:
                hearing.object(Why.TOO_FEW_STANDS, unit=attacker.name, stands=unit.living)
            elif not (fresh := battle.yet_to_fire(unit)):
                hearing.object(Why.UNIT_HAS_FOUGHT, unit=attacker.name)
            elif stands > fresh:
                hearing.object(Why.SOME_HAVE_FOUGHT, unit=attacker.name, stands=fresh)
        _check_on_the_table(battle, defender)
        if battle.player(attacker.player).side == battle.player(defender.player).side:
            hearing.object(Why.SAME_SIDE, name=defender.name)
        hearing.stop_at_objections()
        rules = game.rules(attacker)
        throw = throw_volley(rules, hearing.dice, stands, weapon, self.modifier)
        new_id = hearing.new_id()
        return [
            Attacked(stands, throw, self.modifier, attacker, defender, weapon=weapon, id=new_id)
        ]


def repeat_attack(battle: Battle) -> Attack | None:
    """The active player's last attack, if it can be made again, with the stands that are left."""
    last = battle.last_attacks.get(battle.active)
    if last is None or not all(_is_on_the_table(battle, t) for t in (last.attacker, last.defender)):
        return None
    attacker, defender = battle.current(last.attacker), battle.current(last.defender)
    if attacker.player != battle.active or defender not in targets_of(battle, battle.active):
        return None
    stands, weapon = last.stands, last.weapon
    if attacker.unit:
        unit = battle.unit(attacker.unit)
        stands, weapon = min(stands, battle.yet_to_fire(unit)), unit.weapon
    return Attack(attacker, defender, stands, weapon, last.modifier) if stands else None


@dataclass(frozen=True)
class Attacked(VolleyFired, tag="Attacked"):
    only_dice = False
    defender: Target = EVERYONE

    def apply(self, game: Game) -> Game:
        battle, hits = game.the_battle, self.throw.successes
        pending = HitsToSave(
            self.id or f"roll {game.shown + 1}", self.defender, hits, self.by, self.weapon
        )
        fired = (
            {self.by.unit: battle.fired.get(self.by.unit, 0) + self.stands} if self.by.unit else {}
        )
        battle = replace(
            battle.acted_in_by(self.by.player),
            stack=(*battle.stack, pending) if hits else battle.stack,
            fired=battle.fired | fired,
            last_attacks={
                **battle.last_attacks,
                self.by.player: Attack(
                    self.by, self.defender, self.stands, self.weapon, self.modifier
                ),
            },
        )
        return replace(self.shown(game, in_battle=True), battle=battle.check())


@dataclass(frozen=True)
class SaveHits(Command):
    """Some or all of the pending hits, under the rules as they now are."""

    pending: HitsToSave
    hits: int
    grade: str
    judge: str = ""
    modifier: int = 0

    def check_timely(self, game: Game) -> None:
        game.the_battle.check_waiting(self.pending)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle, pending = game.the_battle, self.pending
        check_whole("The number of hits", self.hits, 1, pending.hits)
        defender = battle.current(pending.by)
        rules = game.rules(defender)
        throw = throw_saves(rules, hearing.dice, self.hits, self.grade, self.modifier)
        destroyed = throw.dice - throw.successes
        if defender.unit:
            destroyed = min(destroyed, battle.unit(defender.unit).living)
        return [HitsSaved(self.grade, throw, self.modifier, defender, destroyed, self.judge)]


@dataclass(frozen=True)
class HitsSaved(SavesRolled, tag="HitsSaved"):
    only_dice = False
    destroyed: int = 0
    judge: str = ""

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        pending = battle.pending
        if not isinstance(pending, HitsToSave) or pending.hits < self.throw.dice:
            raise ImpossibleError(Why.MORE_SAVES_THAN_HITS)
        left = pending.hits - self.throw.dice
        if self.by.unit:
            unit = battle.unit(self.by.unit).losing("destroyed", self.destroyed)
            battle = battle.with_units(replace(unit, last_save=self.grade or unit.last_save))
            left = left if unit.living else 0
        stack = (*battle.stack[:-1], replace(pending, hits=left)) if left else battle.stack[:-1]
        return replace(self.shown(game, in_battle=True), battle=replace(battle, stack=stack))
