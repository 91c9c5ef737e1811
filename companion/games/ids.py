"""Tuples of things that have an id: players, units, nations, armies, places."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from companion.rules.errors import NonsenseError


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Identified)


def find(items: Iterable[Item], item_id: str, what: str) -> Item:
    for item in items:
        if item.id == item_id:
            return item
    raise NonsenseError(f"That {what} is not in this game.")


def put(items: tuple[Item, ...], *changed: Item) -> tuple[Item, ...]:
    """Each changed item takes the place of its old self; a new one goes last."""
    return tuple({item.id: item for item in (*items, *changed)}.values())


def without(items: tuple[Item, ...], *item_ids: str) -> tuple[Item, ...]:
    return tuple(item for item in items if item.id not in item_ids)


def check_unused(name: str, taken: Iterable[str], what: str) -> str:
    if name.casefold() in (other.casefold() for other in taken):
        raise NonsenseError(f"There is already {what} called {name}.")
    return name


def numbered(stem: str, taken: Iterable[str]) -> str:
    """The stem, or the stem with the first number that makes it new."""
    used = set(taken)
    names = (stem if n == 1 else f"{stem} {n}" for n in range(1, len(used) + 2))
    return next(name for name in names if name not in used)


def moved_up(items: Iterable[Item], item_id: str) -> tuple[str, ...]:
    """The ids with this one a place earlier, or nothing if it cannot go earlier."""
    ids = [item.id for item in items]
    if item_id not in ids[1:]:
        return ()
    at = ids.index(item_id)
    return (*ids[: at - 1], item_id, ids[at - 1], *ids[at + 1 :])
