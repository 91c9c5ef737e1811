"""The umpire's edits to nations and places."""

from dataclasses import dataclass, replace

from companion.games.edits import differences
from companion.games.flow import Command, Event, Table
from companion.games.ids import look_up, put, without
from companion.games.names import check_unused, spelt_as
from companion.games.state import Game
from companion.games.war.event import Edit, WarEvent
from companion.games.war.forces import Nation, Place
from companion.games.war.state import War
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import LONGEST_NAME, read_name, read_words
from companion.rules.wording import listed, the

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
        others = [nation for nation in war.nations if nation.id != self.id]
        ink = min(set(range(len(war.nations) + 1)) - {nation.ink for nation in war.nations})
        old = war.nation(self.id) if self.id else Nation(table.new_id(), "", "", ink=ink)
        sides = [other.side for other in others]
        nation = replace(
            old,
            name=check_unused(read_name(self.name), (other.name for other in others), "a nation"),
            side=spelt_as(read_words(self.side, LONGEST_NAME), sides),
            max_cards=check_whole("The card limit", self.max_cards, 0, MOST_CARDS),
            aims=read_words(self.aims),
        )
        same_side = all(n.side == n.name and n.side not in sides for n in (old, nation))
        return (
            [] if nation == old else [NationSet(nation, side_renamed=same_side and bool(self.id))]
        )


@dataclass(frozen=True)
class NationSet(Edit):
    nation: Nation
    side_renamed: bool = False  # with the nation that it is named after, so it keeps its friends

    def apply(self, game: Game) -> Game:
        old = next((n for n in game.the_war.nations if n.id == self.nation.id), self.nation)
        return super().apply(game).renaming(old.name, self.nation.name)

    def change(self, war: War) -> War:
        if self.side_renamed:
            names = {war.nation(self.nation.id).side: self.nation.side}
            pairs = ([names.get(side, side) for side in pair] for pair in war.friendly_sides)
            war = replace(war, friendly_sides=tuple((min(pair), max(pair)) for pair in pairs))
        return replace(war, nations=put(war.nations, self.nation))

    def words(self, war: War) -> str:
        old, new = look_up(war.nations, self.nation.id), self.nation
        if old is None:
            return f"{new.name} is added, {f'on {the(new.side)} side' if new.side else 'neutral'}"

        def facts(nation: Nation) -> dict[str, object]:
            return {
                "name": nation.name,
                "side": nation.side or "neutral",
                "most cards": nation.max_cards,
                "aims": nation.aims and f"“{nation.aims}”",
            }

        return f"{old.name} is changed: {differences(facts(old), facts(new))}"


@dataclass(frozen=True)
class RemoveNation(Command):
    id: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        name = war.nation(self.id).name
        if war.forces_of(self.id):
            raise NonsenseError(f"{name} still has forces. Disband them first.")
        if any(
            self.id in (*chapter.holders.values(), *(force.nation for force in chapter.forces))
            for chapter in war.chapters
        ):
            raise NonsenseError(f"{name} is part of this war's story. Make it neutral instead.")
        return [NationRemoved(self.id)]


@dataclass(frozen=True)
class NationRemoved(Edit):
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
        held = listed(war.place(place).name for place, n in war.holders.items() if n == self.id)
        return f"{war.nation(self.id).name} is removed" + (
            f", leaving {held} unheld" if held else ""
        )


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
        old = look_up(war.places, place.id)
        return [] if old and _facts(war, old) == _facts(war, place) else [PlaceSet(place)]


def _facts(war: War, place: Place) -> dict[str, object]:
    def names(places: tuple[str, ...]) -> str:
        return ", ".join(sorted(war.place(other).name for other in places))

    return {"name": place.name, "borders": names(place.borders), "coasts": names(place.seas)}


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
        if old := look_up(war.places, self.place.id):
            return (
                f"{old.name} is changed: {differences(_facts(war, old), _facts(war, self.place))}"
            )
        return f"{self.place.name} is added to the places"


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
class PlaceRemoved(Edit):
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
