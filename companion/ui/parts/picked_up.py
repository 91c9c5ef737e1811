"""The counter that a player has picked up on the map. It is put down when they act."""

from companion.games.state.forces import Force
from companion.games.state.ids import look_up
from companion.ui.app.app import App


def map_selection(app: App) -> tuple[str, Force | None, str]:
    """The last force touched, which the map follows; the one held; and the place chosen for it."""
    steps, force_id, to = app.form("war").get("selection", (0, "", ""))
    held = look_up(app.game.the_war.forces, force_id) if steps == app.sender.steps + 1 else None
    return force_id, held, to if held else ""


def pick_up(app: App, force_id: str, to: str = "") -> None:
    app.form("war").set("selection", (app.sender.steps + 1, force_id, to))
    app.notices.say("")


def put_down(app: App) -> None:
    app.form("war").set("selection", (0, map_selection(app)[0], ""))
