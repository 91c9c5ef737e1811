"""One army or navy, and the men that it loses and gains."""

from collections.abc import Callable
from functools import partial

from companion.games.core.flow import Command
from companion.games.state.forces import Army
from companion.games.war.marching import Retreat, distances
from companion.games.war.strength import LoseMen, Recruit
from companion.rules.armies import LARGE, MOST_MEN
from companion.rules.reading import read_men
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import panel
from companion.ui.kit.widgets import Part, Screen, caption, note, text
from companion.ui.parts.destinations import destination
from companion.ui.parts.ledger import force_line
from companion.ui.parts.previews import preview_of
from companion.ui.parts.proposals import order_form
from companion.ui.screens.war.forces import order_buttons
from companion.words.war import status, title


def force(app: App, force_id: str) -> Screen:
    war = app.game.the_war
    chosen = war.force(force_id)
    direct = (
        {"Losses": routes.LOSSES, "Recruits": routes.RECRUITS, "Retreat": routes.RETREAT}
        if isinstance(chosen, Army)
        else {}
    )
    return Screen(
        [panel(force_line(war, chosen, None)), text(status(war, chosen))],
        [
            caption("By the umpire's word" if war.umpired else "Without a proposal"),
            grid(order_buttons(app, chosen, {**direct, "Correct": routes.CORRECT}), 4),
            caption("By a proposal"),
            grid(order_buttons(app, chosen), 3),
        ],
        title=title(war, chosen),
    )


def retreat(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    near = {place: "" for place, steps in distances(war, army.place).items() if steps == 1}
    _, chosen, parts = destination(war, order_form(app), army, near)

    def make() -> Command:
        return Retreat(army_id, chosen())

    order = row(
        Button("Order the retreat", do(app.sender.submit, make, routes.WAR()), look="primary")
    )
    return Screen(
        [*parts, preview_of(app.game, app.settings.unit, make)],
        [order],
        title=f"A retreat for {title(war, army)}",
    )


def losses(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army, rule = war.army(army_id), "Any loss halts an army. " if war.options.halting else ""
    halts = note(f"{rule}To mend a mistyped number, use Correct.")
    reader = partial(read_men, most=army.men)
    return _men_screen(app, army, "Men lost", reader, lambda men: LoseMen(army_id, men), halts)


def recruits(app: App, army_id: str) -> Screen:
    army = app.game.the_war.army(army_id)
    rule = f"No army exceeds {LARGE:,} men. Any more are split off, as the preview shows."
    beyond = note(rule if app.game.the_war.options.army_classes else "")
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

    record = do(app.sender.submit, make, routes.WAR())
    field = text_field(
        form, "men", label, hint="20,000 or 20k", keyboard="measure", on_enter=record
    )
    return Screen(
        [text(status(war, army)), field, more, preview_of(app.game, app.settings.unit, make)],
        [row(Button("Record", record, look="primary"))],
        title=title(war, army),
    )
