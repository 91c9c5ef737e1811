"""Unsent forms, kept on the device because phones reload apps at will."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from companion.store.errors import StaleError, StoreError
from companion.store.settings import APP
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

MOST_DRAFTS = 50


async def read_drafts(shelf: Shelf) -> dict[str, Any]:
    with suppress(StoreError):
        return await Database(shelf, APP).record("drafts")
    return {}


async def store_drafts(shelf: Shelf, changed: Mapping[str, object]) -> None:
    """An empty one is removed. The rest stay as they are, since another tab may own them."""
    while True:
        db = Database(shelf, APP)
        others = {k: v for k, v in (await db.record("drafts")).items() if k not in changed}
        drafts = [*others.items(), *((name, draft) for name, draft in changed.items() if draft)]
        await db.set_record("drafts", dict(drafts[-MOST_DRAFTS:]))
        with suppress(StaleError):
            return await db.storage.commit()
