"""Imported games, beside the copies on this device. Journals are never merged."""

from dataclasses import dataclass
from typing import Literal

from companion.games.core.flow import new_id, unfold
from companion.games.core.names import numbered
from companion.games.core.opening import GameRenamed
from companion.games.state.game import Game
from companion.rules.reading import LONGEST_NAME
from companion.store.errors import DamagedError, NewerError, StaleError
from companion.store.exchange.backup import SavedGame
from companion.store.format.entries import Entry, live_head
from companion.store.journal.journal import Journal
from companion.store.journal.pages import Pages
from companion.store.journal.rescue import raw_data
from companion.store.library import Library
from companion.store.settings import QUICK
from companion.store.shelves.shelf import MemoryShelf, Shelf

Standing = Literal["new", "same", "later", "older", "diverged", "another quick play", "unplayed"]


@dataclass(frozen=True)
class Arrival:
    saved: SavedGame
    standing: Standing  # beside the copy on this device
    deleted: bool = False  # that copy is
    ours: str = ""  # the id of that copy's last entry

    @property
    def is_separate(self) -> bool:
        return self.standing in ("older", "diverged", "another quick play")

    @property
    def can_replace(self) -> bool:
        return self.standing in ("older", "diverged") and not self.deleted


async def examine(library: Library, saved: SavedGame) -> Arrival:
    return (await _compare(library, saved))[0]


async def _compare(library: Library, saved: SavedGame) -> tuple[Arrival, Journal]:
    """Reads only. The journal that it returns guards a later write against any change since."""
    journal = Journal(library.shelf, saved.id)
    try:
        ours = await (await journal.open()).checked_entries()
    except (DamagedError, NewerError):
        return Arrival(saved, "diverged"), journal
    deleted = await library.is_deleted(saved.id)
    standing = _standing(saved, _as_it_arrived(ours, saved.entries), journal.game)
    if deleted and standing == "same":
        standing = "new"
    return Arrival(saved, standing, deleted, ours[-1].id if ours else ""), journal


def _as_it_arrived(ours: list[Entry], theirs: list[Entry]) -> list[Entry]:
    """Less the number that this phone added to its name, which is no play of the owner's."""
    events = ours[-1].decoded() if ours and ours != theirs[: len(ours)] else []
    was_numbered = any(isinstance(event, GameRenamed) and event.to_differ for event in events)
    return ours[:-1] if was_numbered else ours


def _standing(saved: SavedGame, ours: list[Entry], our_game: Game) -> Standing:
    theirs = saved.entries
    if ours == theirs:
        return "same"
    if saved.id == QUICK and len(theirs) == 1 and not saved.game.shown:
        return "unplayed"
    if not ours or (saved.id == QUICK and len(ours) == 1 and not our_game.shown):
        return "new"
    if ours == theirs[: len(ours)]:
        return "later"
    if saved.id == QUICK:
        return "another quick play"
    return "older" if theirs == ours[: len(theirs)] else "diverged"


async def admit(library: Library, arrival: Arrival, *, replacing: bool = False) -> str:
    """Do what the preview said, and no more. Returns the game's id on this device."""
    saved = arrival.saved
    if arrival.standing in ("same", "unplayed"):
        return saved.id
    if arrival.is_separate and not replacing:
        return await _add_as_separate(library, saved)
    now, journal = await _compare(library, saved)
    if now != arrival:
        raise StaleError
    if replacing:
        await _replace(library.shelf, saved)
    elif not (now.deleted and now.standing == "new"):  # which needs only to be restored
        start = max(1, min(journal.length, len(saved.entries)))
        await journal.pages.write_all(saved.entries, saved.game, start=start)
    await library.restore(saved.id)
    await library.tell_apart(saved.id)
    return saved.id


async def _add_as_separate(library: Library, saved: SavedGame) -> str:
    listing = await library.listing()
    taken = (card.name for card in (*listing.games, *listing.deleted))
    name = numbered(f"{saved.game.name[: LONGEST_NAME - 15]} (imported)", taken)
    renamed = unfold(saved.game, [GameRenamed(name)])
    entries = [*saved.entries, Entry.of(renamed, follows=live_head(saved.entries))]
    game_id = new_id()
    await Pages(library.shelf, game_id).write_all(entries, renamed.game)
    return game_id


async def _replace(shelf: Shelf, saved: SavedGame) -> None:
    """Ours goes to the bin under a new id before any of it is touched."""
    ours, copy = await raw_data(shelf, saved.id), new_id()
    draft = MemoryShelf()
    await Library(draft).delete(copy)
    await draft.write({copy + key.removeprefix(saved.id): text for key, text in ours.items()}, {})
    binned = dict(draft.texts)
    await Pages(draft, saved.id).write_all(saved.entries, saved.game)
    dropped = dict.fromkeys(key for key in reversed(ours) if key not in draft.texts)
    await shelf.write({**binned, **dropped, **draft.texts}, expect=ours)
