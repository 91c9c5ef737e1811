"""Opening the example games."""

from companion.games.core.names import numbered
from companion.scenarios.examples import example_battle, example_crisis, example_war
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button

EXAMPLES = {
    "battle": (
        example_battle,
        routes.BATTLE(),
        "Turn 2 begins. Blue has dug in, and Red has argued for better rifles. The log tells the story.",
    ),
    "war": (
        example_war,
        routes.WAR(),
        "Adrianople is contested: tap a counter there, then Fight. Story steps back through the moves.",
    ),
    "crisis": (
        example_crisis,
        routes.WAR(),
        "Move 2 of a drought, and the Farmers are next to propose. Story has the arguments so far.",
    ),
}


def example_button(app: App, kind: str) -> Button:
    if app.role.is_live:
        return Button(f"Example {kind}", None, "in the app, not at a live table")
    return Button(f"Example {kind}", do(_open, app, kind), "a new copy, under way")


async def _open(app: App, kind: str) -> None:
    """A fresh copy each time, so that a newcomer may do anything to it."""
    make, route, hint = EXAMPLES[kind]
    name = numbered(f"Example {kind}", await app.home.library.names_taken())
    if await app.own_games.adopt(make(name)):
        app.nav.go(route)
        app.notices.say(hint)
