"""The umpire's edits to nations and places."""

from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.ids import check_unused, put, without
from companion.games.state import Game
from companion.games.war.event import WarEvent
from companion.games.war.forces import Nation, Place
from companion.games.war.state import War
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import LONGEST_NAME, read_name, read_words
from companion.rules.wording import the

MOST_CARDS = 108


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

    def apply(self, game: Game) -> Game:
        old = next((n for n in game.the_war.nations if n.id == self.nation.id), self.nation)
        return super().apply(game).renaming(old.name, self.nation.name)

    def change(self, war: War) -> War:
        return replace(war, nations=put(war.nations, self.nation))

    def words(self, war: War) -> str:
        side = self.nation.side
        return f"{self.nation.name} is {f'on {the(side)} side' if side else 'neutral'}"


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
