"""The lines for handing nations to the app, and for doing without an umpire."""

from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.short_handed import AppPlayed, HandedToApp, UmpireSet
from companion.words.grammar import listed


def short_handed_line(event: WarEvent, war: War) -> str | None:
    match event:
        case HandedToApp(nations, to_app):
            return f"The app {'now' if to_app else 'no longer'} plays {_names(war, nations)}"
        case UmpireSet(umpired):
            return "An umpire judges" if umpired else "There is no umpire, so the dice judge"
        case AppPlayed(nations):
            return f"The app plays the move for {_names(war, nations)}"
    return None


def _names(war: War, nations: tuple[str, ...]) -> str:
    return listed(war.nation(nation).name for nation in nations)
