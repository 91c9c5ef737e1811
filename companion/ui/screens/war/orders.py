"""The simple orders."""

from companion.games.war.strength import Rest
from companion.ui.app import App
from companion.ui.screens.war.proposing import proposal_screen
from companion.ui.widgets import Screen, note, text


def rest(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    return proposal_screen(
        app,
        f"Rest {war.title(army)}",
        army.nation,
        lambda: (f"{army.name} rests", Rest(army_id)),
        text(army.status(war.move)),
        note("Two rests let a halted army march again. Rest never brings back men."),
    )
