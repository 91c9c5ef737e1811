"""What a message says is secret is never read as known to all."""

import re
from collections.abc import Iterable
from dataclasses import replace

from companion.games.state.orders import WrittenOrder
from companion.reading.lines import Line
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import OrderRead, Remark, quoted
from companion.words.secrets import word_of_secrecy

_LABEL = r"(?:(?:top |in )?secret|private|confidential)(?: orders?| proposal| action)?"
_TAG = re.compile(
    rf"(?i) ?[(\[]{_LABEL}[)\]]|(?:^|(?<=: )){_LABEL}(?:[:.!]| [-\u2013\u2014]) |, {_LABEL}(?=:)"
)


def untagged(line: Line) -> Line:
    """`Iran (secret): we arm` is read as `Iran: we arm`."""
    if "“" in line.plain or not (bare := _TAG.sub("", line.plain).strip()):
        return line  # what the app wrote keeps every word
    return line if bare == line.plain else replace(line, plain=bare)


def kept_secret(order: WrittenOrder) -> WrittenOrder:
    return replace(order, known_to=(order.nation,))


class Secrecy:
    """A tag makes its own order secret. Any other word of secrecy puts its writer's in doubt."""

    def __init__(self, lines: Iterable[Line], reads: list[OrderRead], names: Names) -> None:
        self._tagged: set[str] = set()
        self._doubts: dict[str, str] = {}  # by nation, or "" where the writer is not known
        for line in (line for line in lines if word_of_secrecy(line.plain)):
            bare = untagged(line).plain
            said = bare.lstrip("•-*0123456789.) ")[-60:].rstrip(". ")
            within = [read for read in reads if said and said in read.text]
            if bare != line.plain:
                self._tagged.update(read.text for read in within)
            writers = {order.nation for read in within for order in _offers(read)}
            senders = names.nations.within(Phrase(line.sender))
            for nation in writers or (senders if len(senders) == 1 else [""]):
                self._doubts.setdefault(nation, line.plain)

    def marked(self, remarks: Iterable[Remark]) -> tuple[Remark, ...]:
        """Nobody knows whose chatter is, so any word of secrecy in the paste may be about it."""
        return tuple(replace(remark, may_be_secret=bool(self._doubts)) for remark in remarks)

    def heeded(self, read: OrderRead) -> OrderRead:
        offers = _offers(read)
        if any(order.known_to is not None for order in offers):
            return read
        secret = tuple(map(kept_secret, offers))
        if read.text in self._tagged:
            return replace(read, order=secret[0]) if read.order else replace(read, choices=secret)
        lines = (self._doubts.get(nation) for nation in (*(o.nation for o in offers), ""))
        if not (offers and (line := next(filter(None, lines), ""))):
            return read
        query = f"{read.query} Is it secret? The message says {quoted(line)}.".strip()
        return replace(read, order=None, query=query, choices=(*secret, *offers))


def _offers(read: OrderRead) -> tuple[WrittenOrder, ...]:
    return (read.order,) if read.order else read.choices
