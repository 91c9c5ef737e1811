"""One phone's place at a live table. It reaches that game, and its own drafts and settings, and no more."""

from contextlib import suppress
from dataclasses import replace

from companion.games.battle.arguments import GradeArgument
from companion.games.battle.combat import SaveHits
from companion.games.core.flow import Command, Hearing, Outcome
from companion.games.effects.morale import GradeMorale
from companion.games.refusals import ImpossibleError, Refusal, Why
from companion.games.war.cards import PickCard
from companion.games.war.moves import EndMove
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose
from companion.store.errors import RefusedError
from companion.store.format.entries import Entry
from companion.store.library import Library
from companion.store.pictures import PICTURES
from companion.store.settings import APP, read_settings
from companion.store.shelves.shelf import Texts
from companion.table.backups import backup_text
from companion.table.live.invitation import Invitation
from companion.table.live.live_table import Appeal, LiveTable, corner_of
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, check_right, players_part, seat_name
from companion.table.person import Person, Role
from companion.table.table import Warrant


class PhoneShelf:
    """A phone's corner of the table's shelf. Until it has a seat, it leaves nothing there."""

    def __init__(self, live: LiveTable, phone: str) -> None:
        self._live, self._phone = live, phone

    def _key(self, key: str) -> str:
        folder, _, name = key.partition("/")
        if folder not in (APP, PICTURES):
            raise RefusedError("A live table has one game.")
        return f"{corner_of(self._phone)}/{name}" if folder == APP else key

    async def keys(self, prefix: str = "") -> list[str]:
        return []

    async def read(self, key: str) -> str | None:
        return await self._live.library.shelf.read(self._key(key))

    async def write(self, texts: Texts, expect: Texts) -> None:
        shelf = self._live.library.shelf
        if self._live.seat_of(self._phone) is None:
            return
        if any(key.startswith(PICTURES) for key in texts) and (
            not self._live.may_know_all(self._phone)
            or len(await shelf.keys(f"{PICTURES}/")) >= MOST_PICTURES
        ):
            raise RefusedError(
                f"Only the umpire can add a picture, and a table holds {MOST_PICTURES}."
            )
        await shelf.write(
            *({self._key(key): text for key, text in each.items()} for each in (texts, expect))
        )


MOST_PICTURES = 10


class Guest(Person):
    def __init__(self, live: LiveTable, phone: str, invitation: Invitation) -> None:
        super().__init__(Library(PhoneShelf(live, phone)))
        self.live, self.phone, self.invitation = live, phone, invitation
        self.sit_at(live.table)
        self._last_step = super().last_step

    @property
    def seat(self) -> str | None:
        return self.live.seat_of(self.phone)

    @property
    def role(self) -> Role:
        seat, taken = self.seat, tuple(self.live.taken)
        war, judges = self.table.game.war, seat == UMPIRE_SEAT
        plays = seat not in (None, WATCHING, UMPIRE_SEAT)
        stands_in = plays and UMPIRE_SEAT not in taken and not war
        by_dice = plays and war is not None and not war.umpired
        return Role(True, seat, judges, judges or stands_in, taken, by_dice)

    @property
    def may_allow(self) -> bool:
        """In a war with no umpire another player must agree, if there is one."""
        return self.role.runs_the_table or self.live.taken == {self.seat}

    @property
    def whom_to_ask(self) -> str:
        return "the umpire" if UMPIRE_SEAT in self.live.taken else "another player"

    def answers(self, appeal: Appeal) -> bool:
        if UMPIRE_SEAT in self.live.taken:
            return self.seat == UMPIRE_SEAT
        return self.seat not in (None, WATCHING, appeal.seat)

    def say_done(self, move: int, is_done: bool) -> None:
        if self.seat and self.role.by_dice and move == self.table.game.the_war.move:
            self.live.set_done(self.seat, move, is_done)

    @property
    def knower(self) -> str:
        return self.seat or WATCHING

    @property
    def can_undo(self) -> bool:
        step = self.table.journal.next_undo(self.seat or WATCHING)
        return step is not None and self._owns_the_last_step(step.by, step.is_aside)

    @property
    def can_redo(self) -> bool:
        return self.table.journal.can_redo and self._owns_the_last_step(self.seat)

    @property
    def last_step(self) -> str:
        """What other phones do, even in this seat, is no step of this one's."""
        return self._last_step

    def _note_step(self) -> None:
        if (last := self.table.journal.last) and last.by == self.seat and not last.is_aside:
            self._last_step = last.id

    def _owns_the_last_step(self, by: str | None, is_aside: bool = False) -> bool:
        is_latest = is_aside or by == self.table.journal.last_by
        return not self.live.seating.closed and (
            self.seat == UMPIRE_SEAT or (self.seat == by and is_latest)
        )

    def may(self, command: Command) -> bool:
        with suppress(ImpossibleError):
            self._check(self.seat, command)
            return True
        return False

    def _check(self, seat: str | None, command: Command) -> None:
        if self.live.seating.closed:
            raise ImpossibleError(Why.TABLE_CLOSED)
        check_right(seat or WATCHING, command, self.table.game, self.live.taken, self.live.done)

    def _try_as_seen(self, seat: str, command: Command) -> None:
        """A command that names a secret is refused just as if there were no such thing."""
        own = players_part(command, game := self.table.game)
        if own and seat != UMPIRE_SEAT and (seen := self.table.seen_by(seat)) is not game:
            list(own.decide(seen, Hearing(allows_anyway=True)))

    async def send(self, command: Command, hearing: Hearing) -> Outcome:
        seat = self.seat or WATCHING

        def check() -> None:
            command.check_timely(self.table.seen_by(seat))  # a late tap hears why it is late
            self._check(self.seat if self.seat == seat else None, command)
            if hearing.allows_anyway and not self.may_allow:
                raise self._not_allowed()
            self._try_as_seen(seat, command)

        name = seat_name(self.table.game, seat)
        if isinstance(command, SaveHits | GradeArgument | GradeMorale):
            command = replace(command, judge=name)
        elif isinstance(command, PickCard):
            command = replace(command, seated=tuple(self.live.taken))
        hearing = replace(hearing, roller=name)
        is_long = players_part(command, self.table.game) is not command
        outcome = await self.table.send(command, hearing, Warrant(seat, check, is_long))
        if isinstance(command, Propose | EndMove):  # one who orders again was not done
            self.say_done(self.table.game.the_war.move, False)
        if outcome.events:
            self._note_step()
        if isinstance(command, QueueOrders) and outcome.events:
            await self.live.sent_orders.note(seat, command)
        return outcome

    def _not_allowed(self) -> ImpossibleError:
        if UMPIRE_SEAT in self.live.taken:
            return ImpossibleError(Why.UMPIRE_ALLOWS)
        return ImpossibleError(Why.ANOTHER_ALLOWS)

    def appeal(self, command: Command, objections: tuple[Refusal, ...]) -> Appeal:
        self._check(self.seat, command)
        appeal = Appeal(self.seat or WATCHING, command, objections, self.table.journal.length)
        self.live.hear_appeal(appeal)
        return appeal

    async def grant(self, appeal: Appeal) -> Outcome:
        """It is played as the player's own, with the host's dice."""

        def check() -> None:
            if not self.answers(appeal):
                raise self._not_allowed()
            if appeal is not self.live.appeal:
                raise ImpossibleError(Why.APPEAL_LAPSED)
            self._check(appeal.seat, appeal.command)
            self._try_as_seen(appeal.seat, appeal.command)
            appeal.allowed = True

        hearing = Hearing(allows_anyway=True, roller=seat_name(self.table.game, appeal.seat))
        return await self.table.send(appeal.command, hearing, Warrant(appeal.seat, check))

    async def undo(self, seen: int = 0) -> Entry | None:
        def check() -> None:
            if seen and seen != self.table.journal.length:
                raise ImpossibleError(Why.PLAY_WENT_ON)
            if not self.can_undo:
                raise ImpossibleError(Why.NOT_YOUR_UNDO)

        entry = await self.table.undo(Warrant(self.seat or WATCHING, check))
        self._note_step()
        return entry

    async def redo(self) -> Entry | None:
        def check() -> None:
            if not self.can_redo:
                raise ImpossibleError(Why.PLAY_WENT_ON)

        entry = await self.table.redo(Warrant(self.seat or WATCHING, check))
        self._note_step()
        return entry

    async def copy(self) -> str:
        """The game as a backup."""
        if not (
            self.live.may_know_all(self.phone)
            or (self.seat and self.live.seating.closed and not self.live.seating.lapsed)
        ):
            raise ImpossibleError(Why.SECRETS_STAY)
        return await backup_text(self, [await self.table.read_whole()], with_armies=True)

    async def start(self) -> None:
        self.settings = await read_settings(self.library.shelf)

    async def refresh(self) -> None:
        """The host's table is the game itself, so there is nothing to catch up with."""
