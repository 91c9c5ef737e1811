"""The orders that a player has written in this move. They are drafts, and no part of the game."""

import json
from collections.abc import Iterable

from companion.games.state.orders import WrittenOrder
from companion.store.format.codec import decode, encode
from companion.ui.app.app import App
from companion.ui.app.attempts import this_move
from companion.ui.kit.form import Form


def _form(app: App) -> Form:
    return app.form("my orders", this_move(app.game))


def own_orders(app: App) -> list[WrittenOrder]:
    """One for an army or a place that has since gone is left out."""
    war, rows = app.game.the_war, _form(app).get("orders", tuple[str, ...]())
    orders = (decode(json.loads(row), WrittenOrder) for row in rows)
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
    _store(app, (other for other in own_orders(app) if other != order))
