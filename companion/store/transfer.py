"""Games on their way out of this device, or into it. Journals are never merged."""

import time
from dataclasses import dataclass, replace
from typing import Literal

from companion.games.flow import new_id, unfold
from companion.games.ids import numbered
from companion.games.opening import GameRenamed
from companion.rules.reading import LONGEST_NAME
from companion.store.backup import SavedGame
from companion.store.card import DAY
from companion.store.entries import Entry, live_head
from companion.store.errors import DamagedError, NewerError, RefusedError, StaleError
from companion.store.journal import Journal
from companion.store.library import Library
from companion.store.settings import QUICK

Standing = Literal["new", "same", "later", "older", "diverged"]
DAYS_BETWEEN_BACKUPS = 14


async def gather(library: Library, *, everything: bool) -> list[SavedGame]:
    """The current game comes first, and is the one that opens after an import."""
    ids = [library.journal.id]
    if everything and not library.not_saving:
        listing = await library.listing()
        ids += [card.id for card in listing.games if card.id not in ids]
        library.warnings += [f"One game is left out. {fault}" for _, fault in listing.unreadable]
    games = []
    for game_id in ids:
        try:
            games.append(SavedGame(game_id, *await library.read_whole(game_id)))
        except (DamagedError, NewerError, RefusedError) as fault:
            if not everything:
                raise
            library.warnings.append(f"One game is left out. {fault}")
    return games


async def days_without_backup(library: Library) -> int:
    """For the current game, once that is long and it has been played since. Otherwise nought."""
    journal = library.journal
    if journal.game.kind == "quick" or not journal.last:
        return 0
    backed_up = library.settings.backed_up.get(journal.id)
    if backed_up is not None and journal.last.at <= backed_up:
        return 0
    days = (int(time.time()) - (backed_up or (await journal.entry(1)).at)) // DAY
    return days if days >= DAYS_BETWEEN_BACKUPS else 0


@dataclass(frozen=True)
class Arrival:
    saved: SavedGame
    standing: Standing  # beside the copy on this device
    deleted: bool = False  # that copy is

    @property
    def is_separate(self) -> bool:
        return self.standing in ("older", "diverged")


async def examine(library: Library, saved: SavedGame) -> Arrival:
    return (await _compare(library, saved))[0]


async def _compare(library: Library, saved: SavedGame) -> tuple[Arrival, Journal]:
    """Reads only. The journal that it returns guards a later write against any change since."""
    journal = Journal(library.shelf, saved.id)
    try:
        ours = await (await journal.open()).checked_entries()
    except (DamagedError, NewerError):
        return Arrival(saved, "diverged"), journal
    theirs, deleted = saved.entries, await library.shelf.read(f"{saved.id}/bin") is not None
    standing: Standing = "diverged"
    if ours == theirs:
        standing = "new" if deleted else "same"
    elif not ours or (saved.id == QUICK and len(ours) == 1 and not journal.game.shown):
        standing = "new"
    elif ours == theirs[: len(ours)]:
        standing = "later"
    elif theirs == ours[: len(theirs)]:
        standing = "older"
    return Arrival(saved, standing, deleted), journal


async def admit(library: Library, arrival: Arrival) -> str:
    """Do what the preview said, and no more. Returns the game's id on this device."""
    saved = arrival.saved
    if arrival.is_separate:
        listing = await library.listing()
        taken = (card.name for card in (*listing.games, *listing.deleted))
        name = numbered(f"{saved.game.name[: LONGEST_NAME - 15]} (imported)", taken)
        renamed = unfold(saved.game, [GameRenamed(name)])
        entries = [*saved.entries, Entry.of(renamed, follows=live_head(saved.entries))]
        saved = replace(saved, id=new_id())
        await Journal(library.shelf, saved.id).write_all(entries, renamed.game)
    elif arrival.standing != "same":
        async with library.queue:
            now, journal = await _compare(library, saved)
            if now.standing != arrival.standing:
                raise StaleError
            start = journal.length + 1 if now.standing == "later" else 1
            await journal.write_all(saved.entries, saved.game, start=start)
        await library.restore(saved.id)
    return saved.id
