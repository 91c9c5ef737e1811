"""Orders by message: the umpire pastes them, and a player writes and sends them."""

import zlib
from functools import partial

from companion.games.state.war import War
from companion.games.war.orders import QueueOrders
from companion.reading.orders.pastes import read_orders
from companion.reading.orders.read import OrderRead
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, row
from companion.ui.kit.form import Form
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, beside, caption, card, note, text
from companion.ui.parts.exports import ways_to_send
from companion.ui.parts.own_orders import own_orders, strike_out
from companion.ui.parts.pasting import line_read, paged, pasted
from companion.ui.parts.proposals import order_form
from companion.words.grammar import counted
from companion.words.orders import order_words, write_orders
from companion.words.war import order_words_in_full

EXAMPLE = (
    "Paste any number of messages, quoted or not. For example:\n\n"
    "Serbia\n2nd Army: march to Sofia because the roads are dry\n1st Army: rest"
)
LEAVE_OUT = -1


def paste_orders(app: App) -> Screen:
    war, form = app.game.the_war, order_form(app)
    parts, read = pasted(
        app, form, "Players' messages", EXAMPLE, lambda words: read_orders(words, war)
    )
    known, orders, lines, open_queries = {queued.order for queued in war.orders}, [], [], 0
    for n, each in enumerate(read.orders if read else ()):
        key = f"query {n} {zlib.crc32(each.text.encode(errors='replace'))}"
        answer = form.pick(key, [None, LEAVE_OUT, *range(len(each.choices))], None)
        order = each.order or (each.choices[answer] if answer is not None and answer >= 0 else None)
        if order:
            orders.append(order)
            again = "It is already with the umpire." if order in known else ""
            lines.append(partial(line_read, each.text, order_words_in_full(war, order), again))
        elif answer is None:
            open_queries += 1
            parts.append(_query(war, form, key, each) if open_queries <= 10 else None)
        else:
            lines.append(partial(line_read, each.text, "", "Left out."))
    lines += [
        partial(line_read, line, "", "No order.") for line in (read.other_lines if read else ())
    ]
    command = QueueOrders(war.move, tuple(orders))
    # With a query open the text stays, so that nothing is dropped.
    send = (
        do(app.sender.send, command)
        if open_queries
        else do(app.sender.submit, lambda: command, routes.ORDERS())
    )
    sub = f"{counted(open_queries, 'query', 'queries')} still open" if open_queries else ""
    return Screen(
        [*parts, *paged(form, lines)],
        [row(Button("Queue them", send if orders else None, sub, "primary"))],
        title="Paste orders",
    )


def _query(war: War, form: Form, key: str, read: OrderRead) -> Part:
    known = {queued.order for queued in war.orders}
    choices = (
        Button(
            order_words(war, choice),
            do(form.set, key, n),
            "already with the umpire" if choice in known else "",
        )
        for n, choice in enumerate(read.choices)
    )
    leave = Button(
        "Leave it out", do(form.set, key, LEAVE_OUT), name=f"Leave out: {read.text[:60]}"
    )
    return card(
        note(read.text[:400]), text(read.query, SIGNAL), grid([*choices, leave], 1), marked=True
    )


def my_orders(app: App) -> Screen:
    war, written = app.game.the_war, own_orders(app)
    if not written:
        how = "Give an army an order as usual, and choose For the umpire in place of a verdict."
        return Screen([empty_tray("No orders yet", how, False)], title="My orders")
    lines = (
        beside(
            card(text(order_words_in_full(war, order))),
            icon_button(
                Symbol.CROSS, f"Strike out {order_words(war, order)}", do(strike_out, app, order)
            ),
        )
        for order in written
    )
    message = write_orders(war, written)
    return Screen(
        [*lines, caption("The message"), card(note(message))],
        [grid(ways_to_send(app, message, "it to the umpire"), 2)],
        title="My orders",
    )
