"""Edits during a battle: players, units and options."""

from dataclasses import dataclass, replace

from companion.games.battle.event import BattleEvent
from companion.games.battle.state import (
    MOST_PLAYERS,
    MOST_UNITS,
    Battle,
    BattleOptions,
    Player,
    Unit,
)
from companion.games.battle.turns import pass_play
from companion.games.edits import differences
from companion.games.flow import Command, Event, Table
from companion.games.ids import look_up, without
from companion.games.names import check_unused, numbered, spelt_as
from companion.games.state import Game
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import counted, the, whose


@dataclass(frozen=True)
class SetPlayer(Command):
    """A player joins or, with an id, is changed or comes back."""

    name: str
    side: str
    id: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        others = [player for player in battle.players if player.id != self.id]
        name = check_unused(read_name(self.name), (p.name for p in others), "a player")
        if sum(player.present for player in others) >= MOST_PLAYERS:
            raise NonsenseError(f"A battle has {MOST_PLAYERS} players at most.")
        old = battle.player(self.id) if self.id else Player(table.new_id(), "", "")
        side = spelt_as(read_name(self.side), (player.side for player in others))
        player = replace(old, name=name, side=side, present=True)
        return [] if player == old else [PlayerSet(player)]


@dataclass(frozen=True)
class PlayerSet(BattleEvent):
    player: Player

    def apply(self, game: Game) -> Game:
        old = next((p for p in game.the_battle.players if p.id == self.player.id), self.player)
        game = super().apply(game).with_names_of_today()
        if game.war and any(nation.name == old.name for nation in game.war.nations):
            return game  # the dice under that name are the nation's
        return game.renaming(old.name, self.player.name)

    def change(self, battle: Battle) -> Battle:
        return battle.with_players(self.player)

    def words(self, battle: Battle) -> str:
        old, new = look_up(battle.playing, self.player.id), self.player
        if old is None:
            return f"{new.name} joins {the(new.side)} side"
        changes = differences(*({"name": p.name, "side": p.side} for p in (old, new)))
        return f"{old.name} is changed: {changes}"


@dataclass(frozen=True)
class Leave(Command):
    """The player's units pass to an ally, if there is one, and otherwise stay on the table."""

    player: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        player = battle.player(self.player)
        staying = [other for other in battle.playing if other.id != player.id]
        if len(staying) < 2:
            raise NonsenseError("A battle needs two players. Add one first, or end the battle.")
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
class PlayerLeft(BattleEvent):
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
            stack=tuple(p for p in battle.stack if p.hits or p.by.player != self.player),
            active=battle.playing[0].id if battle.active == self.player else battle.active,
        )

    def words(self, battle: Battle) -> str:
        handed = self.heir != self.player and battle.units_of(self.player)
        heir = f", and {battle.player(self.heir).name} takes over the units" if handed else ""
        name = battle.player(self.player).name
        arguing = any(not p.hits and p.by.player == self.player for p in battle.stack)
        dropped = f". {whose(name)} argument is dropped ungraded" if arguing else ""
        return f"{name} leaves{heir}{dropped}"


def fewest_stands(unit: Unit) -> int:
    """One that was wiped out in an earlier battle may stay so."""
    return 0 if unit.name and not unit.stands else 1


@dataclass(frozen=True)
class SetUnit(Command):
    """A new unit or, with an id, a change to one. A new one may be part of a map `army`."""

    player: str
    name: str
    troop: str
    weapon: str
    stands: int
    id: str = ""
    army: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        battle = game.the_battle
        others = (unit.name for unit in battle.units_of(self.player) if unit.id != self.id)
        old = (
            battle.unit(self.id)
            if self.id
            else Unit(table.new_id(), "", "", "", "", 0, army=self.army)
        )
        if not self.id and len(battle.units) >= MOST_UNITS:
            raise NonsenseError(f"A battle has {MOST_UNITS} units at most.")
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
        book = game.rules(battle.target_of(unit)).book
        book.troop(unit.troop)
        book.weapon(unit.weapon)
        return [] if unit == old else [UnitSet(unit)]


@dataclass(frozen=True)
class Detach(Command):
    """Share out a unit: some of its living stands become a unit of their own."""

    unit: str
    new: SetUnit

    def decide(self, game: Game, table: Table) -> list[Event]:
        unit = game.the_battle.unit(self.unit)
        if self.new.stands >= unit.living:
            raise NonsenseError(f"{unit.name} has {unit.strength}, and must keep one.")
        made = replace(self.new, id="", army=unit.army).decide(game, table)
        return [UnitSet(replace(unit, stands=unit.stands - self.new.stands)), *made]


@dataclass(frozen=True)
class UnitSet(BattleEvent):
    unit: Unit

    def apply(self, game: Game) -> Game:
        is_new = look_up(game.the_battle.units, self.unit.id) is None
        return super().apply(game) if is_new else super().apply(game).with_names_of_today()

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(self.unit)

    def words(self, battle: Battle) -> str:
        old, unit = look_up(battle.units, self.unit.id), self.unit
        if old is None:
            name = battle.target_of(unit).name
            return f"{name} is {unit.strength} of {unit.troop} with {unit.weapon}"

        def facts(unit: Unit) -> dict[str, object]:
            return {
                "name": unit.name,
                "player": battle.player(unit.player).name,
                "troop type": unit.troop,
                "weapon": unit.weapon,
                "full strength": counted(unit.stands, "stand"),
            }

        return f"{battle.target_of(old).name} is changed: {differences(facts(old), facts(unit))}"


@dataclass(frozen=True)
class RemoveUnit(Command):
    unit: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        unit = game.the_battle.unit(self.unit)
        if unit.lost:
            table.object(f"Removing {unit.name} also takes its losses off the record.")
        return [UnitRemoved(self.unit)]


@dataclass(frozen=True)
class UnitRemoved(BattleEvent):
    unit: str

    def change(self, battle: Battle) -> Battle:
        stack = tuple(pending for pending in battle.stack if pending.by.unit != self.unit)
        return replace(battle, units=without(battle.units, self.unit), stack=stack)

    def words(self, battle: Battle) -> str:
        return f"{battle.target_of(battle.unit(self.unit)).name} is removed"


@dataclass(frozen=True)
class SetOptions(Command):
    options: BattleOptions

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [OptionsSet(self.options)]


@dataclass(frozen=True)
class OptionsSet(BattleEvent):
    options: BattleOptions

    def change(self, battle: Battle) -> Battle:
        return replace(battle, options=self.options)

    def words(self, battle: Battle) -> str:
        return "; ".join(
            f"{words}: {'on' if getattr(self.options, name) else 'off'}"
            for name, words in OPTIONS.items()
            if getattr(self.options, name) != getattr(battle.options, name)
        )


OPTIONS = {
    "umpire": "With an umpire",
    "tick_off": "Tick off units",
    "argument_per_side": "One argument per side",
    "full_strength": "Full strength between battles",
}
