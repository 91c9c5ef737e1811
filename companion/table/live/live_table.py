"""A table, with who sits where and who is there now."""

import asyncio
import time
from collections import Counter
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Self

from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Refusal, Why
from companion.games.war.rivals import waiting_rivals
from companion.games.war.short_handed import HandToApp, SetUmpire, playable
from companion.rules.errors import NonsenseError
from companion.store.armies import keep_armies, read_armies_kept
from companion.store.exchange.backup import Backup
from companion.store.format.codec import decode, encode
from companion.store.journal.pages import Pages
from companion.store.library import Library
from companion.store.pictures import keep_picture
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seat_name, seats_in
from companion.table.live.seat_links import SeatLinks, hashed
from companion.table.live.sent_orders import SentOrders
from companion.table.table import Table, Warrant

SEATING = "table"
MOST_REMEMBERED = 100  # phones
MOST_AT_A_SEAT = 8


def phone_id(secret: str) -> str:
    return hashed(secret)


def corner_of(phone: str) -> str:
    """The folder of its drafts, settings and armies."""
    return f"phone-{phone}"


@dataclass(frozen=True)
class Seating:
    game: str
    keeper: str  # the phone that opened it, or last had the umpire's seat
    phones: dict[str, str] = field(default_factory=dict)  # each one's seat
    closed: int = 0  # when
    lapsed: bool = False  # it closed for being idle, so its files and its secrets are kept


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
        self.links = SeatLinks(library.shelf)
        self.sent_orders = SentOrders(library.shelf)
        self._appeal: Appeal | None = None
        self._done: set[tuple[int, str]] = set()  # with no umpire: each move, and a seat
        self._seating_queue = asyncio.Lock()
        self._records = Database(library.shelf, SEATING)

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
        live = cls(code, library, Table(library, await library.open(seating.game)), seating)
        await live.sent_orders.load()
        return live

    def seat_of(self, phone: str) -> str | None:
        """One whose player has left the game is left watching."""
        seat = self.seating.phones.get(phone)
        return seat if seat in (None, UMPIRE_SEAT, *seats_in(self.table.game)) else WATCHING

    @property
    def taken(self) -> frozenset[str]:
        return frozenset(self.seating.phones.values()) - {WATCHING}

    @property
    def seats(self) -> dict[str, str]:
        """Names, by seat."""
        return {UMPIRE_SEAT: "Umpire", **seats_in(self.table.game)}

    def phones_at(self, seat: str) -> list[str]:
        return [phone for phone, held in self.seating.phones.items() if held == seat]

    def keeps(self, phone: str) -> bool:
        """Whether it manages the seats. With no umpire, it does so from a player's seat."""
        return phone == self.seating.keeper or self.seat_of(phone) == UMPIRE_SEAT

    def may_know_all(self, phone: str) -> bool:
        """One who gives up a war's umpiring gives up every way to its secrets."""
        return self.seat_of(phone) == UMPIRE_SEAT or (self.keeps(phone) and not self.table.game.war)

    @property
    def done(self) -> frozenset[str]:
        """The seats that have said that they have no more orders for this move."""
        war = self.table.game.war
        return frozenset(seat for move, seat in self._done if war and move == war.move)

    def set_done(self, seat: str, move: int, is_done: bool) -> None:
        others = {each for each in self._done if each[0] == move and each[1] != seat}
        if (done := others | {(move, seat)} if is_done else others) != self._done:
            self._done = done
            self.table.tell_watchers()

    def has_lost_seat(self, phone: str) -> bool:
        """To a new battle with other players. In a war, one who is out of it watches the rest."""
        return not self.table.game.war and self.seating.phones.get(phone) != self.seat_of(phone)

    def is_seated(self, phone: str) -> bool:
        return self.keeps(phone) or self.seat_of(phone) not in (None, WATCHING)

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
        if self.is_seated(phone):
            self.table.tell_watchers()

    async def sit(self, phone: str, seat: str) -> None:
        async with self._seating_now():
            offered = self.seats if self.may_know_all(phone) else seats_in(self.table.game)
            if seat not in (WATCHING, *offered) or (
                seat in self.taken and seat != self.seat_of(phone)
            ):
                raise ImpossibleError(Why.SEAT_TAKEN)
            self._check_move(phone, seat)
            await self._seat(phone, seat)

    async def give_up_umpiring(self, phone: str, seat: str) -> None:
        """The umpire's phones take a nation, the app takes the empty ones, and the dice judge."""
        async with self._seating_now():
            war = self.table.game.the_war
            if self.seat_of(phone) != UMPIRE_SEAT:
                raise self._umpires_only()
            if self.seating.closed:
                raise ImpossibleError(Why.TABLE_CLOSED)
            if seat in self.taken or seat not in seats_in(self.table.game):
                raise ImpossibleError(Why.SEAT_TAKEN)
            if war.queue or war.on_the_floor or waiting_rivals(war):
                raise ImpossibleError(Why.JUDGE_THEM_FIRST)
            empty = tuple(n.id for n in playable(war) if n.id not in (seat, *self.taken))
            await self._record(HandToApp((seat,), False), HandToApp(empty), SetUmpire(False))
            moved = dict.fromkeys(self.phones_at(UMPIRE_SEAT), seat)
            await self.links.revoke(self.seats)
            await self._store(
                replace(self.seating, keeper=phone, phones=self.seating.phones | moved)
            )

    async def _record(self, *commands: Command) -> None:
        """What a change of seats means for the game. It is no player's to undo."""
        for command in commands:
            await self.table.send(command, Hearing(), Warrant(UMPIRE_SEAT))

    async def invite(self, phone: str, seat: str) -> str:
        """The token of a link to the phone's own seat, or to any if it may know their secrets."""
        async with self._seating_now():
            if seat not in self.seats or not (
                self.may_know_all(phone) or seat == self.seat_of(phone)
            ):
                raise self._umpires_only()
            return await self.links.issue(seat)

    async def accept(self, phone: str, token: str) -> None:
        """Spends a link, unless the phone is refused or already has that seat."""
        async with self._seating_now():
            seat = await self.links.seat_for(token)
            if seat is None or seat not in self.seats:
                raise ImpossibleError(Why.LINK_SPENT)
            if seat == self.seat_of(phone):
                return
            if seat != UMPIRE_SEAT:
                self._check_move(phone, seat)
            if sum(each in self.connected for each in self.phones_at(seat)) >= MOST_AT_A_SEAT:
                raise ImpossibleError(Why.SEAT_TAKEN)
            if seat == UMPIRE_SEAT:  # they come home with the umpire's copy, from any phone
                shelf = self.library.shelf
                armies = await read_armies_kept(shelf, corner_of(self.seating.keeper))
                with suppress(NonsenseError):
                    await keep_armies(shelf, armies, folder=corner_of(phone))
            await self.links.spend(token)
            await self._seat(phone, seat)

    def _check_move(self, phone: str, seat: str) -> None:
        game, was = self.table.game, self.seat_of(phone)
        if game.war and was == UMPIRE_SEAT != seat:
            raise ImpossibleError(Why.WAR_NEEDS_UMPIRE)
        # Or one phone could look at each free nation's aims in turn.
        if game.war and was in seats_in(game) and seat != was:
            raise self._umpires_only()

    async def _seat(self, phone: str, seat: str) -> None:
        """Past the limits, those that came first and are away are forgotten."""
        leads = seat == UMPIRE_SEAT or self.phones_at(UMPIRE_SEAT) == [phone]
        keeper, phones = (
            phone if leads else self.seating.keeper,
            self.seating.phones | {phone: seat},
        )
        away = [each for each in phones if each not in (phone, keeper, *self.connected)]
        idle = [each for each in away if self.seat_of(each) == WATCHING]
        forgotten = idle[: max(0, len(phones) - MOST_REMEMBERED)]
        if seat != WATCHING:
            mates = [each for each in phones if phones[each] == seat]
            spare = [each for each in mates if each in away]
            forgotten += spare[: max(0, len(mates) - MOST_AT_A_SEAT)]
        kept = {each: held for each, held in phones.items() if each not in forgotten}
        # A link must not outlast its maker's place at the seat.
        if (was := self.seating.phones.get(phone, WATCHING)) not in (seat, WATCHING):
            await self.links.revoke([was])
        war = self.table.game.war
        if war and seat in war.app_plays and not self.seating.closed:
            await self._record(HandToApp((seat,), False))
        await self._store(replace(self.seating, keeper=keeper, phones=kept))
        for each in forgotten:
            keys = await self.library.shelf.keys(f"{corner_of(each)}/")
            await self.library.shelf.write(dict.fromkeys(keys), {})

    async def free(self, keeper: str, seat: str) -> None:
        """Every phone leaves it but the one that asks."""
        async with self._as_keeper(keeper):
            phones = {
                phone: held
                for phone, held in self.seating.phones.items()
                if held != seat or phone == keeper
            }
            await self.links.revoke([seat])
            await self._store(replace(self.seating, keeper=keeper, phones=phones))

    async def hand_over(self, keeper: str, phone: str) -> None:
        """The two change seats, each with the phones that share its seat. A watcher comes alone."""
        async with self._as_keeper(keeper):
            if not self.may_know_all(keeper):
                raise self._umpires_only()
            if (theirs := self.seating.phones.get(phone)) is None:
                raise ImpossibleError(Why.SEAT_TAKEN)
            coming = [phone] if theirs == WATCHING else self.phones_at(theirs)
            swapped = dict.fromkeys(self.phones_at(UMPIRE_SEAT), theirs)
            swapped |= dict.fromkeys(coming, UMPIRE_SEAT)
            await self.links.revoke(self.seats)
            await self._store(
                replace(self.seating, keeper=phone, phones=self.seating.phones | swapped)
            )

    async def close(self, keeper: str) -> None:
        async with self._as_keeper(keeper):
            await self._store(replace(self.seating, closed=int(time.time())))

    async def catch_up(self) -> None:
        """With what another process has done to the seating."""
        async with self._seating_now():
            pass

    @asynccontextmanager
    async def _seating_now(self) -> AsyncIterator[None]:
        """What is stored inside is refused if another process has written since this reading."""
        async with self._seating_queue:
            self._records.storage.forget("seats")
            seating = decode(await self._records.record("seats"), Seating)
            if seating != self.seating:
                self.seating = seating
                self.table.tell_watchers()
            yield

    @asynccontextmanager
    async def _as_keeper(self, phone: str) -> AsyncIterator[None]:
        async with self._seating_now():
            if not self.keeps(phone):
                raise self._umpires_only()
            yield

    def _umpires_only(self) -> ImpossibleError:
        if self.table.game.war and UMPIRE_SEAT not in self.taken:
            return ImpossibleError(Why.NO_UMPIRE)
        return ImpossibleError(Why.NOT_YOUR_SEAT, seats=(seat_name(self.table.game, UMPIRE_SEAT),))

    async def _store(self, seating: Seating) -> None:
        await self._records.store_record("seats", encode(seating))
        self.seating = seating
        self.table.tell_watchers()
