"""What belongs to the phone and not to any game."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Literal

from companion.store.errors import DamagedError, NewerError, StaleError
from companion.store.format.codec import decode, encode
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

APP = "app"
QUICK = "quick"
GAME_ID = re.compile(rf"{QUICK}|[0-9a-f]{{12}}")  # it becomes a folder's name


@dataclass(frozen=True)
class Settings:
    game: str = QUICK
    unit: Literal["in", "cm"] = "in"
    real_dice: bool = False
    theme: Literal["system", "light", "dark"] = "system"
    stay_awake: bool = True
    vibrate: bool = True
    war_as_list: bool = False
    welcomed: bool = False  # has been offered How to play
    lesson: str = ""  # the game in which the player is being coached
    at_table: dict[str, str] = field(default_factory=dict)  # game to the code of its live table
    backed_up: dict[str, int] = field(default_factory=dict)  # game to the time of its last backup


async def read_settings(shelf: Shelf) -> Settings:
    with suppress(NewerError):
        return await _read(Database(shelf, APP))
    return Settings()


async def change_settings(shelf: Shelf, change: Callable[[Settings], Settings]) -> None:
    """Changes what is stored now, which another tab may have written."""
    while True:
        db = Database(shelf, APP)
        await db.set_record("settings", encode(change(await _read(db))))
        with suppress(StaleError):
            return await db.storage.commit()


async def _read(db: Database) -> Settings:
    with suppress(DamagedError):
        settings = decode(await db.record("settings"), Settings)
        return settings if GAME_ID.fullmatch(settings.game) else replace(settings, game=QUICK)
    return Settings()
