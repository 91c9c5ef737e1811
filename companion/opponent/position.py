"""The map as one nation sums it up: who stands where, and what each place is worth to it."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from companion.games.state.forces import Army, Place
from companion.games.state.war import War
from companion.games.war.marching import is_neutral
from companion.opponent.wants import wanted_by

# What a place is worth. Every score in this package is on this scale.
WANTED, OWN, ANY_OTHER = 3.0, 2.0, 0.6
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
        for army in war.armies:
            if army.nation in self.friends:
                self.ours[self.heading.get(army.id, army.place)] += army.men
            elif army.nation in self.enemies:
                self.foes[army.place] += army.men
                for place in () if army.halted else self.roads.next_to[army.place]:
                    self.threat[place] += army.men

    def name(self, place: str) -> str:
        return self.war.place(place).name

    def is_friendly(self, place: str) -> bool:
        return self.war.holders.get(place) in self.friends

    def worth(self, place: str) -> float:
        if place in self.wants:
            return WANTED
        return OWN if self.war.holders.get(place) == self.nation else ANY_OTHER

    def beside(self, army: Army, place: str) -> int:
        """The friendly men there, but for its own."""
        return self.ours[place] - (army.men if place == army.place else 0)

    def gain(self, army: Army, place: str) -> float:
        """What this army adds by standing there when the move ends."""
        foes, friends, threat = self.foes[place], self.beside(army, place), self.threat[place]
        is_ours, men = self.is_friendly(place), army.men + friends
        if not foes:
            if not (is_ours or friends):
                return self.worth(place)  # it is captured
            if friends >= threat:
                return 0
            return self.worth(place) * min(1, men / threat) * (0.25 if friends else 0.5)
        if friends >= 1.5 * foes:
            return 0
        if men >= GOOD_ODDS * foes:
            return self.worth(place) * (0.9 if is_ours else 0.75)
        if is_ours and 2 * men >= foes:  # while it is contested it is not lost
            return self.worth(place) * (0.4 if friends else 0.8)
        return self.worth(place) * 0.3 if men >= foes else -0.5

    def goals(self, army: Army) -> dict[str, float]:
        """The places most worth its going to, each with the gain there."""
        steps = self.roads.steps_from(army.place)
        gains = {p: self.gain(army, p) for p in self.roads.next_to if p not in self.closed}
        best = sorted(gains, key=lambda place: -gains[place] * FADING ** steps.get(place, 3))
        return {place: gains[place] for place in best[:MOST_GOALS] if gains[place] > 0}

    def onward(self, place: str, goals: dict[str, float]) -> tuple[float, str]:
        """The best of the goals that can still be reached from there, and what it is worth now."""
        steps = self.roads.steps_from(place)
        reachable = (
            (gain * FADING ** steps[goal], goal)
            for goal, gain in goals.items()
            if 0 < steps.get(goal, 0) <= self.moves_left
        )
        return max(reachable, default=(0, ""))

    def value(self, army: Army, place: str, goals: dict[str, float]) -> float:
        return self.gain(army, place) + 0.6 * self.onward(place, goals)[0]
