"""The map as one nation sums it up: who stands where, and what each place is worth to it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import sqrt

from companion.games.state.forces import Army, Place
from companion.games.state.war import War
from companion.games.war.marching import hindrances, is_neutral
from companion.opponent.wants import wanted_by

# What a place is worth. Every score in this package is on this scale.
MOST_WANTED, LEAST_WANTED, OWN, ANY_OTHER = 3.6, 2.4, 0.8, 0.4
GOOD_ODDS = 1.2  # men to each of the enemy's
FADING = 0.6  # what is left of a gain for each move that it takes to get there
MOST_GOALS = 12


class Roads:
    """The ways that an army may lawfully march, and how far each place is from another."""

    def __init__(self, places: tuple[Place, ...], closed: frozenset[str]) -> None:
        land = [place for place in places if not place.is_sea]
        charted, every = any(place.borders for place in land), [place.id for place in land]
        self.next_to = {
            place.id: tuple(
                other
                for other in (place.borders if charted else every)
                if other not in closed and other != place.id and other in every
            )
            for place in land
        }
        self._steps: dict[str, dict[str, int]] = {}

    def steps_from(self, start: str) -> dict[str, int]:
        if start not in self._steps:
            found, frontier = {start: 0}, [start]
            for here in frontier:
                for there in self.next_to[here]:
                    if there not in found:
                        found[there] = found[here] + 1
                        frontier.append(there)
            self._steps[start] = found
        return self._steps[start]


_roads = lru_cache(maxsize=4)(Roads)


def men_of(armies: Iterable[Army]) -> int:
    return sum(army.men for army in armies)


class Position:
    """`heading` has where its armies are ordered to, while the umpire has yet to judge."""

    def __init__(self, war: War, nation: str, heading: dict[str, str] | None = None) -> None:
        self.war, self.nation, self.heading = war, nation, heading or {}
        self.enemies = {n.id for n in war.nations if war.are_enemies(nation, n.id)}
        self.friends = {n.id for n in war.at_war} - self.enemies
        self.closed = frozenset(p.id for p in war.places if not p.is_sea and is_neutral(war, p.id))
        self.roads = _roads(war.places, self.closed)
        self.wants = wanted_by(war, nation)
        self.moves_left = war.moves - war.move if war.moves else 99  # after this one
        self.foes, self.ours, self.threat = Counter[str](), Counter[str](), Counter[str]()
        self.imminent: set[str] = set()  # threatened by a nation that has yet to act this move
        for army in war.armies:
            if army.nation in self.friends:
                self.ours[self.heading.get(army.id, army.place)] += army.men
            elif army.nation in self.enemies:
                self.foes[army.place] += army.men
                for place in () if army.halted else self.roads.next_to[army.place]:
                    self.threat[place] += army.men
                    if army.nation not in war.acted:
                        self.imminent.add(place)
        # Within an enemy's Forced March, or of one that may yet be fit to march.
        self.exposed = {
            place
            for start in self.foes
            for place, steps in self.roads.steps_from(start).items()
            if steps <= 2
        }
        self.free = [
            army
            for army in war.armies
            if army.nation == nation and not (hindrances(war, army) or army.id in self.heading)
        ]
        step = (MOST_WANTED - LEAST_WANTED) / max(1, len(self.wants))
        self._worth = {place: OWN for place, holder in war.holders.items() if holder == nation}
        self._worth |= {place: MOST_WANTED - n * step for n, place in enumerate(self.wants)}
        self._at_stake = [
            place
            for place in self.roads.next_to
            if place not in self.closed and (place in self.exposed or not self.is_friendly(place))
        ]

    def name(self, place: str) -> str:
        return self.war.place(place).name

    def is_friendly(self, place: str) -> bool:
        return self.war.holders.get(place) in self.friends

    def worth(self, place: str) -> float:
        return self._worth.get(place, ANY_OTHER)

    def is_hostile(self, place: str) -> bool:
        return self.war.holders.get(place) in self.enemies

    def beside(self, army: Army, place: str) -> int:
        """The friendly men there, but for its own."""
        return self.ours.get(place, 0) - (army.men if place == army.place else 0)

    def gain(self, army: Army, place: str) -> float:
        """What this army adds by standing there when the move ends."""
        foes, friends = self.foes.get(place, 0), self.beside(army, place)
        men, worth = army.men + friends, self.worth(place)
        if not foes:
            return self._as_a_guard(army, place) if friends or self.is_friendly(place) else worth
        if friends >= 1.5 * foes or (friends and self.is_friendly(place)):
            return 0
        if men >= GOOD_ODDS * foes:
            # To stand there keeps its own ground, but other ground must still be fought for.
            return worth * (0.95 if self.is_friendly(place) else 0.4)
        if place not in self.war.holders:
            return worth * 0.35
        if not self.is_hostile(place) and (2 * men >= foes or not self.moves_left):
            return worth * (0.4 if friends else 0.85)  # while it is contested it is not lost
        if men + self._support(army, place) >= GOOD_ODDS * foes and 2 * men >= foes:
            return worth * 0.6
        return 0.1 * worth if friends and men >= foes else -0.5

    def _support(self, army: Army, place: str) -> int:
        """Its nation's other men who are free to march there with it, and no further away."""
        steps = self.roads.steps_from(place)
        most = max(1, steps.get(army.place, 0))
        return men_of(a for a in self.free if a != army and 0 < steps.get(a.place, 0) <= most)

    def _as_a_guard(self, army: Army, place: str) -> float:
        """Most against an enemy who can still march this move, and is worthy of its size."""
        friends, threat = self.beside(army, place), self.threat.get(place, 0)
        if not (friends or threat):
            return self.worth(place) * 0.2 * (place in self.exposed and self.moves_left > 0)
        if friends >= threat:
            return 0
        urgency = 0.35 if place in self.imminent else 0.15 * bool(self.moves_left)
        men = army.men + friends
        match = sqrt(min(men, threat) / max(men, threat))
        return self.worth(place) * urgency * match * (0.4 if friends else 1)

    def goals(self, army: Army) -> dict[str, float]:
        """The places most worth its going to, each with the gain there."""
        steps = self.roads.steps_from(army.place)
        gains = {place: self.gain(army, place) for place in self._at_stake}
        best = sorted(gains, key=lambda place: -gains[place] * FADING ** steps.get(place, 3))
        return {place: gains[place] for place in best[:MOST_GOALS] if gains[place] > 0}

    def onward(self, place: str, goals: dict[str, float]) -> tuple[float, str]:
        """The best of the goals that can still be reached from there, and what it is worth now."""
        steps = self.roads.steps_from(place)
        if not self.roads.next_to[place]:  # an island, which it leaves as it came
            steps = {goal: 1 for goal in goals if goal != place and self.war.place(goal).seas}
        reachable = (
            (gain * FADING ** steps[goal], goal)
            for goal, gain in goals.items()
            if 0 < steps.get(goal, 0) <= self.moves_left
        )
        return max(reachable, default=(0, ""))

    def value(self, army: Army, place: str, goals: dict[str, float]) -> float:
        return self.gain(army, place) + 0.6 * self.onward(place, goals)[0]
