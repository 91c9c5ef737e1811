"""How each nation has fared, beside its aims. The app names no winner."""

from companion.games.war.forces import Nation
from companion.games.war.state import War
from companion.rules.wording import listed


def fortunes(war: War, nation: Nation) -> list[str]:
    start = war.story[0]

    def held(holders: dict[str, str]) -> list[str]:
        return [place.name for place in war.places if holders.get(place.id) == nation.id]

    then, now = held(start.holders), held(war.holders)
    return [
        f"Aims: {nation.aims or 'none were set.'}",
        f"Men: {start.strength(nation.id):,} at the start, {war.now.strength(nation.id):,} now.",
        f"Gained: {listed(place for place in now if place not in then) or 'nothing'}.",
        f"Lost: {listed(place for place in then if place not in now) or 'nothing'}.",
    ]
