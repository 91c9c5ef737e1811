"""Any number of pasted messages, read as orders. docs/orders.md has the forms."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from companion.games.state.war import War
from companion.reading.lines import MOST_CHARACTERS, Line, pasted_lines
from companion.reading.orders.messages import Messages
from companion.reading.orders.names import Names
from companion.reading.orders.read import OrderRead, OrdersRead, Remark, correction_doubt, reading
from companion.reading.orders.secrecy import Secrecy, untagged
from companion.reading.orders.typed import read_typed
from companion.reading.orders.wrapping import unwrapped
from companion.reading.orders.written import written_orders
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words

MOST_ORDERS = 300


def read_orders(text: str, war: War) -> OrdersRead:
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(f"That is over {MOST_CHARACTERS:,} characters. Paste fewer messages.")
    other_lines: list[Remark] = []
    found: dict[object, tuple[OrderRead, dict[Remark, None]]] = {}
    lines, names = pasted_lines(text), Names(war)
    reads = list(_readings(list(map(untagged, lines)), names, other_lines))
    secrecy = Secrecy(lines, reads, names)
    for read in map(secrecy.heeded, reads):
        same = read.order or (read.query, read.choices or read.text)
        found.setdefault(same, (read, {}))[1].update(dict.fromkeys(read.remarks))
        if len(found) > MOST_ORDERS:
            raise NonsenseError(f"That is over {MOST_ORDERS} orders. Paste fewer messages.")
    orders = (replace(read, remarks=secrecy.marked(remarks)) for read, remarks in found.values())
    return OrdersRead(tuple(orders), secrecy.marked(dict.fromkeys(other_lines)))


def _readings(paste: list[Line], names: Names, other_lines: list[Remark]) -> Iterator[OrderRead]:
    seen: dict[str, list[OrderRead]] = {}
    written: list[OrderRead] = []  # held back, since the lines after them may correct them
    for _, run in groupby(written_orders(paste, names.war), type):
        lines: list[Line] = []
        for part in run:
            if isinstance(part, OrderRead):
                written.append(part)
            else:
                lines.append(replace(part, plain=read_words(part.plain, 3 * MOST_CHARACTERS)))
        if not any(line.plain for line in lines):
            continue
        messages = Messages(names)
        for line, unsure in unwrapped(lines, names):
            messages.take(line, unsure)
        other_lines += messages.headers + ([] if written else messages.opening)
        corrected = [_corrected(read, messages.opening_corrections) for read in written]
        yield from _followed(corrected, messages.opening)
        written = []
        for typed in messages.finished():
            if (key := repr(replace(typed, remarks=[]))) not in seen:
                seen[key] = list(read_typed(typed, names))
            yield from _followed(seen[key], typed.remarks)
    yield from written


def _followed(reads: list[OrderRead], remarks: list[Remark]) -> list[OrderRead]:
    return [*reads[:-1], *(replace(last, remarks=tuple(remarks)) for last in reads[-1:])]


def _corrected(read: OrderRead, corrections: dict[str, str]) -> OrderRead:
    orders = [read.order] if read.order else read.choices
    lines = (corrections.get(order.nation, "") for order in orders)
    return reading(read.text, orders, read.query, *map(correction_doubt, lines))
