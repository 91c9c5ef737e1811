"""A counter picked up on the map: where it may go, and the orders offered beneath."""

from companion.games.war.forces import Army, Force
from companion.games.war.marching import March, hindrances, reach
from companion.games.war.proposals import Propose
from companion.games.war.state import War
from companion.rules.verdicts import Finding, Verdict
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, icon_button, item
from companion.ui.screens.war.forces import order_buttons
from companion.ui.screens.war.orders import DESTINATION
from companion.ui.screens.war.proposing import WAR, order_form
from companion.ui.symbols import Symbol
from companion.ui.widgets import Part, note


def selection(app: App) -> tuple[Force | None, str]:
    """The force, and the lit place chosen for it. They last until something happens."""
    length, force_id, to = app.form("war").get("selection", (0, "", ""))
    forces = app.game.the_war.forces if length == app.library.journal.length else ()
    return next((force for force in forces if force.id == force_id), None), to


def _select(app: App, force_id: str = "", to: str = "") -> None:
    app.form("war").set("selection", (app.library.journal.length, force_id, to))
    app.say("")


def tapped(app: App, force_id: str | None, place: str | None) -> None:
    war, (selected, _) = app.game.the_war, selection(app)
    lit = reach(war, selected) if selected else {}
    if force_id:
        touched = war.force(force_id)
        if not (selected and touched.nation != selected.nation and touched.place in lit):
            _select(app, "" if touched == selected else force_id)
            return
        place = touched.place
    if place is None or not any(known.id == place for known in war.places):
        return
    if selected is None:
        app.go(f"/campaign/province/{place}")
    elif place in lit:
        _select(app, selected.id, place)
    elif place != selected.place and war.place(place).is_sea != isinstance(selected, Army):
        _march_in_full(app, selected.id, place)  # which says why it is not lit
    else:
        _select(app)


def _march_in_full(app: App, force_id: str, to: str) -> None:
    app.go(f"/campaign/march/{force_id}")
    order_form(app).set(DESTINATION, to)


def orders(app: App, war: War, force: Force, to: str) -> list[Part]:
    close = icon_button(Symbol.CROSS, "Put the counter down", do(_select, app))
    if pace := reach(war, force).get(to):
        summary = f"{pace} to {war.place(to).name}"
        verdicts = (
            Button(
                v.value,
                do(
                    app.send,
                    Propose(force.nation, summary, March(force.id, to, pace), Finding(v)),
                    WAR,
                ),
                f"{v.needs}+" if v.needs else "",
            )
            for v in list(Verdict)[:3]
        )
        in_full = Button(
            summary, do(_march_in_full, app, force.id, to), "Tap for cards and other verdicts"
        )
        return [item(in_full, close), note("The umpire finds the proposal:"), grid(verdicts, 3)]
    title, status = war.title(force), war.status(force)
    hint = "Tap a lit place to go there." + " A dashed one takes a Forced March." * isinstance(
        force, Army
    )
    every = do(app.go, f"/campaign/force/{force.id}")
    return [
        item(Button(title, every, status, name=f"All orders for {title}. {status}"), close),
        note(" ".join(hindrances(war, force)) or hint),
        grid([*order_buttons(app, force)[:5], Button("More", every)], 3),
    ]
