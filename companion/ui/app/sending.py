"""Sends one player's commands to the table, and tells the player what came of them."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Protocol

from companion.games.core.flow import Command, Hearing, Outcome
from companion.games.refusals import IllegalError
from companion.games.state.game import Game
from companion.games.war.short_handed import AppPlayed
from companion.platform.device import Device
from companion.rules.dice import DiceNeededError, Question, RealDice, SecretDice
from companion.store.errors import DamagedError, StaleError
from companion.store.format.entries import Entry
from companion.table.live.guest import Guest
from companion.table.live.live_table import Appeal
from companion.table.person import Person
from companion.table.table import Table
from companion.ui.app import routes
from companion.ui.app.attempts import give_words_back
from companion.ui.app.drafts import Drafts
from companion.ui.app.navigation import BACK, Navigation
from companion.ui.app.notices import Notice, Notices
from companion.ui.app.taps import Taps
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.form import Form
from companion.ui.kit.view import View
from companion.words.grammar import sentence
from companion.words.log.lines import tell
from companion.words.refusals import explained

ANSWERS = {
    True: "{Who} has allowed it.",
    False: "{Who} has refused it.",
    None: "Play went on before {who} answered. Ask again if you still need to.",
}


@dataclass(frozen=True)
class Attempt:
    """A command on its way, perhaps held up by a rule or waiting for real dice."""

    command: Command
    then: str = ""  # a path, or BACK
    after: Action | None = None
    quiet: bool = False  # the screen shows what happened, so no notice is needed
    allowed: bool = False
    answers: tuple[int, ...] = ()
    asked_in: Game | None = None  # as the game stood when the dice were asked for
    edited_in: Game | None = None


class Submit(Protocol):
    def __call__(
        self, make: Callable[[], Command], then: str = BACK, after: Action | None = None
    ) -> Awaitable[None]: ...


class Sender:
    def __init__(
        self,
        home: Person,
        device: Device,
        nav: Navigation,
        notices: Notices,
        taps: Taps,
        drafts: Drafts,
        view: View,
    ) -> None:
        self.asking: tuple[Question, Attempt] | None = None
        self._home, self._device, self._nav, self._notices = home, device, nav, notices
        self._taps, self._drafts, self._view = taps, drafts, view
        self._appeal: tuple[Appeal, Attempt] | None = None

    def is_permitted(self, action: Action) -> bool:
        """Only so that a key looks as it will act. The table itself refuses."""
        return all(self._home.may(part) for part in action.args if isinstance(part, Command))

    async def send(self, command: Command, then: str = "", after: Action | None = None) -> None:
        """Play a command. Once it is stored, do `after` and leave for `then`."""
        await self._attempt(Attempt(command, then, after))

    async def send_quietly(
        self, command: Command, then: str = "", after: Action | None = None
    ) -> None:
        await self._attempt(Attempt(command, then, after, quiet=True))

    @property
    def submit(self) -> Submit:
        """Plays the command that this screen's form makes, and is done with the form.

        It is taken as its key is drawn, and so knows the game that the form showed.
        """
        shown = self._home.table.game if self._home.role.is_live else None

        async def submit(
            make: Callable[[], Command], then: str = BACK, after: Action | None = None
        ) -> None:
            form = self._form()

            def done() -> None:
                form.clear()
                if after:
                    after()

            edited_in = shown if form.is_editing else None
            await self._attempt(Attempt(make(), then, do(done), edited_in=edited_in))

        return submit

    async def answer(self, answer: int) -> None:
        if self.asking is None:
            return
        attempt, self.asking = self.asking[1], None
        asked_in = attempt.asked_in or self._home.game
        # At a live table others act meanwhile. The command names its moment, so the rules are enough.
        if asked_in == self._home.game or (
            self._home.role.is_live and _sets_the_roll(asked_in) == _sets_the_roll(self._home.game)
        ):
            await self._attempt(replace(attempt, answers=(*attempt.answers, answer)))
        else:
            self._nav.leave_for(BACK)
            self._notices.warn("The game has changed since those dice were asked for. Roll again.")

    async def undo(self, seen: int = 0) -> None:
        if self.asking:
            self._nav.leave_for(BACK)
            self._notices.say("The roll is cancelled.")
        elif entry := await self._home.undo(seen):
            self._stored()
            give_words_back(self._form, entry, self._home.game)
            line = await self._named(entry)
            self._notices.say(f"Undone: {line}", "Redo" * self._home.can_redo, do(self.redo))

    async def redo(self) -> None:
        if entry := await self._home.redo():
            self._stored()
            line = f"Redone: {await self._named(entry)}"
            if self._home.can_redo:
                self._notices.say(line, "Redo", repeatable(self.redo))
            else:
                self._notices.say(line)

    async def _named(self, entry: Entry) -> str:
        """The others' move runs to pages, so it goes by its heading. The log has the rest."""
        played = next((e for e in entry.decoded() if isinstance(e, AppPlayed)), None)
        return (
            sentence(tell(played, self._home.game)) if played else await self._home.line_of(entry)
        )

    def hear_the_umpire(self) -> None:
        if (
            self._appeal
            and isinstance(self._home, Guest)
            and self._home.live.appeal is not self._appeal[0]
        ):
            (appeal, attempt), self._appeal = self._appeal, None
            if appeal.allowed and attempt.after:
                attempt.after()
            who = self._home.whom_to_ask
            self._notices.say(ANSWERS[appeal.allowed].format(who=who, Who=who.capitalize()))

    async def _attempt(self, attempt: Attempt) -> None:
        dice = RealDice(attempt.answers) if self._home.settings.real_dice else SecretDice()
        hearing = Hearing(dice, attempt.allowed, edited_in=attempt.edited_in)
        try:
            outcome = await self._home.send(attempt.command, hearing)
        except DiceNeededError as need:
            if self._nav.has_moved_on:
                again = do(self._attempt, attempt)
                self._notices.say("Your roll is waiting for real dice.", "Enter them", again)
                return
            self._nav.go(routes.REAL_DICE())
            self._form().clear()
            self.asking = need.question, replace(attempt, asked_in=self._home.game)
            return
        except IllegalError as rules:
            self._offer_to_allow(attempt, rules)
            return
        except (StaleError, DamagedError):
            await self._home.refresh()  # the game may have gone altogether
            raise
        finally:
            if not self.asking and self._nav.route == routes.REAL_DICE():
                notice = self._notices.current
                self._nav.leave_for(BACK)
                self._notices.current = notice
        if attempt.after:
            attempt.after()
        if attempt.then:
            self._nav.leave_for(attempt.then)
        self._confirm(attempt, outcome)
        self._stored()

    def _offer_to_allow(self, attempt: Attempt, rules: IllegalError) -> None:
        as_asked = self._drafts.edits, self._home.game

        def holds() -> bool:
            return as_asked == (self._drafts.edits, self._home.game)

        async def allow() -> None:
            if holds():
                await self._attempt(replace(attempt, allowed=True))
            else:
                self._notices.warn(
                    "That has changed since the objection. Try it again as it now stands."
                )

        def ask(guest: Guest) -> None:
            self._appeal = guest.appeal(attempt.command, rules.objections), attempt
            self._notices.say(f"{guest.whom_to_ask.capitalize()} has been asked.")

        if isinstance(self._home, Guest) and not self._home.may_allow:
            self._notices.current = Notice(
                explained(rules), True, f"Ask {self._home.whom_to_ask}", do(ask, self._home), holds
            )
            return
        self._notices.current = Notice(explained(rules), True, "Allow anyway", do(allow), holds)

    def _confirm(self, attempt: Attempt, outcome: Outcome) -> None:
        """A roll is shown as a result. Anything else is confirmed in words."""
        if not outcome.events:
            return self._notices.say("Nothing has changed.")
        rolled = outcome.game.shown > outcome.before[0].shown
        in_view = attempt.quiet or (rolled and not attempt.then)
        if rolled and self._view.facts.keyboard:  # which would hide the result
            self._view.visits += 1
        if rolled and self._home.settings.vibrate:
            self._device("vibrate")
        return self._notices.say("" if in_view else self._home.told(outcome))

    def _form(self, name: str = "", attempt: str | None = None) -> Form:
        return self._drafts.form(self._home.table.id, name or self._nav.route, attempt)

    def _stored(self) -> None:
        self._drafts.take_back_lent()
        self._device("stored")
        self._taps.spawn(self._tidy(self._home.table))

    async def _tidy(self, table: Table) -> None:
        await asyncio.sleep(0.05)  # the result is drawn first
        await table.tidy()


def _sets_the_roll(game: Game) -> object:
    """A late vote may ask for other dice than those that were thrown."""
    return game.effects, game.war and game.war.floor and game.war.floor.finding
