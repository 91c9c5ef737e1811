"""Marches, sailings, landings and retreats."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.state import Game
from companion.games.war.event import Deed
from companion.games.war.forces import Army, Force, Navy
from companion.games.war.muster import object_if_in_battle
from companion.games.war.state import War
from companion.rules.errors import NonsenseError
from companion.rules.wording import listed

NORMAL, FORCED = "Normal March", "Forced March"
REACH = {NORMAL: 1, FORCED: 2}


def distances(
    war: War, start: str, passable: Callable[[str, str], bool] = lambda _from, _to: True
) -> dict[str, int]:
    """Steps to each place that can be reached. Where no place has borders, all are neighbours."""
    kind = [place for place in war.places if place.is_sea == war.place(start).is_sea]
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
    return not war.nation(holder).side if holder else bool(war.scenario)


def hindrances(war: War, force: Force) -> list[str]:
    """Why a force may not march at all this move."""
    title, found = war.title(force), []
    if isinstance(force, Army):
        if force.halted:
            found.append(f"{title} is halted until it has rested twice, split or amalgamated.")
        elif force.marches_from > war.move:
            found.append(f"{title} may not march before move {force.marches_from}.")
        if war.is_in_battle(force.id):
            found.append(f"{title} is in a battle.")
    if force.marched_in == war.move:
        found.append(f"{title} has already marched: one march a move.")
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


def _destination(war: War, force: Force, to: str, table: Table) -> str:
    place = war.place(to)
    if to == force.place:
        raise NonsenseError(f"{war.title(force)} is already in {place.name}.")
    if not place.is_sea and is_neutral(war, to):
        table.object(f"{place.name} is neutral.")
    return place.name


@dataclass(frozen=True)
class March(Command):
    force: str
    to: str
    pace: str = NORMAL

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        force = war.force(self.force)
        for hindrance in hindrances(war, force):
            table.object(hindrance)
        name = _destination(war, force, self.to, table)
        steps, lawful = (
            distances(war, force.place).get(self.to),
            _lawful_steps(war, force).get(self.to),
        )
        if steps is None:
            table.object(f"There is no way to {name} from {war.place(force.place).name}.")
        elif isinstance(force, Navy):
            if lawful is None:
                straits = listed(
                    strait.name for strait in war.straits if force.nation in strait.closed_to
                )
                table.object(f"{war.title(force)} cannot pass the {straits}.")
        elif steps > REACH[self.pace]:
            table.object(
                f"{name} is {steps} provinces away, and a {self.pace} goes {REACH[self.pace]}."
            )
        elif not is_neutral(war, self.to) and (lawful is None or lawful > REACH[self.pace]):
            table.object(f"The way to {name} is through neutral land.")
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

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        for hindrance in hindrances(war, army):
            table.object(hindrance)
        name = _destination(war, army, self.to, table)
        if inland := [p.name for p in map(war.place, (army.place, self.to)) if not p.seas]:
            table.object(f"There is no coast in {listed(inland, 'or')}.")
        elif self.to not in landing_places(war, army):
            table.object(
                f"No friendly navy is in a sea that touches both {war.place(army.place).name} and {name}."
            )
        return [Marched(army.id, self.to, "landing")]


@dataclass(frozen=True)
class Marched(Deed):
    force: str
    to: str
    pace: str

    def change(self, war: War) -> War:
        return war.with_forces(replace(war.force(self.force), place=self.to, marched_in=war.move))

    def words(self, war: War) -> str:
        force = war.force(self.force)
        verb = (
            "sails"
            if isinstance(force, Navy)
            else {FORCED: "force-marches", "landing": "ships"}.get(self.pace, "marches")
        )
        contested = ", which is contested" * self.change(war).is_contested(self.to)
        return f"{war.title(force)} {verb} from {war.place(force.place).name} to {war.place(self.to).name}{contested}"


@dataclass(frozen=True)
class Retreat(Command):
    """The umpire's order. It needs no proposal, and even a halted army obeys."""

    army: str
    to: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        army = war.army(self.army)
        object_if_in_battle(war, army, table)
        name = _destination(war, army, self.to, table)
        if distances(war, army.place).get(self.to) != 1:
            table.object(f"A retreat is to a neighbouring province, and {name} is not one.")
        return [Retreated(army.id, self.to)]


@dataclass(frozen=True)
class Retreated(Deed):
    army: str
    to: str

    def change(self, war: War) -> War:
        return war.with_forces(replace(war.army(self.army), place=self.to))

    def words(self, war: War) -> str:
        return f"{war.title(war.army(self.army))} retreats to {war.place(self.to).name}"
