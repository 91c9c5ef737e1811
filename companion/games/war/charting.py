"""A campaign's own map: places by the list, where they lie, their routes, and a picture."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.core.names import folded
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.forces import Place
from companion.games.state.game import Game
from companion.games.state.ids import put
from companion.games.state.war import MOST_PLACES, Picture, War
from companion.games.war.base import WarEdit, WarEvent
from companion.games.war.diagram import CELL, Spot, spots
from companion.games.war.setup import FIRST_PLACES, PlaceSet, nations_named, without_stand_ins
from companion.rules.reading import read_name

FURTHEST = 200_000  # from the corner of a map, in its units


class NewPlace(NamedTuple):
    name: str
    is_sea: bool = False
    holder: str = ""  # by name
    routes: tuple[str, ...] = ()


def is_blank(war: War) -> bool:
    """Its places are still the three that a campaign of one's own opens with."""
    in_use = war.forces or war.chapters or war.situation.markers
    return not in_use and [p.name for p in war.places] == list(FIRST_PLACES.values())


def _check_not_drawn(war: War) -> None:
    if war.map:
        raise ImpossibleError(Why.MAP_IS_DRAWN)


def _joined(place: Place, other: Place, *, joined: bool) -> Place:
    """Land has borders with land and coasts on seas. A sea has borders only."""
    if place.is_sea and not other.is_sea:
        return place
    are_alike = place.is_sea == other.is_sea
    ids = tuple(each for each in (place.borders if are_alike else place.seas) if each != other.id)
    ids = (*ids, other.id) if joined else ids
    return replace(place, borders=ids) if are_alike else replace(place, seas=ids)


def are_joined(one: Place, other: Place) -> bool:
    return other.id in (*one.borders, *one.seas) or one.id in other.seas


@dataclass(frozen=True)
class ChartPlaces(Command):
    """Those that are on the map already, by name, gain their new routes and holders."""

    places: tuple[NewPlace, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        _check_not_drawn(war)
        afresh = is_blank(war)
        by_name = {} if afresh else {folded(place.name): place for place in war.places}
        for name, is_sea, _, _ in self.places:
            if (
                by_name.setdefault(
                    folded(name), Place(hearing.new_id(), read_name(name), is_sea)
                ).is_sea
                < is_sea
            ):
                raise ImpossibleError(Why.LAND_STAYS_LAND)
        if len(by_name) > MOST_PLACES:
            raise ImpossibleError(Why.TOO_MANY_PLACES, most=MOST_PLACES)
        for new in self.places:
            for route in new.routes:
                one, other = folded(new.name), folded(route)
                if other not in by_name:
                    raise ImpossibleError(Why.NO_SUCH_PLACE, place=route)
                if one != other and not are_joined(by_name[one], by_name[other]):
                    by_name[one] = _joined(by_name[one], by_name[other], joined=True)
                    by_name[other] = _joined(by_name[other], by_name[one], joined=True)
        events, nations = nations_named(game, (place.holder for place in self.places), hearing)
        held = {by_name[folded(p.name)]: nations[folded(p.holder)] for p in self.places if p.holder}
        holders = ({} if afresh else war.holders) | {
            p.id: n for p, n in held.items() if not p.is_sea
        }
        events.append(PlacesCharted(_pinned(tuple(by_name.values()), war.picture), holders))
        return [*events, *without_stand_ins(fold(game, events).the_war)]


def _pinned(places: tuple[Place, ...], picture: Picture | None) -> tuple[Place, ...]:
    """With a spot each, so that a later route moves nothing, and all within any picture."""
    at = spots(places)
    width, height = picture.size if picture else (FURTHEST, FURTHEST)
    outside = {each for each, (x, y) in at.items() if x > width or y > height}
    if outside:
        across, down = (max(spot[n] for spot in at.values()) + CELL[n] / 2 for n in (0, 1))
        # Those that were put on the picture by hand stay where they are.
        loose = {place.id for place in places if not place.at}
        for each in loose if outside <= loose else at:
            at[each] = (
                round(at[each][0] * min(1, width / across)),
                round(at[each][1] * min(1, height / down)),
            )
    return tuple(replace(place, at=at[place.id]) for place in places)


@dataclass(frozen=True)
class PlacesCharted(WarEdit, tag="PlacesCharted"):
    places: tuple[Place, ...]
    holders: dict[str, str]

    def change(self, war: War) -> War:
        return replace(war, places=put((), *self.places), holders=self.holders).check()


@dataclass(frozen=True)
class MovePlace(Command):
    place: str
    to: Spot

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        _check_not_drawn(war)
        war.place(self.place)
        limits = war.picture.size if war.picture else (FURTHEST, FURTHEST)
        x, y = (max(60, min(n, most - 60)) for n, most in zip(self.to, limits, strict=True))
        return [*pinning(war), PlacesMoved({self.place: (x, y)}, self.place)]


def pinning(war: War) -> list[Event]:
    loose = {each: spot for each, spot in spots(war.places).items() if not war.place(each).at}
    return [PlacesMoved(loose)] if loose and not war.map else []


@dataclass(frozen=True)
class PlacesMoved(WarEvent, tag="PlacesMoved"):
    spots: dict[str, Spot]
    by_hand: str = ""  # the one that the umpire moved, if it was not the app

    def change(self, war: War) -> War:
        moved = (replace(war.place(each), at=spot) for each, spot in self.spots.items())
        return replace(war, places=put(war.places, *moved))


@dataclass(frozen=True)
class JoinPlaces(Command):
    one: str
    other: str
    joined: bool

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        pinned = pinning(game.the_war)
        war = fold(game, pinned).the_war
        one, other = sorted(
            (war.place(self.one), war.place(self.other)), key=lambda place: place.is_sea
        )
        if one == other or are_joined(one, other) == self.joined:
            return []
        return [*pinned, PlaceSet(_joined(one, other, joined=self.joined))]


@dataclass(frozen=True)
class SetPicture(Command):
    picture: Picture | None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        _check_not_drawn(war)
        if self.picture == war.picture:
            return []
        if self.picture and is_blank(war):
            return [PlacesCharted((), {}), PictureSet(self.picture)]
        moved = {place.id: place.at for place in _pinned(war.places, self.picture) if place.at}
        return [PictureSet(self.picture), PlacesMoved(moved)]


@dataclass(frozen=True)
class PictureSet(WarEvent, tag="PictureSet"):
    picture: Picture | None

    def change(self, war: War) -> War:
        return replace(war, picture=self.picture)
