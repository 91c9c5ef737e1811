"""The starting positions of wars."""

from companion.games.war.forces import Nation, Place
from companion.games.war.state import War


def own_war() -> War:
    """Enough to start on with no typing. Every name can be changed."""
    return War(
        nations=(Nation("red", "Redland", "Red"), Nation("blue", "Blueland", "Blue")),
        places=(
            Place("west", "The West"),
            Place("frontier", "The Frontier"),
            Place("east", "The East"),
        ),
        holders={"west": "red", "east": "blue"},
    )
