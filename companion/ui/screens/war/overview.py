"""A war at a glance: the move, and every nation's forces."""

from companion.games.war.forces import Army, Force, Nation
from companion.games.war.moves import AddMove, EndMove
from companion.games.war.state import War
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, icon_button, item, row, stack
from companion.ui.symbols import Symbol
from companion.ui.widgets import Part, Screen, beside, heading, note


def overview(app: App) -> Screen:
    war = app.game.the_war
    onward = (
        Button("Add a move", do(app.send, AddMove()))
        if war.over
        else Button("End move", do(app.send, EndMove()), look="main")
    )
    return Screen(
        [
            heading(war.progress, 22),
            *(part for nation in war.at_war for part in nation_list(app, war, nation)),
            row(Button("New campaign", do(app.go, "/campaign/new"))),
        ],
        [grid([Button("Set-up", do(app.go, "/campaign/setup")), onward], 2)],
    )


def nation_list(app: App, war: War, nation: Nation) -> list[Part]:
    forces = war.forces_of(nation.id)
    add = icon_button(
        Symbol.PLUS, f"Add an army to {nation.name}", do(app.go, f"/campaign/raise/{nation.id}")
    )
    men = war.now.strength(nation.id)
    summary = f"{nation.side or 'No'} side · " + (
        f"{men:,} men" if forces else "no armies yet: tap the plus"
    )
    return [
        beside(stack([heading(nation.name), note(summary)], 0), add),
        *(
            item(force_button(war, force, do(app.go, f"/campaign/force/{force.id}")))
            for force in forces
        ),
    ]


def force_button(war: War, force: Force, action: Action) -> Button:
    place, status = war.place(force.place).name, force.status(war.move)
    where = f"{place}, contested" if war.is_contested(force.place) else place
    symbol = (
        Symbol.ANCHOR
        if not isinstance(force, Army)
        else Symbol.HALTED
        if force.halted
        else Symbol.INFANTRY
    )
    return Button(
        f"{force.name}, {where}",
        action,
        status,
        symbol=symbol,
        name=f"{war.title(force)}, {where}. {status}",
    )
