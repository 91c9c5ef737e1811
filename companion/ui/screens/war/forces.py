"""Lists of forces, and the orders that one can be given."""

from companion.games.state.forces import Army, Force, Nation
from companion.games.state.war import War
from companion.reports.inks import ink
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, icon_button, item, stack
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, beside, heading, note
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
    return [Button(label, do(app.nav.go, route(force.id))) for label, route in orders.items()]


def nation_list(app: App, war: War, nation: Nation) -> list[Part]:
    forces = war.forces_of(nation.id)
    add = icon_button(
        Symbol.PLUS, f"Add an army to {nation.name}", do(app.nav.go, routes.RAISE_FORCE(nation.id))
    )
    about = [
        f"{nation.side} side" if nation.side else "Neutral",
        f"{war.now.strength(nation.id):,} men" if forces else "no armies: tap the plus",
        "has acted" if nation.id in war.acted else "",
    ]
    named = stack(
        [
            heading(nation.name, colour=ink(nation.ink, dark=app.view.dark)),
            note(" · ".join(filter(None, about))),
        ],
        0,
    )
    return [beside(named, add), *(force_item(app, war, force) for force in forces)]


def force_item(app: App, war: War, force: Force) -> Part:
    return item(force_button(war, force, do(app.nav.go, routes.FORCE(force.id))))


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
        "chosen" if picked else "plain",
        symbol,
        f"{title(war, force)}, {where}. {state}",
    )
