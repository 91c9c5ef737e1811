"""The rows of pasted orders and their chatter, and the umpire's answers to them."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.orders import WithdrawOrder
from companion.reading.orders.chatter import as_orders
from companion.reading.orders.names import Names
from companion.reading.orders.read import OrderRead, Remark
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.form import Form
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.widgets import Part, note, text
from companion.ui.parts.pasting import line_read
from companion.ui.parts.secrets import known_to_chooser
from companion.words.grammar import joined
from companion.words.orders import order_words
from companion.words.war import order_words_in_full

MOST_REMARKS = 30  # beside one order; the rest are listed beneath


@dataclass
class OrderRows:
    """An answer is the numbers of the choices taken, so none at all leaves an order out."""

    app: App
    war: War
    form: Form

    @cached_property
    def names(self) -> Names:
        return Names(self.war)

    @cached_property
    def queued(self) -> set[WrittenOrder]:
        return {queued.order for queued in self.app.home.all_known.the_war.orders}

    def taken(self, read: OrderRead) -> list[WrittenOrder] | None:
        """None while its query is open."""
        key = _key(read)
        if not self.form.has(key):
            return self._as_known(key, [read.order])[0] if read.order else None
        return self._as_known(key, self._answer(key, _offers(read)))[0]

    def _answer(self, key: str, offers: Sequence[WrittenOrder]) -> list[WrittenOrder]:
        return [order for n, order in enumerate(offers) if n in self.form.shown(key, ())]

    def _as_known(
        self, key: str, orders: list[WrittenOrder]
    ) -> tuple[list[WrittenOrder], Button | None, Part]:
        """With who knows them as the umpire has it, and the means to change that."""
        if not orders:
            return [], None, None
        first, about = orders[0], order_words(self.war, orders[0])
        known_to, known, who = known_to_chooser(
            self.app, self.form, first.known_to, first.nation, key, about
        )
        return [replace(order, known_to=known_to) for order in orders], known, who

    def made(self, remark: Remark, above: OrderRead | None) -> list[WrittenOrder]:
        key = _key(above, remark)
        offers = self._as_orders(remark, above) if self.form.shown(key, ()) else ()
        return self._as_known(key, self._answer(key, offers))[0]

    def order(self, read: OrderRead) -> Part:
        key, taken, about = _key(read), self.taken(read), read.text[:60]
        remarks = (self.remark(remark, read) for remark in read.remarks[:MOST_REMARKS])
        if taken is None:
            leave = Button("Leave it out", do(self.form.set, key, ()), name=f"Leave out: {about}")
            choices = grid([*self._choices(key, read.choices), leave], 1)
            return stack([note(read.text[:400]), text(read.query, SIGNAL), choices, *remarks])
        links = [
            link(f"Also {order_words(self.war, o)}", do(self.form.toggle, key, n))
            for n, o in enumerate(read.choices)
            if taken and o.nation == taken[0].nation and o.kind != "other"
            if o.known_to == read.choices[self.form.shown(key, (0,))[0]].known_to
            if n not in self.form.shown(key, (0,))
        ]
        if self.form.has(key):
            label = "Put it back" if read.order else "Answer again"
            links.append(link(label, do(self.form.forget, key), f"{label}: {about}"))
        if taken and read.remarks:
            withdraw = do(self._withdraw, key, taken)
            links.append(link("Withdraw the order", withdraw, f"Withdraw: {about}"))
        understood = self._read_as(read.text, taken, "Left out.")
        _, known, who = self._as_known(
            key, [read.order] if read.order and taken else self._answer(key, read.choices)
        )
        return stack([understood, *remarks, chips(known, *links), who], 0)

    def remark(self, remark: Remark, above: OrderRead | None) -> Part:
        key, about = _key(above, remark), remark.text[:60]
        made = self.made(remark, above)
        if self.form.has(key):
            choices = () if made else self._choices(key, self._as_orders(remark, above))
            ask = link("It is no order", do(self.form.forget, key), f"No order: {about}")
        else:
            choices = ()
            ask = link("Make it an order", do(self.form.set, key, ()), f"Make an order: {about}")
        understood = self._read_as(remark.text, made, "No order.")
        _, known, who = self._as_known(
            key, self._answer(key, self._as_orders(remark, above)) if made else []
        )
        return stack([understood, grid(choices, 1) if choices else None, chips(known, ask), who], 0)

    async def _withdraw(self, key: str, orders: list[WrittenOrder]) -> None:
        """From the queue too, if an earlier paste put it there."""
        self.form.set(key, ())
        for queued in self.app.home.all_known.the_war.orders:
            if queued.order in orders:
                await self.app.sender.send(WithdrawOrder(queued.id))

    def _as_orders(self, remark: Remark, above: OrderRead | None) -> list[WrittenOrder]:
        return as_orders(remark, _offers(above) if above else (), self.names)

    def _choices(self, key: str, orders: Sequence[WrittenOrder]) -> tuple[Button, ...]:
        return tuple(
            Button(
                joined(
                    ": ",
                    "" if order.known_to is None else "In secret",
                    order_words(self.war, order),
                ),
                do(self.form.set, key, (n,)),
                self._caution(order),
            )
            for n, order in enumerate(orders)
        )

    def _caution(self, order: WrittenOrder) -> str:
        if order in self.queued:
            return "already with the umpire"
        return "words only: it moves nothing" if order.kind == "other" else ""

    def _read_as(self, typed: str, orders: list[WrittenOrder], otherwise: str) -> Part:
        words = "\n".join(order_words_in_full(self.war, order) for order in orders)
        again = "It is already with the umpire." if self.queued.intersection(orders) else ""
        return line_read(typed, words, again if orders else otherwise)


def _offers(read: OrderRead) -> tuple[WrittenOrder, ...]:
    return (read.order,) if read.order else read.choices


def _key(read: OrderRead | None, remark: Remark | None = None) -> str:
    """An answer outlasts edits to other lines, and lapses if its own question changes."""
    asked = read and (
        read.text[:400],
        read.query,
        [(o.force, o.kind, o.place) for o in _offers(read)],
    )
    return f"answer {zlib.crc32(ascii((asked, remark)).encode())}"
