"""Opening the example games."""

from companion.games.examples import example_battle, example_war
from companion.games.names import numbered
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button

EXAMPLES = {
    "battle": (
        example_battle,
        "/battle",
        "Red has just hit Blue's trench. Grade the saves, or let a player argue first. The log tells the story.",
    ),
    "war": (
        example_war,
        "/campaign",
        "Adrianople is contested: tap a counter there, then Fight. Story steps back through the moves.",
    ),
}


def example_button(app: App, kind: str) -> Button:
    return Button(f"Example {kind}", do(_open, app, kind), "a new copy, under way")


async def _open(app: App, kind: str) -> None:
    """A fresh copy each time, so that a newcomer may do anything to it."""
    make, route, hint = EXAMPLES[kind]
    taken = (card.name for card in (await app.library.listing()).games)
    await app.library.adopt(make(numbered(f"Example {kind}", taken)))
    app.go(route)
    app.say(hint)
