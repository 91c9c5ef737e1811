"""The orders that a player has written on their own copy of a game. They are drafts, and no part of it."""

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


def _store(app: App, orders: Iterable[WrittenOrder]) -> None:
    _form(app).set("orders", tuple(dict.fromkeys(json.dumps(encode(order)) for order in orders)))


def write_down(app: App, order: WrittenOrder) -> None:
    _store(app, [*own_orders(app), order])


def strike_out(app: App, order: WrittenOrder) -> None:
    _store(app, (other for other in own_orders(app) if other != order))
