"""How each nation has fared, beside its aims. The app names no winner."""

from companion.games.state.forces import Nation
from companion.games.state.war import War
from companion.words.grammar import listed, sentence


def belligerents(war: War) -> list[Nation]:
    """Every nation that has had a part in the war, though it may have made peace since."""
    story = war.story
    involved = {nation for chapter in story for nation in chapter.sides}
    involved |= {force.nation for chapter in story for force in chapter.forces}
    involved |= {nation for _, nation in story[0].holders.items() ^ war.holders.items()}
    return [nation for nation in war.nations if nation.id in involved]


def fortunes(war: War, nation: Nation) -> list[str]:
    start = war.story[0]

    def held(holders: dict[str, str]) -> list[str]:
        return [place.name for place in war.places if holders.get(place.id) == nation.id]

    then, now = held(start.holders), held(war.holders)
    was_at_war = any(nation.id in chapter.sides for chapter in war.story)
    return [
        *([] if nation.side else ["Made peace." if was_at_war else "Neutral."]),
        *([sentence(f"Aims: {nation.aims}")] if nation.aims else []),
        f"Men: {start.strength(nation.id):,} at the start, {war.now.strength(nation.id):,} now.",
        f"Land gained: {listed(place for place in now if place not in then) or 'none'}.",
        f"Land lost: {listed(place for place in then if place not in now) or 'none'}.",
    ]
