"""Edits during a battle: players, units and options."""

from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand, BattleEvent
from companion.games.battle.inheriting import inheritance
from companion.games.battle.turns import pass_play
from companion.games.core.event import Event
from companion.games.core.flow import Hearing, fold
from companion.games.core.names import check_unused, numbered, spelt_as
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import (
    MOST_PLAYERS,
    MOST_UNITS,
    ArgumentToGrade,
    Battle,
    BattleOptions,
    Player,
    Unit,
)
from companion.games.state.game import Game
from companion.games.state.ids import look_up, without
from companion.rules.errors import check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS


@dataclass(frozen=True)
class SetPlayer(BattleCommand):
    """A player joins or, with an id, is changed or comes back."""

    name: str
    side: str
    id: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        others = [player for player in battle.players if player.id != self.id]
        name = check_unused(read_name(self.name), (p.name for p in others), "a player")
        if sum(player.present for player in others) >= MOST_PLAYERS:
            raise ImpossibleError(Why.TOO_MANY_PLAYERS, most=MOST_PLAYERS)
        old = battle.player(self.id) if self.id else Player(hearing.new_id(), "", "")
        side = spelt_as(read_name(self.side), (player.side for player in others))
        player = replace(old, name=name, side=side, present=True)
        return [] if player == old else [PlayerSet(player)]


@dataclass(frozen=True)
class PlayerSet(BattleEvent, tag="PlayerSet"):
    player: Player

    def apply(self, game: Game) -> Game:
        old = next((p for p in game.the_battle.players if p.id == self.player.id), self.player)
        return super().apply(game).with_names_of_today().renaming_player(old.name, self.player.name)

    def change(self, battle: Battle) -> Battle:
        return battle.with_players(self.player)


@dataclass(frozen=True)
class Leave(BattleCommand):
    """The player's units pass to an ally, if there is one, and otherwise stay on the table."""

    player: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        player = battle.player(self.player)
        staying = [other for other in battle.playing if other.id != player.id]
        if len(staying) < 2:
            raise ImpossibleError(Why.NEEDS_TWO_PLAYERS)
        passed: list[Event] = []
        if battle.active == player.id and battle.turn:
            battle.check_settled()
            passed = [pass_play(game, leaving=player.id)]
        heir = next((other.id for other in staying if other.side == player.side), player.id)
        renamed = _told_apart(battle, player.id, heir) if heir != player.id else []
        return [*passed, *renamed, PlayerLeft(player.id, heir)]


def _told_apart(battle: Battle, leaver: str, heir: str) -> list[Event]:
    """New names for those of the leaver's units whose names the heir has already."""
    theirs = [unit.name for unit in battle.units_of(heir)]
    taken = [*theirs, *(unit.name for unit in battle.units_of(leaver))]
    renamed: list[Event] = []
    for unit in battle.units_of(leaver):
        if spelt_as(unit.name, theirs) in theirs:
            taken.append(numbered(unit.name, taken))
            renamed.append(UnitSet(replace(unit, name=taken[-1])))
    return renamed


@dataclass(frozen=True)
class PlayerLeft(BattleEvent, tag="PlayerLeft"):
    player: str
    heir: str

    def apply(self, game: Game) -> Game:
        return super().apply(game).with_names_of_today()

    def change(self, battle: Battle) -> Battle:
        units = (replace(unit, player=self.heir) for unit in battle.units_of(self.player))
        battle = battle.with_players(replace(battle.player(self.player), present=False)).with_units(
            *units
        )
        return replace(
            battle,
            stack=tuple(
                p
                for p in battle.stack
                if not isinstance(p, ArgumentToGrade) or p.by.player != self.player
            ),
            active=battle.playing[0].id if battle.active == self.player else battle.active,
        )


def fewest_stands(unit: Unit) -> int:
    """One that was wiped out in an earlier battle may stay so."""
    return 0 if unit.name and not unit.stands else 1


@dataclass(frozen=True)
class SetUnit(BattleCommand):
    """A new unit or, with an id, a change to one. A new one may be part of a map `army`."""

    player: str
    name: str
    troop: str
    weapon: str
    stands: int
    id: str = ""
    army: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        unit = self.made(game, hearing)
        _check_listed(game, unit)
        return [] if unit in game.the_battle.units else [UnitSet(unit)]

    def made(self, game: Game, hearing: Hearing) -> Unit:
        battle = game.the_battle
        others = (unit.name for unit in battle.units_of(self.player) if unit.id != self.id)
        old = (
            battle.unit(self.id)
            if self.id
            else Unit(hearing.new_id(), "", "", "", "", 0, army=self.army)
        )
        if not self.id and len(battle.units) >= MOST_UNITS:
            raise ImpossibleError(Why.TOO_MANY_UNITS, most=MOST_UNITS)
        unit = replace(
            old,
            player=self.player,
            name=read_name(self.name),
            troop=self.troop,
            weapon=self.weapon,
            stands=check_whole(
                "The number of stands", self.stands, fewest_stands(old), MOST_STANDS
            ),
        )
        if (unit.player, unit.name) != (old.player, old.name):
            check_unused(unit.name, others, "a unit")
        return unit


def _check_listed(game: Game, unit: Unit) -> None:
    book = game.rules(game.the_battle.target_of(unit)).book
    book.troop(unit.troop)
    book.weapon(unit.weapon)


@dataclass(frozen=True)
class Detach(BattleCommand):
    """Share out a unit: some of its living stands become a unit of their own."""

    unit: str
    new: SetUnit

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        unit = game.the_battle.unit(self.unit)
        if self.new.stands >= unit.living:
            raise ImpossibleError(Why.MUST_KEEP_A_STAND, unit=unit.name, stands=unit.living)
        made = replace(self.new, id="", army=unit.army).made(game, hearing)
        rest = replace(unit, stands=unit.stands - made.stands)
        events = [UnitSet(rest), UnitSet(made), *inheritance(game, rest, [made], hearing)]
        _check_listed(fold(game, events), made)  # its troop type or weapon may be inherited
        return events


@dataclass(frozen=True)
class UnitSet(BattleEvent, tag="UnitSet"):
    unit: Unit

    def apply(self, game: Game) -> Game:
        is_new = look_up(game.the_battle.units, self.unit.id) is None
        return super().apply(game) if is_new else super().apply(game).with_names_of_today()

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(self.unit)


@dataclass(frozen=True)
class RemoveUnit(BattleCommand):
    unit: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        unit = game.the_battle.unit(self.unit)
        if unit.lost:
            hearing.object(Why.LOSSES_OFF_RECORD, unit=unit.name)
        return [UnitRemoved(self.unit)]


@dataclass(frozen=True)
class UnitRemoved(BattleEvent, tag="UnitRemoved"):
    unit: str

    def change(self, battle: Battle) -> Battle:
        stack = tuple(pending for pending in battle.stack if pending.by.unit != self.unit)
        return replace(battle, units=without(battle.units, self.unit), stack=stack)


@dataclass(frozen=True)
class SetOptions(BattleCommand):
    options: BattleOptions

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [OptionsSet(self.options)]


@dataclass(frozen=True)
class OptionsSet(BattleEvent, tag="OptionsSet"):
    options: BattleOptions

    def change(self, battle: Battle) -> Battle:
        return replace(battle, options=self.options)
