"""The places that a nation plays for."""

from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.marching import distances
from companion.scenarios.built_in import scenarios


def wanted_by(war: War, nation: str) -> tuple[str, ...]:
    """Its list, or its scenario's in a war from before the lists, or else the ruling's default."""
    printed = scenarios().get(war.scenario)
    as_printed = look_up(printed.nations, nation) if printed else None
    provinces = {place.id for place in war.places if not place.is_sea}
    listed = war.nation(nation).wants or (as_printed.wants if as_printed else ())
    return tuple(p for p in listed if p in provinces) or _own_and_nearest(war, nation, provinces)


def _own_and_nearest(war: War, nation: str, provinces: set[str]) -> tuple[str, ...]:
    """What it holds or began with, and the enemy's places that lie nearest to its armies."""
    held = (*(war.chapters[0].holders if war.chapters else {}).items(), *war.holders.items())
    own = [place for place, holder in held if holder == nation and place in provinces]
    enemies = {other.id for other in war.nations if war.are_enemies(nation, other.id)}
    theirs = [place for place, holder in war.holders.items() if holder in enemies]
    theirs = theirs or [army.place for army in war.armies if army.nation in enemies]
    nearest: list[str] = []
    for start in dict.fromkeys(army.place for army in war.armies if army.nation == nation):
        steps = distances(war, start)
        least = min((steps[place] for place in theirs if place in steps), default=-1)
        nearest += [place for place in theirs if steps.get(place) == least]
    return tuple(dict.fromkeys((*own, *nearest)))
