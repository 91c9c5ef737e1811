"""A counter picked up on the map: where it may go, and the orders offered beneath."""

from companion.games.state.forces import Army, Force
from companion.games.state.war import War
from companion.games.war.marching import March, hindrances, reach
from companion.games.war.proposals import Propose
from companion.rules.verdicts import Finding, Verdict
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, item
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, note
from companion.ui.screens.war.forces import order_buttons
from companion.ui.screens.war.orders import DESTINATION
from companion.ui.screens.war.proposing import order_form
from companion.words.refusals import refusal_words
from companion.words.war import status, title


def selection(app: App) -> tuple[Force | None, str]:
    """The force, and the lit place chosen for it. They last until something happens."""
    length, force_id, to = app.form("war").get("selection", (0, "", ""))
    forces = app.game.the_war.forces if length == app.table.journal.length else ()
    return next((force for force in forces if force.id == force_id), None), to


def _select(app: App, force_id: str = "", to: str = "") -> None:
    app.form("war").set("selection", (app.table.journal.length, force_id, to))
    app.notices.say("")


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
        app.nav.go(routes.PROVINCE(place))
    elif place in lit:
        _select(app, selected.id, place)
    elif place != selected.place and war.place(place).is_sea != isinstance(selected, Army):
        _march_in_full(app, selected.id, place)  # which says why it is not lit
    else:
        _select(app)


def _march_in_full(app: App, force_id: str, to: str) -> None:
    app.nav.go(routes.MARCH(force_id))
    order_form(app).set(DESTINATION, to)


def orders(app: App, war: War, force: Force, to: str) -> list[Part]:
    close = icon_button(Symbol.CROSS, "Put the counter down", do(_select, app))
    if pace := reach(war, force).get(to):
        summary = f"{pace} to {war.place(to).name}"
        verdicts = (
            Button(
                v.value,
                do(
                    app.sender.send,
                    Propose(war.move, force.nation, summary, March(force.id, to, pace), Finding(v)),
                    routes.WAR(),
                ),
                f"{v.needs}+" if v.needs else "",
            )
            for v in list(Verdict)[:3]
        )
        in_full = Button(
            summary, do(_march_in_full, app, force.id, to), "Tap for cards and other verdicts"
        )
        return [item(in_full, close), note("The umpire finds the proposal:"), grid(verdicts, 3)]
    name, state = title(war, force), status(war, force)
    hint = "Tap a lit place to go there."
    if isinstance(force, Army):
        hint += " A dashed one takes a Forced March."
    every = do(app.nav.go, routes.FORCE(force.id))
    return [
        item(Button(name, every, state, name=f"All orders for {name}. {state}"), close),
        note(refusal_words(*hindrances(war, force)) or hint),
        grid([*order_buttons(app, force)[:5], Button("More", every)], 3),
    ]
