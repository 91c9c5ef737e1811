"""The umpire's edits to armies and navies."""

from dataclasses import dataclass, replace

from companion.games.edits import differences
from companion.games.flow import Command, Event, Table
from companion.games.ids import look_up, without
from companion.games.names import check_unused, folded
from companion.games.state import Game
from companion.games.war.event import Edit
from companion.games.war.forces import Army, Force, Navy, army_name
from companion.games.war.state import War
from companion.rules.armies import LARGE, is_weakened, reorganise
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.rules.wording import men_counted, the


def army_names(war: War, nation: str, count: int) -> list[str]:
    """The first numbers that none of the nation's armies has."""
    taken = {folded(force.name) for force in war.forces_of(nation)}
    names = (army_name(n) for n in range(1, len(taken) + count + 1))
    return [name for name in names if folded(name) not in taken][:count]


def _force_name(war: War, nation: str, name: str, force_id: str = "") -> str:
    taken = (force.name for force in war.forces_of(nation) if force.id != force_id)
    return check_unused(read_name(name), taken, f"a force of {war.nation(nation).name}")


def check_not_at_table(war: War, *army_ids: str) -> None:
    for army_id in filter(war.is_in_battle, army_ids):
        raise NonsenseError(f"{war.title(war.army(army_id))} is in a battle. Settle that first.")


def object_if_in_battle(war: War, army: Army, table: Table) -> None:
    """For an order that the battle's losses can survive, so that the umpire may allow it."""
    if war.is_in_battle(army.id):
        table.object(f"{war.title(army)} is in a battle.")


@dataclass(frozen=True)
class RaiseArmy(Command):
    """More men than a Large Army holds form several. One raised under strength is halted."""

    nation: str
    men: int
    place: str
    name: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        sizes = reorganise(self.men) if self.men > LARGE else [self.men]
        names = army_names(war, self.nation, len(sizes) + 1)
        if self.name.strip():
            name = _force_name(war, self.nation, self.name)
            names = [name, *(other for other in names if folded(other) != folded(name))]
        return [
            ArmySet(Army(table.new_id(), self.nation, name, men, self.place, is_weakened(men)))
            for name, men in zip(names, sizes, strict=False)
        ]


@dataclass(frozen=True)
class CorrectArmy(Command):
    """Mend a mistake. Unlike a loss, a new number halts nothing."""

    id: str
    name: str
    men: int
    place: str
    halted: bool

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        old = war.army(self.id)
        name = _force_name(war, old.nation, self.name, old.id)
        new = replace(old, name=name, men=self.men, place=self.place)
        if self.halted != old.halted:
            new = replace(new, halted=self.halted, rests=0, marches_from=0)
        return [] if new == old else [ArmySet(new)]


@dataclass(frozen=True)
class ArmySet(Edit):
    army: Army

    def change(self, war: War) -> War:
        return war.with_forces(self.army)

    def words(self, war: War) -> str:
        army = self.army
        if old := look_up(war.armies, army.id):
            return _corrected(war, old, army)
        return f"{war.title(army)} is raised in {war.place(army.place).name}: {war.status(army)}"


def _corrected(war: War, old: Force, new: Force) -> str:
    def facts(force: Force) -> dict[str, object]:
        known = {"name": force.name, "place": war.place(force.place).name}
        return (
            {**known, "men": force.men, "halted": force.halted}
            if isinstance(force, Army)
            else {**known}
        )

    return f"{war.title(old)} is corrected: {differences(facts(old), facts(new))}"


@dataclass(frozen=True)
class SetNavy(Command):
    nation: str
    place: str
    name: str = "Navy"
    id: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        name = _force_name(war, self.nation, self.name, self.id)
        sailed = war.force(self.id).marched_in if self.id else 0
        navy = Navy(self.id or table.new_id(), self.nation, name, self.place, sailed)
        return [] if navy in war.navies else [NavySet(navy)]


@dataclass(frozen=True)
class NavySet(Edit):
    navy: Navy

    def change(self, war: War) -> War:
        return war.with_forces(self.navy)

    def words(self, war: War) -> str:
        if old := look_up(war.navies, self.navy.id):
            return _corrected(war, old, self.navy)
        return f"{war.title(self.navy)} is placed in {the(war.place(self.navy.place).name)}"


@dataclass(frozen=True)
class Disband(Command):
    id: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        check_not_at_table(game.the_war, self.id)
        return [Disbanded(self.id)]


@dataclass(frozen=True)
class Disbanded(Edit):
    id: str

    def change(self, war: War) -> War:
        return replace(
            war, armies=without(war.armies, self.id), navies=without(war.navies, self.id)
        )

    def words(self, war: War) -> str:
        force = war.force(self.id)
        men = f", with its {men_counted(force.men)}" if isinstance(force, Army) else ""
        return f"{war.title(force)} is disbanded in {war.place(force.place).name}{men}"
