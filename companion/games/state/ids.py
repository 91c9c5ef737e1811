"""Tuples of things that have an id: players, units, nations, armies, places."""

from collections.abc import Iterable
from typing import Protocol, TypeVar

from companion.games.refusals import ImpossibleError, Why


class Identified(Protocol):
    @property
    def id(self) -> str: ...


Item = TypeVar("Item", bound=Identified)


class _Indexed(tuple[Item, ...]):
    """Knows where its items are, so that a change costs no search, however many there are.

    Its successors share and extend `places`, which may therefore know of more items than it has.
    """

    places: dict[str, int]

    def place_of(self, item_id: str) -> int | None:
        at = self.places.get(item_id)
        if at is None or (at < len(self) and self[at].id == item_id):
            return at
        return next((n for n, item in enumerate(self) if item.id == item_id), None)


def find(items: Iterable[Item], item_id: str, what: str) -> Item:
    if (item := look_up(items, item_id)) is None:
        raise ImpossibleError(Why.NOT_IN_GAME, what=what)
    return item


def look_up(items: Iterable[Item], item_id: str) -> Item | None:
    if isinstance(items, _Indexed):
        indexed: _Indexed[Item] = items
        at = indexed.place_of(item_id)
        return None if at is None else indexed[at]
    return next((item for item in items if item.id == item_id), None)


def put(items: tuple[Item, ...], *changed: Item) -> tuple[Item, ...]:
    """Each changed item takes the place of its old self; a new one goes last."""
    if not isinstance(items, _Indexed):
        items = _Indexed(items)
        items.places = {item.id: n for n, item in enumerate(items)}
    known: _Indexed[Item] = items
    row, added = list(known), dict[str, int]()
    for item in changed:
        at = added.get(item.id, known.place_of(item.id))
        if at is None:
            added[item.id] = len(row)
            row.append(item)
        else:
            row[at] = item
    known.places.update(added)
    result = _Indexed(row)
    result.places = known.places
    return result


def without(items: tuple[Item, ...], *item_ids: str) -> tuple[Item, ...]:
    return tuple(item for item in items if item.id not in item_ids)


def moved_up(items: Iterable[Item], item_id: str) -> tuple[str, ...]:
    """The ids with this one a place earlier, or nothing if it cannot go earlier."""
    ids = [item.id for item in items]
    if item_id not in ids[1:]:
        return ()
    at = ids.index(item_id)
    return (*ids[: at - 1], item_id, ids[at - 1], *ids[at + 1 :])
