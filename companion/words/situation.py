"""What a move did to the situation, and what in it bears on a clash."""

from collections.abc import Iterable

from companion.games.state.war import Clash, Deed, War
from companion.games.war.base import WarEvent
from companion.games.war.situation.bearing import bearing_on
from companion.words.grammar import joined
from companion.words.log.situation import is_preparation, situation_line

MOST_BEARING = 5


def changes_in(deeds: Iterable[Deed]) -> list[str]:
    events = (
        (deed.event, deed.before) for deed in deeds if not is_preparation(deed.event, deed.before)
    )
    lines = (situation_line(event, war) for event, war in events if isinstance(event, WarEvent))
    return list(filter(None, lines))


def bearing_lines(war: War, clash: Clash) -> list[str]:
    markers, facts = bearing_on(war, clash)
    lines = [
        *(
            joined(" ", "Here:", m.name, m.owner and f"({war.nation(m.owner).name})")
            for m in markers
        ),
        *(f"Established: {fact.text}" for fact in facts),
    ]
    more = len(lines[MOST_BEARING:])
    return lines[:MOST_BEARING] + [f"And {more:,} more, under Situation."] * bool(more)
