"""Lists of forces, and the orders that one can be given."""

from companion.games.inks import ink
from companion.games.war.forces import Army, Force, Nation
from companion.games.war.state import War
from companion.ui.actions import Action, do
from companion.ui.app import App
from companion.ui.buttons import Button, icon_button, item, stack
from companion.ui.symbols import Symbol
from companion.ui.widgets import Part, beside, heading, note

ARMY_ORDERS = {
    "March": "march",
    "Rest": "rest",
    "Split": "split",
    "Amalgamate": "amalgamate",
    "Fight": "fight",
    "Land": "land",
    "Recruit/Desert": "levy",
    "Other": "other",
}
NAVY_ORDERS = {"Sail": "march", "Other": "other"}


def order_buttons(app: App, force: Force, orders: dict[str, str] | None = None) -> list[Button]:
    orders = orders or (ARMY_ORDERS if isinstance(force, Army) else NAVY_ORDERS)
    return [
        Button(label, do(app.go, f"/campaign/{route}/{force.id}"))
        for label, route in orders.items()
    ]


def nation_list(app: App, war: War, nation: Nation) -> list[Part]:
    forces = war.forces_of(nation.id)
    add = icon_button(
        Symbol.PLUS, f"Add an army to {nation.name}", do(app.go, f"/campaign/raise/{nation.id}")
    )
    about = [
        f"{nation.side} side" if nation.side else "Neutral",
        f"{war.now.strength(nation.id):,} men" if forces else "no armies: tap the plus",
        "has acted" * (nation.id in war.acted),
    ]
    title = stack(
        [
            heading(nation.name, colour=ink(nation.ink, dark=app.dark)),
            note(" · ".join(filter(None, about))),
        ],
        0,
    )
    return [beside(title, add), *(force_item(app, war, force) for force in forces)]


def force_item(app: App, war: War, force: Force) -> Part:
    return item(force_button(war, force, do(app.go, f"/campaign/force/{force.id}")))


def force_button(
    war: War, force: Force, action: Action, *, picked: bool = False, titled: bool = False
) -> Button:
    place, status = war.place(force.place).name, war.status(force)
    where = f"{place}, contested" if war.is_contested(force.place) else place
    symbol = (
        Symbol.ANCHOR
        if not isinstance(force, Army)
        else Symbol.HALTED
        if force.halted
        else Symbol.INFANTRY
    )
    label = f"{war.title(force) if titled else force.name}, {where}"
    return Button(
        label,
        action,
        status,
        "chosen" if picked else "plain",
        symbol,
        f"{war.title(force)}, {where}. {status}",
    )
