"""My armies: the rosters that belong to the phone and not to any game."""

import re
from collections.abc import Iterable
from dataclasses import replace

from companion.games.core.names import folded, numbered
from companion.games.state.rosters import Roster
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.store.format.codec import decode, encode
from companion.store.settings import APP
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf

MOST_ARMIES = 200


async def read_armies_kept(shelf: Shelf, folder: str = APP) -> list[Roster]:
    return await _read(Database(shelf, folder))


async def _read(db: Database) -> list[Roster]:
    rosters = (decode(dict(row), Roster) for row in await db.table("armies"))
    return sorted(rosters, key=lambda roster: folded(roster.name))


async def keep_armies(
    shelf: Shelf, rosters: Iterable[Roster], replacing: str = "", folder: str = APP
) -> list[Roster]:
    """Gives them as kept. One that is here already is not doubled, and a taken name gets a number."""
    db = Database(shelf, folder)
    armies, kept = [army for army in await _read(db) if army.name != replacing], []
    for roster in rosters:
        as_kept = re.compile(rf"{re.escape(roster.name)}( \d{{1,3}})?")
        alike = (a for a in armies if a.units == roster.units and as_kept.fullmatch(a.name))
        if not (army := next(alike, None)):
            army = replace(
                roster, name=numbered(read_name(roster.name), (each.name for each in armies))
            )
            armies.append(army)
        kept.append(army)
    if len(armies) > MOST_ARMIES:
        raise NonsenseError(f"My armies holds {MOST_ARMIES} at most. Delete one first.")
    table = await db.table("armies")
    table.truncate()
    table.insert_multiple(map(encode, armies))
    await db.storage.commit()
    return kept
