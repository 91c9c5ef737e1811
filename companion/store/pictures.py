"""Maps' pictures. Each is stored once, under a hash of itself, however many games use it."""

import base64
import re
from collections.abc import Iterable
from contextlib import suppress

from companion.games.core.opening import GameOpened
from companion.games.state.war import Picture
from companion.scenarios.pictures import picture_of
from companion.store.format.codec import decode_event
from companion.store.format.entries import Entry
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

PICTURES = "pictures"


async def keep_picture(shelf: Shelf, data: bytes) -> Picture:
    picture = picture_of(data)
    await Database(shelf, PICTURES).store_record(
        picture.id, {"data": base64.b64encode(data).decode()}
    )
    return picture


async def read_picture(shelf: Shelf, picture: Picture | None) -> bytes | None:
    """None for one that is missing or damaged. The map then shows without it."""
    if picture is None or not re.fullmatch(r"[0-9a-f]{24}", picture.id):
        return None
    with suppress(KeyError, TypeError, ValueError):
        data = base64.b64decode((await Database(shelf, PICTURES).record(picture.id))["data"])
        return data if picture_of(data).id == picture.id else None
    return None


def pictures_in(entries: Iterable[Entry]) -> set[Picture]:
    """Those that were replaced too, since Undo brings them back."""
    rows = (
        event
        for entry in entries
        for event in entry.events
        if event.get("type") in ("GameOpened", "PictureSet")
    )
    events = (
        event.war if isinstance(event, GameOpened) else event for event in map(decode_event, rows)
    )
    return {picture for event in events if (picture := getattr(event, "picture", None))}


async def drop_unused_pictures(shelf: Shelf) -> None:
    unused = set(await shelf.keys(f"{PICTURES}/"))
    for key in await shelf.keys():
        if unused and ("/page-" in key or key.endswith("/raw")):
            text = await shelf.read(key) or ""
            unused = {picture for picture in unused if picture.partition("/")[2] not in text}
    if unused:
        await shelf.write(dict.fromkeys(unused), expect={})
