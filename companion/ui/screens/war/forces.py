"""Lists of forces, and the orders that one can be given."""

from companion.games.state.forces import Army, Force, Nation
from companion.games.state.war import War
from companion.reports.army_changes import army_changes
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button
from companion.ui.kit.lists import item, panel
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, note
from companion.ui.parts.ledger import force_line, gone_lines, nation_band, nations_in_ledger
from companion.words.war import status, title

ARMY_ORDERS = {
    "March": routes.MARCH,
    "Rest": routes.REST,
    "Split": routes.SPLIT,
    "Amalgamate": routes.AMALGAMATE,
    "Fight": routes.GIVE_BATTLE,
    "Land": routes.LAND,
    "Recruit/Desert": routes.LEVY,
    "Other": routes.PROPOSE,
}
NAVY_ORDERS = {"Sail": routes.MARCH, "Other": routes.PROPOSE}


def order_buttons(
    app: App, force: Force, orders: dict[str, routes.Route] | None = None
) -> list[Button]:
    orders = orders or (ARMY_ORDERS if isinstance(force, Army) else NAVY_ORDERS)
    war = app.game.the_war
    unused = {
        routes.REST: not (war.options.halting or (isinstance(force, Army) and force.halted)),
        routes.LAND: not any(place.is_sea for place in war.places),
    }
    return [
        Button(label, do(app.nav.go, route(force.id)))
        for label, route in orders.items()
        if not unused.get(route)
    ]


def force_button(
    war: War, force: Force, action: Action, *, picked: bool = False, titled: bool = False
) -> Button:
    place, state = war.place(force.place).name, status(war, force)
    where = f"{place}, contested" if war.is_contested(force.place) else place
    symbol = (
        Symbol.ANCHOR
        if not isinstance(force, Army)
        else Symbol.HALTED
        if force.halted
        else Symbol.INFANTRY
    )
    label = f"{title(war, force) if titled else force.name}, {where}"
    return Button(
        label,
        action,
        state,
        "row on" if picked else "row",
        symbol,
        f"{title(war, force)}, {where}. {state}",
    )


def ledger(app: App, war: War) -> list[Part]:
    changes = army_changes(war)

    def nation_panel(nation: Nation) -> Part:
        lines = (
            force_line(war, force, do(app.nav.go, routes.FORCE(force.id)), changes=changes)
            for force in war.forces_of(nation.id)
        )
        add = Button(
            "Add an army",
            do(app.nav.go, routes.RAISE_FORCE(nation.id)),
            symbol=Symbol.PLUS,
            name=f"Add an army to {nation.name}",
        )
        # A scenario comes with its armies, and Set-up can add more.
        adding = war.places and not (war.scenario and war.forces_of(nation.id))
        gone = gone_lines(war, nation, changes)
        return panel(nation_band(war, nation), *lines, *gone, item(add) if adding else None)

    full = "their class" if war.options.army_classes else "full strength"
    shown = {n.id for n in nations_in_ledger(war)} | {army.nation for army, _ in changes.gone}
    return [
        *(nation_panel(nation) for nation in war.nations if nation.id in shown),
        note(
            f"Bars are men against {full}. Changes are since move {changes.since} began."
            if war.armies
            else ""
        ),
    ]
