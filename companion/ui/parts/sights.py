"""The ways of looking at a campaign, of which it offers only those that it uses."""

from typing import Literal

from companion.games.state.war import War
from companion.ui.app.app import App

Sight = Literal["Map", "Armies", "Situation"]


def sights_of(war: War) -> list[Sight]:
    being_set_up = war.places and not (war.scenario or war.chapters)
    has_armies = war.forces or being_set_up or any(chapter.armies for chapter in war.chapters)
    used: dict[Sight, object] = {
        "Map": war.places and not war.over,
        "Armies": has_armies,
        "Situation": True,
    }
    return [sight for sight, is_used in used.items() if is_used]


def sight_in_view(app: App) -> Sight:
    """The map or the list is the phone's habit. The situation is chosen for each campaign."""
    offered = sights_of(app.game.the_war)
    if app.form("war").get("situation", "Armies" not in offered):
        return "Situation"
    return "Armies" if app.settings.war_as_list and "Armies" in offered else offered[0]


async def look_at(app: App, sight: Sight) -> None:
    app.form("war").set("situation", sight == "Situation")
    if sight != "Situation":
        await app.set(war_as_list=sight == "Armies")
