"""A table, with who sits where and who is there now."""

import asyncio
import hashlib
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field, replace
from typing import Self

from companion.games.core.flow import Command
from companion.games.refusals import ImpossibleError, Refusal, Why
from companion.store.armies import keep_armies
from companion.store.exchange.backup import Backup
from companion.store.format.codec import decode, encode
from companion.store.journal.pages import Pages
from companion.store.library import Library
from companion.store.pictures import keep_picture
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seat_name, seats_in
from companion.table.table import Table

SEATING = "table"
MOST_REMEMBERED = 100  # phones


def phone_id(secret: str) -> str:
    """Only this is stored, so the host's files cannot seat anyone."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def corner_of(phone: str) -> str:
    """The folder of its drafts, settings and armies."""
    return f"phone-{phone}"


@dataclass(frozen=True)
class Seating:
    game: str
    keeper: str  # the phone that opened it, or was last handed the umpire's seat
    phones: dict[str, str] = field(default_factory=dict)  # each one's seat
    closed: int = 0  # when


@dataclass(eq=False)
class Appeal:
    """A player's request to be allowed something anyway. It lapses when anything happens."""

    seat: str
    command: Command
    objections: tuple[Refusal, ...]
    length: int
    allowed: bool | None = None  # the umpire's answer


class LiveTable:
    def __init__(self, code: str, library: Library, table: Table, seating: Seating) -> None:
        self.code, self.library, self.table, self.seating = code, library, table, seating
        self.connected: Counter[str] = Counter()
        self._appeal: Appeal | None = None
        self._seating_queue = asyncio.Lock()

    @staticmethod
    async def lay(shelf: Shelf, backup: Backup, secret: str) -> None:
        """The seating is written last, so a table that has one is whole."""
        saved, phone = backup.games[0], phone_id(secret)
        for picture in backup.pictures:
            await keep_picture(shelf, picture)
        if backup.armies:
            await keep_armies(shelf, backup.armies, folder=corner_of(phone))
        await Pages(shelf, saved.id).write_all(saved.entries, saved.game)
        await Database(shelf, SEATING).store_record(
            "seats", encode(Seating(saved.id, phone, {phone: UMPIRE_SEAT}))
        )

    @staticmethod
    async def seating_on(shelf: Shelf) -> Seating:
        return decode(await Database(shelf, SEATING).record("seats"), Seating)

    @classmethod
    async def open(cls, code: str, library: Library) -> Self:
        seating = await cls.seating_on(library.shelf)
        return cls(code, library, Table(library, await library.open(seating.game)), seating)

    def seat_of(self, phone: str) -> str | None:
        """One whose player has left the game is left watching."""
        seat = self.seating.phones.get(phone)
        return seat if seat in (None, UMPIRE_SEAT, *seats_in(self.table.game)) else WATCHING

    @property
    def taken(self) -> dict[str, str]:
        """Phones, by seat."""
        return {seat: phone for phone, seat in self.seating.phones.items() if seat != WATCHING}

    @property
    def appeal(self) -> Appeal | None:
        return (
            self._appeal
            if self._appeal and self._appeal.length == self.table.journal.length
            else None
        )

    def hear_appeal(self, appeal: Appeal) -> None:
        self._appeal = appeal
        self.table.tell_watchers()

    def refuse(self, appeal: Appeal) -> None:
        if appeal is self.appeal:
            appeal.allowed, self._appeal = False, None
            self.table.tell_watchers()

    def arrive(self, phone: str) -> None:
        self.connected[phone] += 1
        self._note_presence(phone)

    def depart(self, phone: str) -> None:
        self.connected -= Counter([phone])
        self._note_presence(phone)

    def _note_presence(self, phone: str) -> None:
        if phone in self.taken.values():
            self.table.tell_watchers()

    async def sit(self, phone: str, seat: str) -> None:
        async with self._seating_queue:
            game, holder = self.table.game, self.taken.get(seat, phone)
            offered = (
                WATCHING,
                *seats_in(game),
                *([UMPIRE_SEAT] if phone == self.seating.keeper else []),
            )
            if holder != phone or seat not in offered:
                raise ImpossibleError(Why.SEAT_TAKEN)
            was = self.seating.phones.get(phone)
            if game.war and was == UMPIRE_SEAT != seat:
                raise ImpossibleError(Why.WAR_NEEDS_UMPIRE)
            # Or one phone could look at each free nation's aims in turn.
            if game.war and was in seats_in(game) and seat != was:
                raise ImpossibleError(Why.NOT_YOUR_SEAT, seats=(seat_name(game, UMPIRE_SEAT),))
            phones = self.seating.phones | {phone: seat}
            idle = [
                each
                for each, held in phones.items()
                if held == WATCHING and each not in (phone, *self.connected)
            ]
            forgotten = idle[: max(0, len(phones) - MOST_REMEMBERED)]
            await self._store(
                replace(
                    self.seating, phones={p: s for p, s in phones.items() if p not in forgotten}
                )
            )
            for each in forgotten:
                keys = await self.library.shelf.keys(f"{corner_of(each)}/")
                await self.library.shelf.write(dict.fromkeys(keys), {})

    async def free(self, keeper: str, seat: str) -> None:
        async with self._as_keeper(keeper):
            phones = {
                phone: held
                for phone, held in self.seating.phones.items()
                if held != seat or phone == keeper
            }
            await self._store(replace(self.seating, phones=phones))

    async def hand_over(self, keeper: str, phone: str) -> None:
        """The two change seats."""
        async with self._as_keeper(keeper):
            if phone not in self.seating.phones:
                raise ImpossibleError(Why.SEAT_TAKEN)
            mine = self.seating.phones.get(keeper, WATCHING)
            swapped = {
                keeper: self.seating.phones[phone] if mine == UMPIRE_SEAT else mine,
                phone: UMPIRE_SEAT,
            }
            await self._store(
                replace(self.seating, keeper=phone, phones=self.seating.phones | swapped)
            )

    async def close(self, keeper: str) -> None:
        async with self._as_keeper(keeper):
            await self._store(replace(self.seating, closed=int(time.time())))

    @asynccontextmanager
    async def _as_keeper(self, phone: str) -> AsyncIterator[None]:
        async with self._seating_queue:
            if phone != self.seating.keeper:
                raise ImpossibleError(
                    Why.NOT_YOUR_SEAT, seats=(seat_name(self.table.game, UMPIRE_SEAT),)
                )
            yield

    async def _store(self, seating: Seating) -> None:
        await Database(self.library.shelf, SEATING).store_record("seats", encode(seating))
        self.seating = seating
        self.table.tell_watchers()
