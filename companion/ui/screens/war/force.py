"""One army or navy, and the men that it loses and gains."""

from collections.abc import Callable
from functools import partial

from companion.games.flow import Command
from companion.games.war.forces import Army
from companion.games.war.marching import Retreat, distances
from companion.games.war.strength import LoseMen, Recruit
from companion.rules.armies import LARGE, MOST_MEN
from companion.rules.reading import read_men
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, row
from companion.ui.fields import text_field
from companion.ui.screens.previews import preview_of
from companion.ui.screens.war.forces import order_buttons
from companion.ui.screens.war.orders import destination
from companion.ui.screens.war.proposing import WAR, order_form
from companion.ui.widgets import Part, Screen, card, note, text


def force(app: App, force_id: str) -> Screen:
    war = app.game.the_war
    chosen = war.force(force_id)
    direct = (
        {"Losses": "losses", "Recruits": "recruits", "Retreat": "retreat"}
        if isinstance(chosen, Army)
        else {}
    )
    return Screen(
        [card(text(war.status(chosen)), note(f"In {war.place(chosen.place).name}"))],
        [
            note("By the umpire's word, with no proposal:"),
            grid(order_buttons(app, chosen, {**direct, "Correct": "correct"}), 4),
            note("By a proposal:"),
            grid(order_buttons(app, chosen), 3),
        ],
        title=war.title(chosen),
    )


def retreat(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    near = {place: "" for place, steps in distances(war, army.place).items() if steps == 1}
    _, chosen, parts = destination(war, order_form(app), army, near)

    def make() -> Command:
        return Retreat(army_id, chosen())

    order = row(Button("Order the retreat", do(app.submit, make, WAR), look="main"))
    return Screen(
        [*parts, preview_of(app.game, make)], [order], title=f"{war.title(army)} retreats"
    )


def losses(app: App, army_id: str) -> Screen:
    army = app.game.the_war.army(army_id)
    halts = note("Any loss halts an army. To mend a mistyped number, use Correct.")
    reader = partial(read_men, most=army.men)
    return _men_screen(app, army, "Men lost", reader, lambda men: LoseMen(army_id, men), halts)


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
    war, form = app.game.the_war, order_form(app)

    def make() -> Command:
        return order(form.read("men", reader))

    record = do(app.submit, make, WAR)
    field = text_field(
        form, "men", label, hint="20,000 or 20k", keyboard="measure", on_enter=record
    )
    return Screen(
        [text(war.status(army)), field, more, preview_of(app.game, make)],
        [row(Button("Record", record, look="main"))],
        title=war.title(army),
    )
