"""Damaged games: the raw data is set aside for good, and what can be read is kept in play."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from companion.games.core.flow import new_id
from companion.games.state.game import Game
from companion.store.errors import DamagedError
from companion.store.format.entries import Entry, replay
from companion.store.format.version import check_format
from companion.store.journal.pages import PAGE, Pages, page_of
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import MemoryShelf, Shelf

ASIDE = "aside-"


@dataclass(frozen=True)
class SetAside:
    id: str
    name: str
    fault: str
    recovered: int

    def __str__(self) -> str:
        few = {0: "Nothing could be", 1: "Its first entry was"}
        kept = few.get(self.recovered, f"Its first {self.recovered:,} entries were")
        return f"{self.name} was damaged. {self.fault} {kept} recovered; the raw data is set aside."


async def raw_data(shelf: Shelf, name: str) -> dict[str, str]:
    return {key: await shelf.read(key) or "" for key in await shelf.keys(f"{name}/")}


async def rescue(shelf: Shelf, game_id: str, fault: str) -> SetAside:
    """Raises NewerError, with nothing changed, if a later release wrote any of the game."""
    raw = await raw_data(shelf, game_id)
    entries, game = _sound_start(list(_readable_entries(raw, game_id)))
    name = game.name or (await Database(shelf, game_id).record("card")).get("name") or "A game"
    aside = SetAside(ASIDE + new_id(), str(name), fault, len(entries))

    # Prepared in memory, so that the copy and the repair reach the shelf in one write.
    draft = MemoryShelf()
    db = Database(draft, aside.id)
    await db.set_record("raw", raw)
    await db.set_record("note", {"name": aside.name, "fault": fault, "recovered": len(entries)})
    await db.storage.commit()
    if entries:
        await Pages(draft, game_id).write_all(entries, game)
    dropped = dict.fromkeys(key for key in raw if key not in draft.texts and "/bin" not in key)
    await shelf.write({**draft.texts, **dropped}, expect=raw)
    return aside


async def set_aside(shelf: Shelf) -> list[SetAside]:
    found = []
    for key in await shelf.keys(ASIDE):
        name, _, table = key.partition("/")
        if table == "raw":
            note = await Database(shelf, name).record("note")
            title, fault = str(note.get("name", "A game")), str(note.get("fault", ""))
            found.append(SetAside(name, title, fault, int(note.get("recovered", 0))))
    return found


def _readable_entries(raw: dict[str, str], game_id: str) -> Iterator[Entry]:
    """Row by row, since a page that is cut short still has whole rows before the cut."""
    for text in raw.values():
        if version := re.match(r'\s*\{\s*"format"\s*:\s*([1-9]\d{0,8})', text):
            check_format(int(version[1]))
    number, at = 1, 0
    with suppress(ValueError, RecursionError, DamagedError):
        while row := re.compile(rf'"{number}"\s*:\s*(?=\{{)').search(
            text := raw.get(f"{game_id}/{page_of(number)}", ""), at
        ):
            value, end = json.JSONDecoder().raw_decode(text, row.end())
            yield Entry.from_row(value)
            number, at = number + 1, end if number % PAGE else 0


def _sound_start(entries: list[Entry]) -> tuple[list[Entry], Game]:
    sound, last = 0, Game()
    with suppress(DamagedError):
        for game in replay(entries):
            sound, last = sound + 1, game
    return entries[:sound], last
