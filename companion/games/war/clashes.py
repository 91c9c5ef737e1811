"""Battles on the map: settled by the umpire, or sent to the table and brought back."""

import math
from dataclasses import dataclass, replace

from companion.games.battle.lifecycle import BattleStarted, next_number
from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import folded
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import MOST_PLAYERS, Battle, BattleOptions, Player, Unit
from companion.games.state.forces import Army
from companion.games.state.game import Game
from companion.games.state.ids import find, put, without
from companion.games.state.war import Clash, QuickBattle, War
from companion.games.war.base import WarDeed, WarEvent
from companion.games.war.establishment import (
    men_a_stand,
)
from companion.games.war.muster import check_not_at_table
from companion.games.war.strength import MenLost, check_loss
from companion.rules.errors import check_whole
from companion.rules.quick_battle import beaten_camp
from companion.rules.rulebook import MOST_STANDS

KINDS = ("Open Battle", "Skirmish", "Ambush")


def find_clash(war: War, clash_id: str) -> Clash:
    if not any(clash.id == clash_id for clash in war.clashes):
        raise ImpossibleError(Why.CLASH_SETTLED)
    return find(war.clashes, clash_id, "battle")


def check_unfought(clash: Clash) -> None:
    if clash.battle:
        raise ImpossibleError(Why.ALREADY_AT_TABLE)
    if clash.rolled:
        raise ImpossibleError(Why.ALREADY_ROLLED)


def check_scale(war: War, clash: Clash) -> None:
    most = MOST_STANDS * men_a_stand(war, clash.armies)
    for army in map(war.army, clash.armies):
        if army.men > most:
            raise ImpossibleError(
                Why.TOO_MANY_STANDS_AT_SCALE, force=war.names(army), most=MOST_STANDS
            )


def usual_fighters(war: War, attacker: Army) -> tuple[str, ...]:
    """Every enemy in its province, and each friend there that is free to attack beside it."""
    return tuple(
        army.id
        for army in war.armies_in(attacker.place)
        if war.are_enemies(attacker.nation, army.nation)
        or (
            army != attacker
            and war.nation(army.nation).side
            and not (army.halted or war.is_in_battle(army.id))
        )
    )


def defenders(war: War, armies: list[Army]) -> list[Army]:
    """The first army's enemies or, in a battle between friends, the other nations."""
    enemies = [army for army in armies if war.are_enemies(armies[0].nation, army.nation)]
    return enemies or [army for army in armies if army.nation != armies[0].nation]


@dataclass(frozen=True)
class GiveBattle(Command):
    """The first army attacks, and it is fought where that one stands."""

    kind: str
    armies: tuple[str, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        armies = [war.army(army_id) for army_id in dict.fromkeys(self.armies)]
        check_not_at_table(war, *self.armies)
        if len({army.nation for army in armies}) < 2:
            raise ImpossibleError(Why.NEEDS_TWO_NATIONS, word=war.options.player_word)
        if not any(war.are_enemies(a.nation, b.nation) for a in armies for b in armies):
            hearing.object(Why.NOT_ENEMIES)
        if len({army.place for army in armies}) > 1:
            hearing.object(Why.FIGHT_APART)
        attacked = defenders(war, armies)
        for army in armies:
            if army.halted and army not in attacked:
                hearing.object(Why.HALTED_ATTACKS, force=war.names(army))
        return [
            ClashBegan(
                Clash(hearing.new_id(), self.kind, armies[0].place, tuple(a.id for a in armies))
            )
        ]


@dataclass(frozen=True)
class ClashBegan(WarDeed, tag="ClashBegan"):
    clash: Clash

    def change(self, war: War) -> War:
        return replace(war, clashes=put(war.clashes, self.clash))


@dataclass(frozen=True)
class SendToTable(Command):
    """Each nation is a player, under the same id in every battle, so that its won rules last."""

    clash: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        clash = find_clash(war, self.clash)
        scale = men_a_stand(war, clash.armies)
        check_unfought(clash)
        armies = [war.army(army_id) for army_id in clash.armies]
        check_scale(war, clash)
        nations = [war.nation(nation) for nation in dict.fromkeys(army.nation for army in armies)]
        check_whole(
            f"The number of {war.options.player_word}s in a battle", len(nations), 2, MOST_PLAYERS
        )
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
            BattleOptions(umpire=war.umpired),
            active=nations[0].id,
            place=war.place(clash.place).name,
            men_per_stand=scale,
            kind=clash.kind,
        )
        return [ClashSent(clash.id, battle.number), BattleStarted(battle)]


@dataclass(frozen=True)
class ClashSent(WarEvent, tag="ClashSent"):
    clash: str
    battle: int

    def change(self, war: War) -> War:
        return replace(
            war, clashes=put(war.clashes, replace(find_clash(war, self.clash), battle=self.battle))
        )


def table_battle(game: Game, clash: Clash) -> Battle | None:
    """The clash's battle, once it has ended."""
    return next((battle for battle in game.fought if battle.number == clash.battle), None)


def table_losses(game: Game, clash: Clash) -> dict[str, int]:
    """Destroyed and surrendered stands as men, never more than an army has."""
    battle, war = table_battle(game, clash), game.the_war
    if battle is None:
        return dict.fromkeys(clash.armies, 0) | (clash.rolled.losses if clash.rolled else {})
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

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        clash = find_clash(game.the_war, self.clash)
        battle = table_battle(game, clash)
        if clash.battle and battle is None:
            raise ImpossibleError(Why.STILL_AT_TABLE)
        if not set(self.losses) <= set(clash.armies):
            raise ImpossibleError(Why.LOSSES_OF_OTHERS)
        lost = [
            MenLost(army, check_loss(game.the_war, army, men))
            for army, men in self.losses.items()
            if men
        ]
        winner = battle.winner if battle else None
        if quick := clash.rolled:
            beaten = _beaten_by(self.losses, game.the_war, quick)
            winner = "" if beaten is None else _leader(game.the_war, quick.camps[1 - beaten])
        return [ClashSettled(clash.id, winner), *lost]


def _beaten_by(losses: dict[str, int], war: War, quick: QuickBattle) -> int | None:
    """As the dice had it, unless the umpire has changed the losses. Then it goes by those."""
    if all(losses.get(army, 0) == men for army, men in quick.losses.items()):
        return quick.beaten
    first, second = (sum(war.army(army).men for army in camp) for camp in quick.camps)
    lost = [sum(losses.get(army, 0) for army in camp) for camp in quick.camps]
    return beaten_camp((first, second), (lost[0], lost[1]))


def _leader(war: War, camp: tuple[str, ...]) -> str:
    return war.nation(war.army(camp[0]).nation).name


@dataclass(frozen=True)
class ClashSettled(WarDeed, tag="ClashSettled"):
    clash: str
    winner: str | None = None  # a side, "" for a draw, or None if the umpire gave only the losses

    def change(self, war: War) -> War:
        clash = find_clash(war, self.clash)
        beaten: tuple[str, ...] = ()
        if clash.rolled and self.winner:
            first, second = clash.rolled.camps
            beaten = second if self.winner == _leader(war, first) else first
        elif self.winner:  # on the table, where a player needs no offer but the app does
            losers = (n for n in war.nations if self.winner not in (n.side, n.name))
            apps = {nation.id for nation in losers if nation.id in war.app_plays}
            beaten = tuple(a.id for a in war.armies if a.id in clash.armies and a.nation in apps)
        return replace(
            war,
            clashes=without(war.clashes, self.clash),
            beaten=tuple(dict.fromkeys(war.beaten + beaten)),
        )
