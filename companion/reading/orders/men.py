"""Numbers of men in a typed order, which players often give in thousands without saying so."""

import re
from dataclasses import replace

from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.reading.orders.read import Readings, quoted
from companion.rules.armies import MOST_MEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men

FEW = 100  # Cordery has no army of over this many thousand
MOST_PARTS = 9  # "split into 3" counts armies, however small they are
LARGE = 10_000  # a campaign with no army this big is one of small columns
_SMALL = re.compile(r"(?i)(\d{1,3}(?:\.\d\d?)?)(?: ?m[ae]n)?")


def read_strength(text: str, order: WrittenOrder, war: War) -> Readings:
    """Of those who join or desert."""
    few = _few(war)
    orders = [replace(order, men=men) for (men,) in _meanings([text], few)]
    return _readings(text, orders, [text], few)


def read_shares(text: str, order: WrittenOrder, war: War) -> Readings:
    """Of the armies after a split."""
    men, few = war.army(order.force).men, _few(war)
    parts = re.split(r"(?i), and |, | and |[+/&]", text)
    meanings = _meanings(parts, few)
    typed = meanings[-1]
    if len(parts) == 1:  # "split 20k", or "split into 3"
        shares = [(part, men - part) for (part,) in meanings if max(few, MOST_PARTS) < part < men]
        orders = [*(replace(order, into=into) for into in shares), order]
        return orders, f"{quoted(text)} does not give the men of each army."
    if sum(typed) == 100 and not any(men * share % 100 for share in typed):  # "60/40"
        meanings.insert(1, tuple(men * share // 100 for share in typed))
    meanings.sort(key=lambda shares: sum(shares) != men)
    orders = [replace(order, into=shares) for shares in meanings]
    orders, doubt = _readings(text, orders, parts, few)
    if not doubt and sum(typed) * 10 < men:
        doubt = f"{quoted(text)} is very few men for an army of {men:,}."
    return orders, doubt


def _few(war: War) -> int:
    """The most that may mean thousands. Among small columns, no more than the biggest has."""
    biggest = max((army.men for army in war.armies), default=0)
    return max(FEW if biggest >= LARGE else 0, biggest // 1000)


def _readings(text: str, orders: list[WrittenOrder], parts: list[str], few: int) -> Readings:
    if any(_thousands(part, few) for part in parts):
        return orders, f"{quoted(text.strip(' :'))} is very few men, and may mean thousands."
    return orders, ""


def _meanings(parts: list[str], few: int) -> list[tuple[int, ...]]:
    """In thousands, where they are few, and then as typed."""
    scaled = tuple(_thousands(part, few) or read_men(part, MOST_MEN) for part in parts)
    try:
        return list(dict.fromkeys([scaled, tuple(read_men(part, MOST_MEN) for part in parts)]))
    except NonsenseError:  # "12.5"
        return [scaled]


def _thousands(text: str, few: int) -> int:
    small = _SMALL.fullmatch(text.strip())
    return round(float(small[1]) * 1000) if small and float(small[1]) <= few else 0
