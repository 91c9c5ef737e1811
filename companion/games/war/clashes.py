"""Battles on the map: settled by the umpire, or sent to the table and brought back."""

import math
from dataclasses import dataclass, replace

from companion.games.battle.lifecycle import BattleStarted, next_number
from companion.games.battle.state import MOST_PLAYERS, Battle, BattleOptions, Player, Unit
from companion.games.flow import Command, Event, Table
from companion.games.ids import find, put, without
from companion.games.names import folded
from companion.games.state import Game
from companion.games.war.event import Deed, WarEvent
from companion.games.war.forces import Army
from companion.games.war.muster import check_not_at_table
from companion.games.war.state import Clash, War
from companion.games.war.strength import MenLost
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.wording import listed

KINDS = ("Open Battle", "Skirmish", "Ambush")


def find_clash(war: War, clash_id: str) -> Clash:
    if not any(clash.id == clash_id for clash in war.clashes):
        raise NonsenseError("That battle has been settled.")
    return find(war.clashes, clash_id, "battle")


def clash_name(war: War, clash: Clash) -> str:
    return f"{clash.kind} in {war.place(clash.place).name}"


@dataclass(frozen=True)
class GiveBattle(Command):
    """It is fought where the first army stands."""

    kind: str
    armies: tuple[str, ...]

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        armies = [war.army(army_id) for army_id in dict.fromkeys(self.armies)]
        check_not_at_table(war, *self.armies)
        if len({army.nation for army in armies}) < 2:
            raise NonsenseError("A battle needs armies of two nations.")
        if not any(war.are_enemies(a.nation, b.nation) for a in armies for b in armies):
            table.object("Those armies are not enemies.")
        if len({army.place for army in armies}) > 1:
            table.object("Armies must be in one place to fight.")
        return [
            ClashBegan(
                Clash(table.new_id(), self.kind, armies[0].place, tuple(a.id for a in armies))
            )
        ]


@dataclass(frozen=True)
class ClashBegan(Deed):
    clash: Clash

    def change(self, war: War) -> War:
        return replace(war, clashes=put(war.clashes, self.clash))

    def words(self, war: War) -> str:
        return f"{clash_name(war, self.clash)}: {listed(war.title(war.army(a)) for a in self.clash.armies)}"


@dataclass(frozen=True)
class SendToTable(Command):
    """Each nation is a player, under the same id in every battle, so that its won rules last."""

    clash: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        clash, scale = find_clash(war, self.clash), war.options.men_per_stand
        if clash.battle:
            raise NonsenseError("That battle has already gone to the table.")
        armies = [war.army(army_id) for army_id in clash.armies]
        nations = [war.nation(nation) for nation in dict.fromkeys(army.nation for army in armies)]
        check_whole("The number of nations in a battle", len(nations), 2, MOST_PLAYERS)
        two_sides = len({folded(nation.side or nation.name) for nation in nations}) > 1
        battle = Battle(
            next_number(game),
            tuple(
                Player(n.id, n.name, n.side if two_sides and n.side else n.name) for n in nations
            ),
            tuple(
                Unit(
                    a.id,
                    a.nation,
                    a.name,
                    "Infantry",
                    "Rifles",
                    math.ceil(a.men / scale),
                    army=a.id,
                )
                for a in armies
            ),
            BattleOptions(umpire=True),
            active=nations[0].id,
            place=war.place(clash.place).name,
            men_per_stand=scale,
        )
        return [ClashSent(clash.id, battle.number), BattleStarted(battle)]


@dataclass(frozen=True)
class ClashSent(WarEvent):
    clash: str
    battle: int

    def change(self, war: War) -> War:
        return replace(
            war, clashes=put(war.clashes, replace(find_clash(war, self.clash), battle=self.battle))
        )

    def words(self, war: War) -> str:
        return f"The {clash_name(war, find_clash(war, self.clash))} goes to the table"


def armies_at_table(game: Game) -> list[Army]:
    war, number = game.war, game.the_battle.number
    if war is None:
        return []
    return [war.army(army) for c in war.clashes if c.battle == number for army in c.armies]


def table_battle(game: Game, clash: Clash) -> Battle | None:
    """The clash's battle, once it has ended."""
    return next((battle for battle in game.fought if battle.number == clash.battle), None)


def table_losses(game: Game, clash: Clash) -> dict[str, int]:
    """Destroyed and surrendered stands as men, never more than an army has."""
    battle, war = table_battle(game, clash), game.the_war
    if battle is None:
        return dict.fromkeys(clash.armies, 0)
    return {
        army: min(war.army(army).men, stands_lost(battle, army) * battle.men_per_stand)
        for army in clash.armies
    }


def stands_lost(battle: Battle, army: str) -> int:
    return sum(unit.lost for unit in battle.units if unit.army == army)


@dataclass(frozen=True)
class SettleClash(Command):
    """Settling takes the clash away, so its losses can be applied only once."""

    clash: str
    losses: dict[str, int]

    def decide(self, game: Game, table: Table) -> list[Event]:
        clash = find_clash(game.the_war, self.clash)
        battle = table_battle(game, clash)
        if clash.battle and battle is None:
            raise NonsenseError("It is still being fought on the table. End that battle first.")
        if not set(self.losses) <= set(clash.armies):
            raise NonsenseError("Only the armies in a battle take its losses.")
        lost = (MenLost(army, men) for army, men in self.losses.items() if men)
        return [ClashSettled(clash.id, battle.verdict if battle else "settled"), *lost]


@dataclass(frozen=True)
class ClashSettled(Deed):
    clash: str
    verdict: str

    def change(self, war: War) -> War:
        return replace(war, clashes=without(war.clashes, find_clash(war, self.clash).id))

    def words(self, war: War) -> str:
        return f"The {clash_name(war, find_clash(war, self.clash))} is {self.verdict}"
