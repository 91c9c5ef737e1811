"""What in the situation bears on a clash, for whoever judges it."""

import re

from companion.games.state.situation import Fact, Marker
from companion.games.state.war import Clash, War


def bearing_on(war: War, clash: Clash) -> tuple[list[Marker], list[Fact]]:
    """The markers at its place. Then the facts that name the place or what is there, and those
    that name a nation in it or were won by one, each with the latest first."""
    markers = [marker for marker in war.situation.markers if marker.at == clash.place]
    if not (facts := war.situation.true_in(war.move)[::-1]):
        return markers, []
    armies = [war.army(army) for army in clash.armies]
    nations = {army.nation for army in armies}
    here = _naming(
        war.place(clash.place).name, *(m.name for m in markers), *(a.name for a in armies)
    )
    sides = _naming(*(war.nation(nation).name for nation in nations))
    near, far = [], []
    for fact in facts:
        if here.search(fact.text):
            near.append(fact)
        elif fact.won_by in nations or sides.search(fact.text):
            far.append(fact)
    return markers, near + far


def _naming(*names: str) -> re.Pattern[str]:
    """Serbia is named in "Serbian" too, but Nis is not in "Tunis"."""
    bare = sorted(re.escape(re.sub(r"(?i)^the ", "", name)) for name in names)
    return re.compile(rf"(?<!\w)(?:{'|'.join(bare)})", re.IGNORECASE)
