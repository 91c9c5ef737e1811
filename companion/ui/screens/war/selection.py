"""A counter picked up on the map: where it may go, and the orders offered beneath."""

from collections.abc import Callable

from companion.games.state.forces import Army, Force
from companion.games.state.war import War
from companion.games.war.marching import March, hindrances, reach
from companion.games.war.proposals import Propose, reasons_given
from companion.rules.methods import FAULTY_REASONS, Finding
from companion.rules.verdicts import Verdict
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, panel
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, caption, note
from companion.ui.parts.destinations import DESTINATION
from companion.ui.parts.ledger import force_line
from companion.ui.parts.methods import dice_key, method_keys
from companion.ui.parts.picked_up import map_selection, pick_up, put_down
from companion.ui.parts.proposals import order_form, writes_for_the_umpire
from companion.ui.screens.war.forces import order_buttons
from companion.ui.screens.war.proposing import proposal_count
from companion.words.refusals import refusal_words
from companion.words.war import march_title


def tapped(app: App, force_id: str | None, place: str | None, _spot: object = None) -> None:
    war, (_, selected, _) = app.game.the_war, map_selection(app)
    lit = reach(war, selected) if selected else {}
    if force_id:
        touched = war.force(force_id)
        if not (selected and touched.nation != selected.nation and touched.place in lit):
            put_down(app) if touched == selected else pick_up(app, force_id)
            return
        place = touched.place
    if place is None or not any(known.id == place for known in war.places):
        return
    if selected is None:
        app.nav.go(routes.PROVINCE(place))
    elif place in lit:
        pick_up(app, selected.id, place)
    elif place != selected.place and war.place(place).is_sea != isinstance(selected, Army):
        _march_in_full(app, selected.id, place)  # which says why it is not lit
    else:
        put_down(app)


def _march_in_full(app: App, force_id: str, to: str) -> None:
    app.nav.go(routes.MARCH(force_id))
    order_form(app).set(DESTINATION, to)


def _quick_keys(app: App, form: Form, judge: Callable[[Finding], Action]) -> list[Part]:
    """Of the campaign's usual method. Cordery's is cut to one row, to leave room for the map."""
    if (method := app.game.the_war.options.method) != FAULTY_REASONS:
        return method_keys(app, form, method, judge)
    verdicts = (
        Button(
            verdict.value,
            judge(Finding(verdict)),
            f"{verdict.needs}+" if verdict.needs else "",
            "key" if verdict.needs else "primary",
        )
        for verdict in list(Verdict)[:3]
    )
    return [caption("The umpire finds the proposal"), grid(verdicts, 3)]


def orders(app: App, war: War, force: Force, to: str) -> list[Part]:
    """The sheet under the map."""
    close = icon_button(Symbol.CROSS, "Put the counter down", do(put_down, app))
    if pace := reach(war, force).get(to):
        summary, order = march_title(pace, war.place(to).name), March(force.id, to, pace)

        def judge(finding: Finding) -> Action:
            proposal = Propose(war.move, force.nation, summary, order, finding)
            return do(app.sender.send, proposal, routes.WAR(), do(form.clear))

        form = app.form("a march from the map", f"{war.move} {force.id} {to}")
        in_full = Button(
            summary,
            do(_march_in_full, app, force.id, to),
            "Tap for cards and other verdicts"
            if war.cards and war.umpired
            else "Tap for the whole case",
        )
        count = proposal_count(war, force.nation)
        if writes_for_the_umpire(app):
            write = Button("Write the order", in_full.action, look="primary")
            return [panel(item(in_full._replace(sub=""), close, first=True)), count, row(write)]
        judging = (
            _quick_keys(app, form, judge)
            if war.umpired
            else [row(dice_key(order, judge, reasons_given(war, force.nation)))]
        )
        return [panel(item(in_full, close, first=True)), count, *judging]
    hint = "Tap an outlined place to go there."
    if isinstance(force, Army):
        hint = "Tap an outlined province to march. A dashed one is a Forced March."
    every = do(app.nav.go, routes.FORCE(force.id))
    usual = {"Rest": routes.REST, "Fight": routes.GIVE_BATTLE, "Split": routes.SPLIT}
    keys = [
        *order_buttons(app, force, usual if isinstance(force, Army) else None),
        Button("More", every),
    ]
    return [
        panel(force_line(war, force, every, close, titled=True)),
        note(refusal_words(*hindrances(war, force)) or hint),
        grid(keys, 4),
    ]
