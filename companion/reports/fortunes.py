"""How each nation has fared, beside its aims. The app names no winner."""

from companion.games.state.forces import Nation
from companion.games.state.war import War
from companion.games.war.proposals import Proposed
from companion.games.war.rivals import RivalHeld, RivalsSettled
from companion.words.grammar import listed, sentence


def has_forces(war: War) -> bool:
    return any(chapter.forces for chapter in war.story)


def _verdicts(war: War, nation: str) -> list[bool]:
    """A success that a rival beat was not won."""
    events = [deed.event for chapter in war.story for deed in chapter.deeds]
    unwon = {e.rival.proposal for e in events if isinstance(e, RivalHeld)}
    unwon -= {e.winner.proposal for e in events if isinstance(e, RivalsSettled) and e.winner}
    own = (e for e in events if isinstance(e, Proposed) and e.nation == nation)
    return [e.assessment.succeeds and e.id not in unwon for e in own]


def belligerents(war: War) -> list[Nation]:
    """Every nation that has had a part in the war, though it may have made peace since."""
    story = war.story
    involved = {nation for chapter in story for nation in chapter.sides}
    involved |= {force.nation for chapter in story for force in chapter.forces}
    involved |= {nation for _, nation in story[0].holders.items() ^ war.holders.items()}
    return [n for n in war.nations if n.id in involved or _verdicts(war, n.id)]


def fortunes(war: War, nation: Nation) -> list[str]:
    start = war.story[0]

    def held(holders: dict[str, str]) -> list[str]:
        return [place.name for place in war.places if holders.get(place.id) == nation.id]

    then, now = held(start.holders), held(war.holders)
    lines = [sentence(f"Aims: {nation.aims}")] if nation.aims else []
    if is_a_war := has_forces(war):
        if not nation.side:
            was_at_war = any(nation.id in chapter.sides for chapter in war.story)
            lines.insert(0, "Made peace." if was_at_war else "Neutral.")
        men = start.strength(nation.id), war.now.strength(nation.id)
        lines.append(f"Men: {men[0]:,} at the start, {men[1]:,} now.")
    else:
        made = _verdicts(war, nation.id)
        lines.append(f"Proposals: {len(made)} made, {sum(made)} won." if made else "No proposals.")
    if facts := sum(fact.won_by == nation.id for fact in war.situation.true_in(war.move)):
        lines.append(f"Facts won that still stand: {facts}.")
    for change, these, those in (("gained", now, then), ("lost", then, now)):
        places = listed(place for place in these if place not in those)
        if places or (is_a_war and war.places):
            lines.append(f"Land {change}: {places or 'none'}.")
    return lines
