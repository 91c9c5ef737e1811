"""Orders by message: the umpire pastes them, and a player writes and sends them."""

from collections.abc import Callable
from functools import partial

from companion.games.state.orders import WrittenOrder
from companion.games.war.orders import QueueOrders
from companion.reading.orders.pastes import read_orders
from companion.reading.orders.read import OrderRead, OrdersRead, Remark
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, beside, caption, card, note, text
from companion.ui.parts.exports import ways_to_send
from companion.ui.parts.own_orders import own_orders, strike_out
from companion.ui.parts.pasting import paged, pasted
from companion.ui.parts.proposals import order_form
from companion.ui.parts.secrets import badge
from companion.ui.screens.bring.order_rows import MOST_REMARKS, OrderRows
from companion.words.grammar import counted
from companion.words.orders import order_words, write_orders
from companion.words.war import order_words_in_full

EXAMPLE = (
    "Paste any number of messages, quoted or not. For example:\n\n"
    "Serbia\n2nd Army: march to Sofia because the roads are dry\n1st Army: rest"
)
MOST_QUERIES = 10  # on the screen at a time


def paste_orders(app: App) -> Screen:
    war, form = app.game.the_war, order_form(app)
    known = app.home.all_known.the_war  # a message may name a secret track
    parts, read = pasted(
        app, form, "Players' messages", EXAMPLE, lambda words: read_orders(words, known)
    )
    preview, read = OrderRows(app, war, form), read or OrdersRead((), ())
    orders: list[WrittenOrder] = []
    queries: list[Callable[[], Part]] = []
    lines: list[Callable[[], Part]] = []
    loose: list[tuple[Remark, OrderRead | None]] = []
    for each in read.orders:
        taken = preview.taken(each)
        orders += taken or ()
        orders += (order for remark in each.remarks for order in preview.made(remark, each))
        (queries if taken is None else lines).append(partial(preview.order, each))
        loose += ((remark, each) for remark in each.remarks[MOST_REMARKS:])
    orders += (order for remark in read.other_lines for order in preview.made(remark, None))
    loose += ((remark, None) for remark in read.other_lines)
    lines += (partial(preview.remark, *each) for each in loose)
    command = QueueOrders(war.move, tuple(orders))
    # With a query open the text stays, so that nothing is dropped.
    send = (
        do(app.sender.send, command)
        if queries
        else do(app.sender.submit, lambda: command, routes.ORDERS())
    )
    sub = f"{counted(len(queries), 'query', 'queries')} still open" if queries else ""
    asked = (card(query(), marked=True) for query in queries[:MOST_QUERIES])
    return Screen(
        [*parts, *asked, *paged(form, lines)],
        [row(Button("Queue them", send if orders else None, sub, "primary"))],
        title="Paste orders",
    )


def my_orders(app: App) -> Screen:
    war, written = app.game.the_war, own_orders(app)
    if not written:
        how = "Give an army an order as usual, and choose For the umpire in place of a verdict."
        return Screen([empty_tray("No orders yet", how, False)], title="My orders")
    lines = (
        beside(
            card(text(order_words_in_full(war, order)), badge(app, order.known_to)),
            icon_button(
                Symbol.CROSS, f"Strike out {order_words(war, order)}", do(strike_out, app, order)
            ),
        )
        for order in written
    )
    message = write_orders(app.home.all_known.the_war, written)
    return Screen(
        [*lines, caption("The message"), card(note(message))],
        [grid(ways_to_send(app, message, "it to the umpire"), 2)],
        title="My orders",
    )
