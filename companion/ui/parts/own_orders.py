"""The orders that a player has written in this move. At a live table they are the seat's."""

import json
from collections.abc import Iterable

from companion.games.state.orders import WrittenOrder
from companion.store.format.codec import decode, encode
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move
from companion.ui.kit.form import Form


def _form(app: App) -> Form:
    return app.form("my orders", this_move(app.game))


def _drafted(app: App) -> list[WrittenOrder]:
    rows = _form(app).get("orders", tuple[str, ...]())
    return [decode(json.loads(row), WrittenOrder) for row in rows]


def own_orders(app: App) -> list[WrittenOrder]:
    """One for an army or a place that has since gone is left out."""
    war, orders = app.game.the_war, _drafted(app)
    if guest := app.guest:  # an earlier release kept a seat's orders on its phone
        sent = guest.live.sent_orders.of(guest.seat or "", war)
        orders = [o for o in dict.fromkeys((*orders, *sent)) if o.nation == guest.seat]
    known = {
        "",
        *(each.id for each in war.forces),
        *(each.id for each in war.places),
        *(each.id for each in war.nations),
    }
    return [
        order
        for order in orders
        if known >= {order.nation, order.force, order.place, *order.others}
    ]


def taken_back(app: App) -> list[WrittenOrder]:
    """Those sent at a live table that have since been undone or withdrawn."""
    if not (app.role.is_live and (war := app.game.war)):
        return []
    sent = {queued.order for queued in war.orders}
    return [order for order in own_orders(app) if order not in sent]


def _store(app: App, orders: Iterable[WrittenOrder]) -> None:
    _form(app).set("orders", tuple(dict.fromkeys(json.dumps(encode(order)) for order in orders)))


def write_down(app: App, order: WrittenOrder) -> None:
    _store(app, [*own_orders(app), order])


def strike_out(app: App, order: WrittenOrder) -> None:
    if (guest := app.guest) and order.nation == guest.seat:
        guest.live.sent_orders.discard(order)
        guest.table.tell_watchers()
        app.taps.spawn(guest.live.sent_orders.store())
    _store(app, (other for other in _drafted(app) if other != order))
