"""Edits during a battle: players, units and options."""

from dataclasses import dataclass, replace

from companion.games.battle.event import BattleEvent
from companion.games.battle.state import MOST_PLAYERS, Battle, BattleOptions, Player, Unit
from companion.games.battle.turns import pass_play
from companion.games.flow import Command, Event, Table
from companion.games.ids import check_unused, without
from companion.games.state import Game
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import the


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
        player = replace(old, name=name, side=read_name(self.side), present=True)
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
        here = any(player.id == self.player.id for player in battle.playing)
        return f"{self.player.name} {'plays on' if here else 'joins'} {the(self.player.side)} side"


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
        return [*passed, PlayerLeft(player.id, heir)]


@dataclass(frozen=True)
class PlayerLeft(BattleEvent):
    player: str
    heir: str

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
        return f"{battle.player(self.player).name} leaves{heir}"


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
        unit = replace(
            old,
            player=self.player,
            name=check_unused(read_name(self.name), others, "a unit"),
            troop=self.troop,
            weapon=self.weapon,
            stands=check_whole("The number of stands", self.stands, 1, MOST_STANDS),
        )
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
        return super().apply(game).with_names_of_today()

    def change(self, battle: Battle) -> Battle:
        return battle.with_units(self.unit)

    def words(self, battle: Battle) -> str:
        unit = self.unit
        return (
            f"{battle.target_of(unit).name} is {unit.strength} of {unit.troop} with {unit.weapon}"
        )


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
        chosen = [words for name, words in OPTIONS.items() if getattr(self.options, name)]
        return f"Options: {', '.join(chosen).lower() or 'none'}"


OPTIONS = {
    "umpire": "With an umpire",
    "tick_off": "Tick off units",
    "argument_per_side": "One argument per side",
    "full_strength": "Full strength between battles",
}
