"""Units that move and attack, and the saves that follow."""

from dataclasses import dataclass, replace

from companion.games.battle.state import Attack, Battle, Pending
from companion.games.flow import Command, Event, Table
from companion.games.ids import look_up
from companion.games.results import Result, rows_of
from companion.games.rolls import (
    SavesRolled,
    TroopsMoved,
    VolleyFired,
    roll_move,
    saves_detail,
    throw_saves,
    throw_volley,
)
from companion.games.state import Game
from companion.rules.amendments import EVERYONE, Target
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.wording import counted, is_plural, whose


def _is_on_the_table(battle: Battle, target: Target) -> bool:
    if target.unit:
        unit = look_up(battle.units, target.unit)
        return bool(unit and unit.living)
    return battle.player(target.player).present and not battle.has_roster(target.player)


def _check_on_the_table(battle: Battle, target: Target) -> None:
    if _is_on_the_table(battle, target):
        return
    if not target.unit and any(unit.living for unit in battle.units_of(target.player)):
        raise NonsenseError(f"{whose(target.name)} stands are in units. Pick one of those.")
    raise NonsenseError(f"{target.name} has no stands left.")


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


def _activate(battle: Battle, actor: Target, table: Table) -> None:
    battle.check_settled()
    _check_on_the_table(battle, actor)
    if not battle.turn:
        table.object("The battle has not begun.")
    elif actor.player != battle.active:
        table.object(f"It is {whose(battle.player(battle.active).name)} go.")
    if actor.unit and battle.unit(actor.unit).done and battle.options.tick_off:
        table.object(f"{actor.name} is ticked off for this turn.")


@dataclass(frozen=True)
class MoveUnit(Command):
    unit: str
    modifier: int = 0

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        unit = battle.unit(self.unit)
        mover = battle.target_of(unit)
        _activate(battle, mover, table)
        table.hear_objections()
        rules = game.rules(mover)
        move = roll_move(rules, table.dice, unit.troop, mover.name, self.modifier)
        notes = rules.notes_on_roll("movement", unit.troop)
        return [TroopsMoved((move,), self.modifier, table.dice.real, mover, notes)]


@dataclass(frozen=True)
class MakeAttack(Command):
    attack: Attack
    modifier: int = 0

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle, stands = game.the_battle, self.attack.stands
        attacker, defender = (
            battle.current(self.attack.attacker),
            battle.current(self.attack.defender),
        )
        _activate(battle, attacker, table)
        weapon = self.attack.weapon
        if attacker == defender:
            raise NonsenseError(f"{attacker.name} cannot attack itself.")
        if attacker.unit:
            unit = battle.unit(attacker.unit)
            weapon = unit.weapon
            if stands > unit.living:
                table.object(f"{attacker.name} has only {counted(unit.living, 'stand')}.")
        _check_on_the_table(battle, defender)
        if battle.player(attacker.player).side == battle.player(defender.player).side:
            table.object(f"{defender.name} is on the same side.")
        table.hear_objections()
        rules = game.rules(attacker)
        throw = throw_volley(rules, table.dice, stands, weapon, self.modifier)
        notes = rules.notes_on_roll("hits", weapon)
        return [
            Attacked(
                stands,
                throw,
                self.modifier,
                attacker,
                notes,
                defender,
                weapon=weapon,
                id=table.new_id(),
            )
        ]


def repeat_attack(battle: Battle) -> Attack | None:
    """The active player's last attack, if it can be made again, with the stands that are left."""
    last = battle.last_attacks.get(battle.active)
    if last is None or not all(_is_on_the_table(battle, t) for t in (last.attacker, last.defender)):
        return None
    attacker, defender = battle.current(last.attacker), battle.current(last.defender)
    if attacker.player != battle.active or defender not in targets_of(battle, battle.active):
        return None
    stands = min(last.stands, battle.unit(attacker.unit).living) if attacker.unit else last.stands
    return Attack(attacker, defender, stands, last.weapon)


@dataclass(frozen=True)
class Attacked(VolleyFired):
    only_dice = False
    defender: Target = EVERYONE

    def result(self, game: Game) -> Result:
        volley, hits = super().result(game), self.throw.successes
        headline = f"{counted(hits, 'hit') if hits else 'No hits'} on {self.defender.name}"
        return replace(volley, headline=headline, detail=f"{self.by.name}, {volley.detail}")

    def apply(self, game: Game) -> Game:
        battle, hits = game.the_battle, self.throw.successes
        pending = Pending(self.defender, hits, self.id or f"roll {game.shown + 1}")
        battle = replace(
            battle.acted_in_by(self.by.player),
            stack=(*battle.stack, pending) if hits else battle.stack,
            last_attacks={
                **battle.last_attacks,
                self.by.player: Attack(self.by, self.defender, self.stands, self.weapon),
            },
        )
        shown = game.showing(self.result(game), game.player_name(self.by), in_battle=True)
        return replace(shown, battle=battle.check())


@dataclass(frozen=True)
class SaveHits(Command):
    """Some or all of the pending hits, under the rules as they now are."""

    hits: int
    grade: str
    judge: str = ""
    modifier: int = 0

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        pending = battle.pending
        if pending is None or not pending.hits:
            raise NonsenseError("No hits are waiting for saves.")
        check_whole("The number of hits", self.hits, 1, pending.hits)
        defender = battle.current(pending.by)
        rules = game.rules(defender)
        throw = throw_saves(rules, table.dice, self.hits, self.grade, self.modifier)
        destroyed = throw.dice - throw.successes
        if defender.unit:
            destroyed = min(destroyed, battle.unit(defender.unit).living)
        notes = rules.notes_on_roll("saves", self.grade) if self.grade else ()
        return [HitsSaved(self.grade, throw, self.modifier, defender, notes, destroyed, self.judge)]


@dataclass(frozen=True)
class HitsSaved(SavesRolled):
    only_dice = False
    destroyed: int = 0
    judge: str = ""

    def result(self, game: Game) -> Result:
        lost = counted(self.destroyed, "stand") if self.destroyed else "nothing"
        headline = f"{self.by.name} {'lose' if is_plural(self.by.name) else 'loses'} {lost}"
        detail = saves_detail(self.grade, self.throw, self.modifier)
        if self.judge and self.grade:
            detail += f", judged by {self.judge}"
        if self.by.unit:
            detail += f"; {game.the_battle.unit(self.by.unit).living - self.destroyed} left"
        return Result("save", headline, detail, rows_of(self.throw), self.notes, self.throw.real)

    def apply(self, game: Game) -> Game:
        battle = game.the_battle
        pending = battle.pending
        if pending is None or pending.hits < self.throw.dice:
            raise NonsenseError("There are more saves than hits.")
        left = pending.hits - self.throw.dice
        if self.by.unit:
            unit = battle.unit(self.by.unit).losing("destroyed", self.destroyed)
            battle = battle.with_units(replace(unit, last_save=self.grade or unit.last_save))
            left *= bool(unit.living)
        stack = battle.stack[:-1] + (replace(pending, hits=left),) * bool(left)
        shown = game.showing(self.result(game), game.player_name(self.by), in_battle=True)
        return replace(shown, battle=replace(battle, stack=stack))
