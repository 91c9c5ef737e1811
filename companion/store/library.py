"""All the games on one shelf: adding, opening, listing and deleting them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from companion.games.core.flow import Outcome, new_id, unfold
from companion.games.core.names import numbered
from companion.games.core.opening import QUICK_PLAY, GameRenamed, quick_play
from companion.store.errors import DamagedError, NewerError, StaleError
from companion.store.format.codec import decode
from companion.store.format.entries import Entry
from companion.store.journal.card import Card
from companion.store.journal.journal import Journal
from companion.store.journal.pages import Pages
from companion.store.journal.rescue import ASIDE, rescue
from companion.store.pictures import drop_unused_pictures
from companion.store.settings import APP, QUICK
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf


@dataclass(frozen=True)
class Listing:
    games: tuple[Card, ...] = ()
    deleted: tuple[Card, ...] = ()
    unreadable: tuple[tuple[str, str], ...] = ()  # id and fault


class Library:
    def __init__(self, shelf: Shelf, stamp: str = "") -> None:
        self.shelf, self._stamp = shelf, stamp
        self.warnings: list[str] = []  # for the player, about something that was not asked for

    async def add(self, outcomes: Sequence[Outcome]) -> str:
        """A new game and its first commands, stored together or not at all. Returns its id."""
        game_id = new_id()
        entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
        await Pages(self.shelf, game_id).write_all(entries, outcomes[-1].game)
        return game_id

    async def delete(self, game_id: str) -> None:
        """Into the bin, from where `restore` brings it back."""
        await Database(self.shelf, game_id).store_record("bin", {"deleted": True})

    async def holds(self, game_id: str) -> bool:
        return bool(await self.shelf.keys(f"{game_id}/page-"))

    async def is_deleted(self, game_id: str) -> bool:
        return await self.shelf.read(f"{game_id}/bin") is not None

    async def restore(self, game_id: str) -> None:
        await self.shelf.write({f"{game_id}/bin": None}, expect={})

    async def erase(self, game_id: str) -> None:
        """Last pages first and the bin's mark last, so a half-erased game is still in the bin."""
        mark = f"{game_id}/bin"
        if (marked := await self.shelf.read(mark)) is not None:
            keys = reversed(await self.shelf.keys(f"{game_id}/"))
            await self.shelf.write(dict.fromkeys(keys), expect={mark: marked})
            await drop_unused_pictures(self.shelf)

    async def listing(self) -> Listing:
        keys = await self.shelf.keys()
        names = dict.fromkeys(key.partition("/")[0] for key in keys if "/page-" in key)
        games: list[Card] = []
        deleted: list[Card] = []
        unreadable = []
        for name in names:
            if name == APP or name.startswith(ASIDE):
                continue
            try:
                card = await self._card(name)
            except (DamagedError, NewerError) as fault:
                unreadable.append((name, str(fault)))
            else:
                (deleted if f"{name}/bin" in keys else games).append(card)
        games.sort(key=lambda card: (card.id != QUICK, -card.day, card.name.casefold()))
        return Listing(tuple(games), tuple(deleted), tuple(unreadable))

    async def open(self, game_id: str) -> Journal:
        """A game's journal, rescued first if it is damaged."""
        try:
            journal = await Journal(self.shelf, game_id, self._stamp).open()
        except DamagedError as fault:
            await self.rescue(game_id, fault)
            journal = await Journal(self.shelf, game_id, self._stamp).open()
        if not journal.length:
            if game_id != QUICK:
                raise DamagedError("That game is no longer on this device.")
            try:
                await journal.append(quick_play())
            except StaleError:  # another tab has just done the same
                return await self.open(game_id)
        return journal

    async def rescue(self, game_id: str, fault: DamagedError) -> None:
        self.warnings.append(str(await rescue(self.shelf, game_id, str(fault))))

    async def names_taken(self, but: str = "") -> list[str]:
        games = (await self.listing()).games
        return [card.name for card in games if card.id != but] + (
            [] if but == QUICK else [QUICK_PLAY]
        )

    async def tell_apart(self, game_id: str) -> str:
        """Number a game that has arrived or come back, if another has its name. Returns its name."""
        journal = await self.open(game_id)
        name = numbered(journal.game.name, await self.names_taken(but=game_id))
        if name != journal.game.name and game_id != QUICK:
            await journal.append(unfold(journal.game, [GameRenamed(name, to_differ=True)]))
        return journal.game.name

    async def _card(self, game_id: str) -> Card:
        with suppress(DamagedError):
            return replace(
                decode(await Database(self.shelf, game_id).record("card"), Card), id=game_id
            )
        journal = await self.open(game_id)
        return Card.of(game_id, journal.game, journal.last.at if journal.last else 0)
