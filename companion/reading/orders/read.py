"""What reading an order gives."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.state.orders import WrittenOrder

MOST_CHOICES = 8

Readings = tuple[list[WrittenOrder], str]  # the orders that it may be, and the doubt


@dataclass(frozen=True)
class Remark:
    """Chatter, which the umpire may yet make an order."""

    text: str
    nation: str = ""  # of its heading or sender
    may_be_secret: bool = False


@dataclass(frozen=True)
class OrderRead:
    text: str  # unwrapped
    order: WrittenOrder | None = None  # set only when nothing is in doubt
    query: str = ""
    choices: tuple[WrittenOrder, ...] = ()
    remarks: tuple[Remark, ...] = ()  # that follow it


@dataclass(frozen=True)
class OrdersRead:
    orders: tuple[OrderRead, ...]
    other_lines: tuple[Remark, ...]  # that follow no order


def reading(text: str, orders: Iterable[WrittenOrder], *doubts: str) -> OrderRead:
    """The one order, or a query if there is any doubt."""
    choices = tuple(dict.fromkeys(orders))[:MOST_CHOICES]
    query = " ".join(dict.fromkeys(filter(None, doubts)))
    if len(choices) == 1 and not query:
        return OrderRead(text, choices[0])
    return OrderRead(text, None, query or "It can be read in more than one way.", choices)


def move_doubt(move: int | None, now: int) -> str:
    return "" if move in (None, now) else f"It is for move {move}, and this is move {now}."


def correction_doubt(line: str) -> str:
    return f"The line {quoted(line)} may change it." if line else ""


def quoted(text: str) -> str:
    return f"“{text[:60]}…”" if len(text) > 60 else f"“{text}”"
