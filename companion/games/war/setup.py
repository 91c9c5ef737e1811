"""The umpire's edits to nations and places."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import check_unused, folded, spelt_as
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.forces import Nation, Place
from companion.games.state.game import Game
from companion.games.state.ids import look_up, put, without
from companion.games.state.war import MOST_NATIONS, MOST_PLACES, War
from companion.games.war.base import WarEdit, WarEvent
from companion.games.war.holdings import HolderSet
from companion.rules.errors import check_whole
from companion.rules.reading import LONGEST_NAME, read_name, read_paragraphs, read_words

MOST_CARDS = 108
# What a campaign of one's own opens with.
FIRST_NATIONS = {"red": "Redland", "blue": "Blueland"}
FIRST_PLACES = {"west": "The West", "frontier": "The Frontier", "east": "The East"}
FIRST_HOLDERS = {"west": "red", "east": "blue"}


def a_player(war: War) -> str:
    word = war.options.player_word
    return f"{'an' if word[0] in 'aeiou' else 'a'} {word}"


@dataclass(frozen=True)
class SetNation(Command):
    """Add a nation, or with its id change one."""

    name: str
    side: str
    max_cards: int = 20
    aims: str = ""
    id: str = ""
    ink: int | None = None  # by default, as it is, or the first that is free
    briefing: str | None = None  # by default, as it is

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        others = [nation for nation in war.nations if nation.id != self.id]
        word = war.options.player_word
        if len(others) >= MOST_NATIONS:
            raise ImpossibleError(Why.TOO_MANY_NATIONS, most=MOST_NATIONS, word=word)
        ink = min(set(range(len(war.nations) + 1)) - {nation.ink for nation in war.nations})
        old = war.nation(self.id) if self.id else Nation(hearing.new_id(), "", "", ink=ink)
        sides = [other.side for other in others]
        nation = replace(
            old,
            name=check_unused(
                read_name(self.name), (other.name for other in others), a_player(war)
            ),
            side=spelt_as(read_words(self.side, LONGEST_NAME), sides),
            max_cards=check_whole("The card limit", self.max_cards, 0, MOST_CARDS),
            aims=read_words(self.aims),
            briefing=old.briefing if self.briefing is None else read_paragraphs(self.briefing),
            ink=old.ink if self.ink is None else self.ink,
        )
        same_side = all(n.side == n.name and n.side not in sides for n in (old, nation))
        return (
            [] if nation == old else [NationSet(nation, side_renamed=same_side and bool(self.id))]
        )


def nations_named(
    game: Game, names: Iterable[str], hearing: Hearing
) -> tuple[list[Event], dict[str, str]]:
    """Adds those that are new, each as a side of its own. Gives every id, by folded name."""
    events: list[Event] = []
    for name in filter(None, dict.fromkeys(names)):
        if folded(name) not in (folded(nation.name) for nation in game.the_war.nations):
            events += SetNation(name, name).decide(game, hearing)
            game = events[-1].apply(game)
    return events, {folded(nation.name): nation.id for nation in game.the_war.nations}


def without_stand_ins(war: War) -> list[Event]:
    """Once a list has brought the players' own nations, the opening ones go if they are unused."""
    own = [nation for nation in war.nations if FIRST_NATIONS.get(nation.id) != nation.name]
    if war.scenario or war.chapters or not own:
        return []
    used = {
        *(force.nation for force in war.forces),
        *(nation for place, nation in war.holders.items() if FIRST_HOLDERS.get(place) != nation),
        *(queued.order.nation for queued in war.orders),
        *war.situation.owners,
    }
    spare = [
        n.id
        for n in war.nations
        if n not in own and n.id not in used and not (n.aims or n.briefing)
    ]
    if len(war.nations) - len(spare) < 2:  # those on the map may yet be wanted as its enemies
        spare = [nation for nation in spare if nation not in war.holders.values()]
    return [NationRemoved(nation) for nation in spare]


@dataclass(frozen=True)
class NationSet(WarEdit, tag="NationSet"):
    nation: Nation
    side_renamed: bool = False  # with the nation that it is named after, so it keeps its friends
    was: Nation | None = None  # filled in for the story, whose backdrop has no aims

    def apply(self, game: Game) -> Game:
        was = next((n for n in game.the_war.nations if n.id == self.nation.id), None)
        changed = WarEdit.apply(replace(self, was=was), game)
        return changed.renaming((was or self.nation).name, self.nation.name)

    def change(self, war: War) -> War:
        if self.side_renamed:
            names = {war.nation(self.nation.id).side: self.nation.side}
            pairs = ([names.get(side, side) for side in pair] for pair in war.friendly_sides)
            war = replace(war, friendly_sides=tuple((min(pair), max(pair)) for pair in pairs))
        return replace(war, nations=put(war.nations, self.nation))


@dataclass(frozen=True)
class RemoveNation(Command):
    id: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        name = war.nation(self.id).name
        if war.forces_of(self.id):
            raise ImpossibleError(Why.HAS_FORCES, nation=name)
        if any(
            self.id in (*chapter.holders.values(), *(force.nation for force in chapter.forces))
            for chapter in war.chapters
        ):
            raise ImpossibleError(Why.IN_THE_STORY, nation=name, word=war.options.player_word)
        if self.id in war.situation.owners:
            raise ImpossibleError(Why.IN_THE_SITUATION, name=name)
        return [NationRemoved(self.id)]


@dataclass(frozen=True)
class NationRemoved(WarEdit, tag="NationRemoved"):
    id: str

    def change(self, war: War) -> War:
        return replace(
            war,
            nations=without(war.nations, self.id),
            holders={place: n for place, n in war.holders.items() if n != self.id},
            hands={n: hand for n, hand in war.hands.items() if n != self.id},
            offers={place: n for place, n in war.offers.items() if n != self.id},
        ).check()


@dataclass(frozen=True)
class SetPlace(Command):
    """Add a place, or with its id change one. A border always runs both ways."""

    name: str
    is_sea: bool = False
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()
    id: str = ""
    holder: str | None = None  # by default, as it is
    at: tuple[int, int] | None = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        others = (place.name for place in war.places if place.id != self.id)
        name = check_unused(read_name(self.name), others, "a place")
        place = Place(self.id or hearing.new_id(), name, self.is_sea, self.borders, self.seas)
        if self.id and war.place(self.id).is_sea != self.is_sea:
            raise ImpossibleError(Why.LAND_STAYS_LAND)
        old = look_up(war.places, place.id)
        if old is None and len(war.places) >= MOST_PLACES:
            raise ImpossibleError(Why.TOO_MANY_PLACES, most=MOST_PLACES)
        place, events = replace(place, at=old.at if old else self.at), list[Event]()
        if not old or _essence(old) != _essence(place):
            events.append(PlaceSet(place))
        if self.holder not in (None, war.holders.get(place.id, "")) and not place.is_sea:
            events.append(HolderSet(place.id, self.holder or ""))
        return events


def _essence(place: Place) -> object:
    return place.name, set(place.borders), set(place.seas)


@dataclass(frozen=True)
class PlaceSet(WarEvent, tag="PlaceSet"):
    place: Place

    def change(self, war: War) -> War:
        new = self.place
        others = (
            _bordering(other, new.id, joined=other.id in new.borders)
            for other in war.places
            if other.id != new.id
        )
        return replace(war, places=put(war.places, new, *others)).check()


def _bordering(place: Place, other: str, *, joined: bool) -> Place:
    if (other in place.borders) == joined:
        return place
    kept = tuple(border for border in place.borders if border != other)
    return replace(place, borders=(*kept, other) if joined else kept)


@dataclass(frozen=True)
class RemovePlace(Command):
    id: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        name = war.place(self.id).name
        if war.map:
            raise ImpossibleError(Why.ON_THE_MAP, place=name)
        if self.id in [force.place for force in war.forces] + [c.place for c in war.clashes]:
            raise ImpossibleError(Why.OCCUPIED, place=name)
        if any(marker.at == self.id for marker in war.situation.markers):
            raise ImpossibleError(Why.IN_THE_SITUATION, name=name)
        return [PlaceRemoved(self.id)]


@dataclass(frozen=True)
class PlaceRemoved(WarEdit, tag="PlaceRemoved"):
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
