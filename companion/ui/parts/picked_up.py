"""The counter that a player has picked up on the map. It is put down when they act."""

from companion.games.state.forces import Force
from companion.games.state.ids import look_up
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move


def _now(app: App) -> str:
    return f"{this_move(app.game)} {app.home.last_step}"


def map_selection(app: App) -> tuple[str, Force | None, str]:
    """The last force touched, which the map follows; the one held; and the place chosen for it."""
    when, force_id, to = app.form("war").get("selection", ("", "", ""))
    held = look_up(app.game.the_war.forces, force_id) if when == _now(app) else None
    return force_id, held, to if held else ""


def pick_up(app: App, force_id: str, to: str = "") -> None:
    app.form("war").set("selection", (_now(app), force_id, to))
    app.notices.say("")


def put_down(app: App) -> None:
    app.form("war").set("selection", ("", map_selection(app)[0], ""))
