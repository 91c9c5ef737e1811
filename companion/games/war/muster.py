"""The umpire's edits: nations, places, armies and navies."""

from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.ids import check_unused, put, without
from companion.games.state import Game
from companion.games.war.event import WarEvent
from companion.games.war.forces import Army, Nation, Navy, Place, army_name
from companion.games.war.state import War
from companion.rules.armies import LARGE, is_weakened, reorganise
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import LONGEST_NAME, read_name, read_words

MOST_CARDS = 108


def army_names(war: War, nation: str, count: int) -> list[str]:
    """The first numbers that none of the nation's armies has."""
    taken = {force.name for force in war.forces_of(nation)}
    names = (army_name(n) for n in range(1, len(taken) + count + 1))
    return [name for name in names if name not in taken][:count]


def _force_name(war: War, nation: str, name: str, force_id: str = "") -> str:
    taken = (force.name for force in war.forces_of(nation) if force.id != force_id)
    return check_unused(read_name(name), taken, f"a force of {war.nation(nation).name}")


def check_not_at_table(war: War, *army_ids: str) -> None:
    for clash in war.clashes:
        for army_id in set(army_ids) & set(clash.armies):
            title = war.title(war.army(army_id))
            raise NonsenseError(f"{title} is in a battle. Settle that first.")


@dataclass(frozen=True)
class SetNation(Command):
    """Add a nation, or with its id change one."""

    name: str
    side: str
    max_cards: int = 20
    aims: str = ""
    id: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        others = (nation.name for nation in war.nations if nation.id != self.id)
        ink = min(set(range(len(war.nations) + 1)) - {nation.ink for nation in war.nations})
        nation = replace(
            war.nation(self.id) if self.id else Nation(table.new_id(), "", "", ink=ink),
            name=check_unused(read_name(self.name), others, "a nation"),
            side=read_words(self.side, LONGEST_NAME),
            max_cards=check_whole("The card limit", self.max_cards, 0, MOST_CARDS),
            aims=read_words(self.aims),
        )
        return [] if nation in war.nations else [NationSet(nation)]


@dataclass(frozen=True)
class NationSet(WarEvent):
    nation: Nation

    def change(self, war: War) -> War:
        return replace(war, nations=put(war.nations, self.nation))

    def words(self, war: War) -> str:
        side = self.nation.side
        return f"{self.nation.name} is {f'on the {side} side' if side else 'neutral'}"


@dataclass(frozen=True)
class RemoveNation(Command):
    id: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        name = war.nation(self.id).name
        if war.forces_of(self.id):
            raise NonsenseError(f"{name} still has forces. Disband them first.")
        if any(force.nation == self.id for chapter in war.chapters for force in chapter.forces):
            raise NonsenseError(f"{name} is part of this war's story. Make it neutral instead.")
        return [NationRemoved(self.id)]


@dataclass(frozen=True)
class NationRemoved(WarEvent):
    id: str

    def change(self, war: War) -> War:
        return replace(
            war,
            nations=without(war.nations, self.id),
            holders={place: n for place, n in war.holders.items() if n != self.id},
            hands={n: hand for n, hand in war.hands.items() if n != self.id},
            offers={place: n for place, n in war.offers.items() if n != self.id},
        ).check()

    def words(self, war: War) -> str:
        return f"{war.nation(self.id).name} is removed"


@dataclass(frozen=True)
class SetPlace(Command):
    """Add a place, or with its id change one. A border always runs both ways."""

    name: str
    is_sea: bool = False
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()
    id: str = ""

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        others = (place.name for place in war.places if place.id != self.id)
        name = check_unused(read_name(self.name), others, "a place")
        place = Place(self.id or table.new_id(), name, self.is_sea, self.borders, self.seas)
        if self.id and war.place(self.id).is_sea != self.is_sea:
            raise NonsenseError("Land cannot become sea, nor sea land.")
        return [] if place in war.places else [PlaceSet(place)]


@dataclass(frozen=True)
class PlaceSet(WarEvent):
    place: Place

    def change(self, war: War) -> War:
        new = self.place
        others = (
            _bordering(other, new.id, joined=other.id in new.borders)
            for other in war.places
            if other.id != new.id
        )
        return replace(war, places=put(war.places, new, *others)).check()

    def words(self, war: War) -> str:
        known = any(place.id == self.place.id for place in war.places)
        return f"{self.place.name} is {'changed' if known else 'added to the places'}"


def _bordering(place: Place, other: str, *, joined: bool) -> Place:
    if (other in place.borders) == joined:
        return place
    kept = tuple(border for border in place.borders if border != other)
    return replace(place, borders=(*kept, other) if joined else kept)


@dataclass(frozen=True)
class RemovePlace(Command):
    id: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        name = war.place(self.id).name
        if war.map:
            raise NonsenseError(f"{name} is drawn on the map, so it stays.")
        if self.id in [force.place for force in war.forces] + [c.place for c in war.clashes]:
            raise NonsenseError(f"There are forces in {name}. Move them first.")
        return [PlaceRemoved(self.id)]


@dataclass(frozen=True)
class PlaceRemoved(WarEvent):
    id: str

    def change(self, war: War) -> War:
        places = tuple(
            replace(
                _bordering(p, self.id, joined=False), seas=tuple(s for s in p.seas if s != self.id)
            )
            for p in without(war.places, self.id)
        )
        holders = {place: n for place, n in war.holders.items() if place != self.id}
        offers = {place: n for place, n in war.offers.items() if place != self.id}
        return replace(war, places=places, holders=holders, offers=offers).check()

    def words(self, war: War) -> str:
        return f"{war.place(self.id).name} is removed"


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
            names = [name, *(other for other in names if other != name)]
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
class ArmySet(WarEvent):
    army: Army

    def change(self, war: War) -> War:
        return war.with_forces(self.army)

    def words(self, war: War) -> str:
        army = self.army
        known = any(other.id == army.id for other in war.armies)
        where = f"{'is corrected' if known else 'is raised'} in {war.place(army.place).name}"
        return f"{war.title(army)} {where}: {army.status(war.move)}"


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
        return [NavySet(Navy(self.id or table.new_id(), self.nation, name, self.place, sailed))]


@dataclass(frozen=True)
class NavySet(WarEvent):
    navy: Navy

    def change(self, war: War) -> War:
        return war.with_forces(self.navy)

    def words(self, war: War) -> str:
        return f"{war.title(self.navy)} is placed in the {war.place(self.navy.place).name}"


@dataclass(frozen=True)
class Disband(Command):
    id: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        check_not_at_table(game.the_war, self.id)
        return [Disbanded(self.id)]


@dataclass(frozen=True)
class Disbanded(WarEvent):
    id: str

    def change(self, war: War) -> War:
        return replace(
            war, armies=without(war.armies, self.id), navies=without(war.navies, self.id)
        )

    def words(self, war: War) -> str:
        return f"{war.title(war.force(self.id))} is disbanded"
