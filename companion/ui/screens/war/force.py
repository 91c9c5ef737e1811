"""One army or navy, and the men that it loses and gains."""

from collections.abc import Callable
from functools import partial

from companion.games.flow import Command
from companion.games.war.forces import Army, Force
from companion.games.war.strength import LoseMen, Recruit
from companion.rules.armies import LARGE, MOST_MEN
from companion.rules.reading import read_men
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, row, switch
from companion.ui.screens.previews import preview_of
from companion.ui.screens.war.proposing import WAR
from companion.ui.widgets import Part, Screen, card, note, text, text_field


def force(app: App, force_id: str) -> Screen:
    war = app.game.the_war
    chosen = war.force(force_id)
    return Screen(
        [card(text(chosen.status(war.move)), note(f"In {war.place(chosen.place).name}"))],
        [grid(order_buttons(app, chosen), 3)],
        title=war.title(chosen),
    )


def order_buttons(app: App, force: Force) -> list[Button]:
    orders = {"Correct": "correct"}
    if isinstance(force, Army):
        orders = {
            "Rest": "rest",
            "Split": "split",
            "Amalgamate": "amalgamate",
            "Losses": "losses",
            "Recruits": "recruits",
            **orders,
        }
    return [
        Button(label, do(app.go, f"/campaign/{route}/{force.id}"))
        for label, route in orders.items()
    ]


def losses(app: App, army_id: str) -> Screen:
    army, form = app.game.the_war.army(army_id), app.form()
    deserted = form.get("deserted", False)
    desertion = row(switch("They deserted", deserted, do(form.set, "deserted", not deserted)))
    reader = partial(read_men, most=army.men)
    return _men_screen(
        app, army, "Men lost", reader, lambda men: LoseMen(army_id, men, deserted), desertion
    )


def recruits(app: App, army_id: str) -> Screen:
    army = app.game.the_war.army(army_id)
    beyond = note(f"No army exceeds {LARGE:,} men. Any more are split off, as the preview shows.")
    reader = partial(read_men, most=MOST_MEN - army.men)
    return _men_screen(
        app, army, "Men recruited", reader, lambda men: Recruit(army_id, men), beyond
    )


def _men_screen(
    app: App,
    army: Army,
    label: str,
    reader: Callable[[str], int],
    order: Callable[[int], Command],
    more: Part,
) -> Screen:
    war, form = app.game.the_war, app.form()

    def make() -> Command:
        return order(form.read("men", reader))

    record = do(app.submit, make, WAR)
    field = text_field(
        form, "men", label, hint="20,000 or 20k", keyboard="measure", on_enter=record
    )
    return Screen(
        [text(army.status(war.move)), field, more, preview_of(app.game, make)],
        [row(Button("Record", record, look="main"))],
        title=war.title(army),
    )
