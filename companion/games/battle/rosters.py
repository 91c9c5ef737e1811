"""Armies that players bring: to a new battle, or to stand in for an army from the map."""

from dataclasses import dataclass, replace

from companion.games.battle.base import BattleCommand
from companion.games.battle.inheriting import inheritance
from companion.games.battle.roster import UnitSet
from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.core.names import folded, numbered
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.battle import MOST_UNITS, Battle, Player, Unit
from companion.games.state.game import Game
from companion.games.state.rosters import ListedUnit, Roster
from companion.rules.armies import in_proportion
from companion.rules.errors import check_whole
from companion.rules.reading import read_name
from companion.rules.rulebook import MOST_STANDS, Rulebook


def checked_roster(roster: Roster, book: Rulebook) -> list[ListedUnit]:
    if not roster.units:
        raise ImpossibleError(Why.EMPTY_ROSTER, name=roster.name)
    if len(roster.units) > MOST_UNITS:
        raise ImpossibleError(Why.TOO_MANY_UNITS, most=MOST_UNITS)
    units: dict[str, ListedUnit] = {}
    for unit in roster.units:
        name = read_name(unit.name)
        name = numbered(name, units) if folded(name) in units else name
        stands = check_whole("The number of stands", unit.stands, 1, MOST_STANDS)
        units[folded(name)] = ListedUnit(
            name, book.troop(unit.troop).name, book.weapon(unit.weapon).name, stands
        )
    return list(units.values())


def roster_of(battle: Battle, player: Player) -> Roster:
    """At full strength, with what earlier battles took."""
    full = (
        (unit, min(MOST_STANDS, unit.stands + unit.lost_before))
        for unit in battle.units_of(player.id)
    )
    return Roster(
        player.name, tuple(ListedUnit(u.name, u.troop, u.weapon, n) for u, n in full if n)
    )


@dataclass(frozen=True)
class DealOut(BattleCommand):
    """A unit's living stands become a roster's units, in proportion. Its losses stay with the first."""

    unit: str
    roster: Roster

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        battle = game.the_battle
        whole = battle.unit(self.unit)
        if not whole.living:
            raise ImpossibleError(Why.LEFT_THE_TABLE, unit=whole.name)
        listed = checked_roster(self.roster, game.rules(battle.player(whole.player).target).book)
        shares = zip(
            listed, in_proportion(whole.living, [unit.stands for unit in listed]), strict=True
        )
        dealt = [(unit, stands) for unit, stands in shares if stands]
        if len(battle.units) + len(dealt) - 1 > MOST_UNITS:
            raise ImpossibleError(Why.TOO_MANY_UNITS, most=MOST_UNITS)
        taken = [unit.name for unit in battle.units_of(whole.player) if unit.id != whole.id]
        units: list[Unit] = []
        for unit, stands in dealt:
            taken.append(numbered(unit.name, taken))
            made = Unit(hearing.new_id(), whole.player, "", "", "", stands, army=whole.army)
            made = made if units else replace(whole, stands=whole.stands - whole.living + stands)
            units.append(replace(made, name=taken[-1], troop=unit.troop, weapon=unit.weapon))
        return [*map(UnitSet, units), *inheritance(game, units[0], units[1:], hearing)]
