"""Where on the map a war's attention lies."""

from collections.abc import Iterator

from companion.games.state.ids import look_up
from companion.games.state.war import Deed, War
from companion.games.war.clashes import ClashSettled, find_clash
from companion.games.war.holdings import HolderSet
from companion.games.war.marching import Marched, Retreated
from companion.games.war.muster import ArmySet, NavySet
from companion.games.war.proposals import Proposed
from companion.games.war.quick_battles import StoodFast
from companion.games.war.strength import MenLost


def place_that_matters(war: War) -> str:
    """What awaits the umpire, or else where the last thing was done. Empty before any deed."""
    return next((place for place in _most_pressing_first(war) if look_up(war.places, place)), "")


def _most_pressing_first(war: War) -> Iterator[str]:
    yield from (clash.place for clash in war.clashes)
    yield from (army.place for army in war.armies if army.id in war.beaten)
    yield from war.offers
    yield from map(_scene_of, reversed(war.deeds))
    yield from war.contested
    for chapter in war.chapters[-1:]:
        yield from map(_scene_of, reversed(chapter.deeds))


def _scene_of(deed: Deed) -> str:
    match deed.event:
        case Marched(to=place) | Retreated(to=place) | HolderSet(place=place):
            return place
        case ArmySet(army=force) | NavySet(navy=force):
            return force.place
        case ClashSettled(clash=clash):
            return find_clash(deed.before, clash).place
        case Proposed(forces=(force_id, *_)) | MenLost(army=force_id) | StoodFast(army=force_id):
            found = look_up(deed.before.forces, force_id)
            return found.place if found else ""
    return ""
