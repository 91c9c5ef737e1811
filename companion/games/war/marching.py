"""Marches, sailings, landings and retreats."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Refusal, Why, refusal
from companion.games.state.forces import Army, Force, Navy
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.base import WarDeed
from companion.games.war.muster import object_if_in_battle

NORMAL, FORCED, LANDING = "Normal March", "Forced March", "landing"
REACH = {NORMAL: 1, FORCED: 2}


def distances(
    war: War, start: str, passable: Callable[[str, str], bool] = lambda _from, _to: True
) -> dict[str, int]:
    """Steps to each place that can be reached. Where no place has borders, all are neighbours."""
    is_sea = war.place(start).is_sea
    kind = [place for place in war.places if place.is_sea == is_sea]
    charted = any(place.borders for place in kind)
    borders = {
        place.id: place.borders if charted else [other.id for other in kind] for place in kind
    }
    found = {start: 0}
    frontier = [start]
    for here in frontier:
        for there in borders.get(here, ()):
            if there not in found and passable(here, there):
                found[there] = found[here] + 1
                frontier.append(there)
    return found


def is_neutral(war: War, place_id: str) -> bool:
    """In a scenario, land that nobody holds is neutral too. In the players' own war it is open."""
    holder = war.holders.get(place_id)
    return not war.nation(holder).side if holder else bool(war.scenario) and not war.open_land


def hindrances(war: War, force: Force) -> list[Refusal]:
    """Why a force may not march at all this move."""
    names, found = war.names(force), []
    if isinstance(force, Army):
        if force.halted:
            found.append(refusal(Why.HALTED, force=names))
        elif force.marches_from > war.move:
            found.append(refusal(Why.MARCHES_LATER, force=names, move=force.marches_from))
        if war.is_in_battle(force.id):
            found.append(refusal(Why.IN_A_BATTLE, force=names))
    if force.marched_in == war.move:
        found.append(refusal(Why.HAS_MARCHED, force=names))
    return found


def reach(war: War, force: Force) -> dict[str, str]:
    """Each place that a force can lawfully get to this move, and by which march."""
    if hindrances(war, force):
        return {}
    steps = _lawful_steps(war, force)
    if isinstance(force, Navy):
        return {sea: NORMAL for sea, n in steps.items() if n}
    return {
        place: NORMAL if n == 1 else FORCED for place, n in steps.items() if 0 < n <= REACH[FORCED]
    }


def _lawful_steps(war: War, force: Force) -> dict[str, int]:
    if isinstance(force, Army):
        return distances(war, force.place, lambda _, there: not is_neutral(war, there))
    closed = [set(strait.between) for strait in war.straits if force.nation in strait.closed_to]
    return distances(war, force.place, lambda here, there: {here, there} not in closed)


def _destination(war: War, force: Force, to: str, hearing: Hearing) -> str:
    place = war.place(to)
    if to == force.place:
        raise ImpossibleError(Why.ALREADY_THERE, force=war.names(force), place=place.name)
    if not place.is_sea and is_neutral(war, to):
        hearing.object(Why.NEUTRAL_PLACE, place=place.name)
    return place.name


@dataclass(frozen=True)
class March(Command):
    force: str
    to: str
    pace: str = NORMAL

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        force = war.force(self.force)
        hearing.objections += hindrances(war, force)
        name = _destination(war, force, self.to, hearing)
        steps, lawful = (
            distances(war, force.place).get(self.to),
            _lawful_steps(war, force).get(self.to),
        )
        if steps is None:
            hearing.object(Why.NO_WAY, to=name, start=war.place(force.place).name)
        elif isinstance(force, Navy):
            if lawful is None:
                straits = tuple(
                    strait.name for strait in war.straits if force.nation in strait.closed_to
                )
                hearing.object(Why.STRAIT_CLOSED, force=war.names(force), straits=straits)
        elif steps > REACH[self.pace]:
            hearing.object(
                Why.TOO_FAR, place=name, steps=steps, pace=self.pace, reach=REACH[self.pace]
            )
        elif not is_neutral(war, self.to) and (lawful is None or lawful > REACH[self.pace]):
            hearing.object(Why.THROUGH_NEUTRAL, place=name)
        return [Marched(force.id, self.to, self.pace)]


def landing_places(war: War, army: Army) -> list[str]:
    """The coasts that share a sea with this army's, where a friendly navy lies."""
    covered = {
        navy.place
        for navy in war.navies
        if war.nation(navy.nation).side and not war.are_enemies(navy.nation, army.nation)
    } & set(war.place(army.place).seas)
    return [
        place.id for place in war.places if covered & set(place.seas) and place.id != army.place
    ]


@dataclass(frozen=True)
class Land(Command):
    army: str
    to: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        hearing.objections += hindrances(war, army)
        name = _destination(war, army, self.to, hearing)
        if inland := [p.name for p in map(war.place, (army.place, self.to)) if not p.seas]:
            hearing.object(Why.NO_COAST, places=tuple(inland))
        elif self.to not in landing_places(war, army):
            hearing.object(Why.NO_NAVY, start=war.place(army.place).name, to=name)
        return [Marched(army.id, self.to, LANDING)]


@dataclass(frozen=True)
class Marched(WarDeed, tag="Marched"):
    force: str
    to: str
    pace: str

    def change(self, war: War) -> War:
        return war.with_forces(replace(war.force(self.force), place=self.to, marched_in=war.move))


@dataclass(frozen=True)
class Retreat(Command):
    """The umpire's order. It needs no proposal, and even a halted army obeys."""

    army: str
    to: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, hearing)
        name = _destination(war, army, self.to, hearing)
        if distances(war, army.place).get(self.to) != 1:
            hearing.object(Why.RETREAT_TOO_FAR, place=name)
        return [Retreated(army.id, self.to)]


@dataclass(frozen=True)
class Retreated(WarDeed, tag="Retreated"):
    army: str
    to: str

    def change(self, war: War) -> War:
        war = replace(war, beaten=tuple(army for army in war.beaten if army != self.army))
        return war.with_forces(replace(war.army(self.army), place=self.to))
