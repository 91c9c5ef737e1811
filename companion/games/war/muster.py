"""The umpire's edits to armies and navies."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.core.names import check_unused, folded
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.forces import Army, Navy, army_name
from companion.games.state.game import Game
from companion.games.state.ids import without
from companion.games.state.war import MOST_FORCES, War
from companion.games.war.base import WarEdit
from companion.games.war.establishment import (
    largest_army,
)
from companion.games.war.setup import nations_named, without_stand_ins
from companion.rules.armies import MOST_MEN, is_weakened, reorganise
from companion.rules.errors import check_whole
from companion.rules.reading import read_name


def army_names(war: War, nation: str, count: int) -> list[str]:
    """The first numbers that none of the nation's armies has had in this move or the last.

    The ledger lists an army for that long after it is gone.
    """
    lately = (deed.before for chapter in war.story[-2:] for deed in chapter.deeds)
    taken = {folded(force.name) for then in (*lately, war) for force in then.forces_of(nation)}
    names = (army_name(n) for n in range(1, len(taken) + count + 1))
    return [name for name in names if folded(name) not in taken][:count]


def _force_name(war: War, nation: str, name: str, force_id: str = "") -> str:
    taken = (force.name for force in war.forces_of(nation) if force.id != force_id)
    return check_unused(read_name(name), taken, f"a force of {war.nation(nation).name}")


def check_not_at_table(war: War, *army_ids: str) -> None:
    for army_id in filter(war.is_in_battle, army_ids):
        raise ImpossibleError(Why.SETTLE_CLASH_FIRST, force=war.names(war.army(army_id)))


def object_if_in_battle(war: War, army: Army, hearing: Hearing) -> None:
    """For an order that the battle's losses can survive, so that the umpire may allow it."""
    if war.is_in_battle(army.id):
        hearing.object(Why.IN_A_BATTLE, force=war.names(army))


def halts_weak_newcomers(war: War) -> bool:
    """An army begins a campaign free to march, whatever its size."""
    return war.move > 1 and war.options.halting and war.options.army_classes


@dataclass(frozen=True)
class RaiseArmy(Command):
    """With classes, more men than a Large Army holds form several."""

    nation: str
    men: int
    place: str
    name: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        men = check_whole("An army's men", self.men, 1, MOST_MEN)
        sizes = reorganise(men) if men > largest_army(war) else [men]
        if len(war.forces) + len(sizes) > MOST_FORCES:
            raise ImpossibleError(Why.TOO_MANY_FORCES, most=MOST_FORCES)
        names = army_names(war, self.nation, len(sizes) + 1)
        if self.name.strip():
            name = _force_name(war, self.nation, self.name)
            names = [name, *(other for other in names if folded(other) != folded(name))]
        halts = halts_weak_newcomers(war)
        return [
            ArmySet(
                Army(
                    hearing.new_id(), self.nation, name, men, self.place, halts and is_weakened(men)
                )
            )
            for name, men in zip(names, sizes, strict=False)
        ]


class NewArmy(NamedTuple):
    nation: str  # these two by name. With no nation, it is the place's holder's.
    place: str
    men: int
    name: str = ""


@dataclass(frozen=True)
class RaiseArmies(Command):
    armies: tuple[NewArmy, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        events, nations = nations_named(game, (army.nation for army in self.armies), hearing)
        game, places = fold(game, events), {place.name: place.id for place in game.the_war.places}
        for nation, place, men, name in self.armies:
            if place not in places:
                raise ImpossibleError(Why.NO_SUCH_PLACE, place=place)
            owner = nations[folded(nation)] if nation else game.the_war.holders.get(places[place])
            if owner is None:
                raise ImpossibleError(Why.WHOSE_ARMY, place=place)
            raised = RaiseArmy(owner, men, places[place], name).decide(game, hearing)
            game = fold(game, raised)
            events += raised
        return [*events, *without_stand_ins(game.the_war)]


@dataclass(frozen=True)
class CorrectArmy(Command):
    """Mend a mistake. Unlike a loss, a new number halts nothing."""

    id: str
    name: str
    men: int
    place: str
    halted: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        old = war.army(self.id)
        name = _force_name(war, old.nation, self.name, old.id)
        men = check_whole("An army's men", self.men, 1, largest_army(war))
        new = replace(old, name=name, men=men, place=self.place)
        if self.halted != old.halted:
            new = replace(new, halted=self.halted, rests=0, marches_from=0)
        return [] if new == old else [ArmySet(new)]


@dataclass(frozen=True)
class ArmySet(WarEdit, tag="ArmySet"):
    army: Army

    def change(self, war: War) -> War:
        return war.with_forces(self.army)


@dataclass(frozen=True)
class SetNavy(Command):
    nation: str
    place: str
    name: str = "Navy"
    id: str = ""

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        name = _force_name(war, self.nation, self.name, self.id)
        sailed = war.force(self.id).marched_in if self.id else 0
        navy = Navy(self.id or hearing.new_id(), self.nation, name, self.place, sailed)
        return [] if navy in war.navies else [NavySet(navy)]


@dataclass(frozen=True)
class NavySet(WarEdit, tag="NavySet"):
    navy: Navy

    def change(self, war: War) -> War:
        return war.with_forces(self.navy)


@dataclass(frozen=True)
class Disband(Command):
    id: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        check_not_at_table(game.the_war, self.id)
        return [Disbanded(self.id)]


@dataclass(frozen=True)
class Disbanded(WarEdit, tag="Disbanded"):
    id: str

    def change(self, war: War) -> War:
        return replace(
            war, armies=without(war.armies, self.id), navies=without(war.navies, self.id)
        )
