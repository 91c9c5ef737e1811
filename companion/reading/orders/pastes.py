"""Any number of pasted messages, read as orders. docs/orders.md has the forms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from companion.games.state.war import War
from companion.reading.lines import Line, pasted_lines
from companion.reading.orders.messages import Messages
from companion.reading.orders.names import Names
from companion.reading.orders.read import OrderRead, OrdersRead, correction_doubt, reading
from companion.reading.orders.typed import read_typed
from companion.reading.orders.wrapping import unwrapped
from companion.reading.orders.written import written_orders
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words

__all__ = ["MOST_CHARACTERS", "MOST_ORDERS", "OrderRead", "OrdersRead", "read_orders"]

MOST_CHARACTERS = 200_000
MOST_ORDERS = 300


def read_orders(text: str, war: War) -> OrdersRead:
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(f"That is over {MOST_CHARACTERS:,} characters. Paste fewer messages.")
    other_lines: list[str] = []
    found: dict[object, OrderRead] = {}
    for read in _readings(text, war, other_lines):
        same = read.order or (read.query, read.choices or read.text)
        found.setdefault(same, read)
        if len(found) > MOST_ORDERS:
            raise NonsenseError(f"That is over {MOST_ORDERS} orders. Paste fewer messages.")
    return OrdersRead(tuple(found.values()), tuple(other_lines))


def _readings(text: str, war: War, other_lines: list[str]) -> Iterator[OrderRead]:
    names = Names(war)
    seen: set[str] = set()
    written: list[OrderRead] = []  # held back, since the lines after them may correct them
    for _, run in groupby(written_orders(pasted_lines(text), war), type):
        lines: list[Line] = []
        for part in run:
            if isinstance(part, OrderRead):
                written.append(part)
            else:
                lines.append(replace(part, plain=read_words(part.plain, 3 * MOST_CHARACTERS)))
        if not lines:
            continue
        messages = Messages(names, other_lines)
        for line in unwrapped(lines, names):
            messages.take(line)
        yield from (_corrected(read, messages.stray_correction) for read in written)
        written = []
        for typed in messages.finished():
            if repr(typed) not in seen:
                seen.add(repr(typed))
                yield from read_typed(typed, names)
    yield from written


def _corrected(read: OrderRead, line: str) -> OrderRead:
    orders = [read.order] if read.order else read.choices
    return reading(read.text, orders, read.query, correction_doubt(line))
