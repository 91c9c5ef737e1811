"""Sends one player's commands to the table, and tells the player what came of them."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from companion.games.core.flow import Command, Hearing, Outcome
from companion.games.refusals import IllegalError
from companion.games.state.game import Game
from companion.rules.dice import DiceNeededError, Question, RealDice, SecretDice
from companion.store.errors import DamagedError, StaleError
from companion.table.live.guest import Guest
from companion.table.live.live_table import Appeal
from companion.table.table import Table
from companion.ui.app import routes
from companion.ui.app.attempts import give_words_back
from companion.ui.app.navigation import BACK
from companion.ui.app.notices import Notice
from companion.ui.kit.actions import Action, do, repeatable
from companion.words.log.lines import told
from companion.words.refusals import explained

if TYPE_CHECKING:
    from companion.ui.app.app import App


ANSWERS = {
    True: "The umpire has allowed it.",
    False: "The umpire has refused it.",
    None: "Play went on before the umpire answered. Ask again if you still need to.",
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


class Sender:
    def __init__(self, app: "App") -> None:
        self.asking: tuple[Question, Attempt] | None = None
        self._app = app
        self._appeal: tuple[Appeal, Attempt] | None = None

    def is_permitted(self, action: Action) -> bool:
        """Only so that a key looks as it will act. The table itself refuses."""
        return all(self._app.home.may(part) for part in action.args if isinstance(part, Command))

    async def send(self, command: Command, then: str = "", after: Action | None = None) -> None:
        """Play a command. Once it is stored, do `after` and leave for `then`."""
        await self._attempt(Attempt(command, then, after))

    async def send_quietly(
        self, command: Command, then: str = "", after: Action | None = None
    ) -> None:
        await self._attempt(Attempt(command, then, after, quiet=True))

    async def submit(self, make: Callable[[], Command], then: str = BACK) -> None:
        """Play the command that this screen's form makes, and be done with the form."""
        await self.send(make(), then, do(self._app.form().clear))

    async def answer(self, answer: int) -> None:
        if self.asking is None:
            return
        app, attempt, self.asking = self._app, self.asking[1], None
        asked_in = attempt.asked_in or app.game
        # At a live table others act meanwhile. The command names its moment, so the rules are enough.
        if asked_in == app.game or (app.guest and asked_in.effects == app.game.effects):
            await self._attempt(replace(attempt, answers=(*attempt.answers, answer)))
        else:
            app.nav.leave_for(BACK)
            app.notices.warn("The game has changed since those dice were asked for. Roll again.")

    async def undo(self, seen: int = 0) -> None:
        app = self._app
        if self.asking:
            app.nav.leave_for(BACK)
            app.notices.say("The roll is cancelled.")
        elif entry := await app.home.undo(seen):
            self._stored()
            give_words_back(app.form, entry, app.game)
            line = await app.table.line_of(entry, app.settings.unit)
            app.notices.say(f"Undone: {line}", "Redo", do(self.redo))

    async def redo(self) -> None:
        app = self._app
        if entry := await app.home.redo():
            self._stored()
            line = f"Redone: {await app.table.line_of(entry, app.settings.unit)}"
            if app.home.can_redo:
                app.notices.say(line, "Redo", repeatable(self.redo))
            else:
                app.notices.say(line)

    def hear_the_umpire(self) -> None:
        app = self._app
        if self._appeal and app.guest and app.guest.live.appeal is not self._appeal[0]:
            (appeal, attempt), self._appeal = self._appeal, None
            if appeal.allowed and attempt.after:
                attempt.after()
            app.notices.say(ANSWERS[appeal.allowed])

    async def _attempt(self, attempt: Attempt) -> None:
        app = self._app
        dice = RealDice(attempt.answers) if app.settings.real_dice else SecretDice()
        try:
            outcome = await app.home.send(attempt.command, Hearing(dice, attempt.allowed))
        except DiceNeededError as need:
            if app.nav.has_moved_on:
                again = do(self._attempt, attempt)
                app.notices.say("Your roll is waiting for real dice.", "Enter them", again)
                return
            app.nav.go(routes.REAL_DICE())
            app.form().clear()
            self.asking = need.question, replace(attempt, asked_in=app.game)
            return
        except IllegalError as rules:
            self._offer_to_allow(attempt, rules)
            return
        except (StaleError, DamagedError):
            await app.home.refresh()  # the game may have gone altogether
            raise
        finally:
            if not self.asking and app.nav.route == routes.REAL_DICE():
                notice = app.notices.current
                app.nav.leave_for(BACK)
                app.notices.current = notice
        if attempt.after:
            attempt.after()
        if attempt.then:
            app.nav.leave_for(attempt.then)
        self._confirm(attempt, outcome)
        self._stored()

    def _offer_to_allow(self, attempt: Attempt, rules: IllegalError) -> None:
        app = self._app
        as_asked = app.drafts.edits, app.game

        def holds() -> bool:
            return as_asked == (app.drafts.edits, app.game)

        async def allow() -> None:
            if holds():
                await self._attempt(replace(attempt, allowed=True))
            else:
                app.notices.warn(
                    "That has changed since the objection. Try it again as it now stands."
                )

        def ask(guest: Guest) -> None:
            self._appeal = guest.appeal(attempt.command, rules.objections), attempt
            app.notices.say("The umpire has been asked.")

        if app.guest and not app.guest.runs_the_table:
            app.notices.current = Notice(
                explained(rules), True, "Ask the umpire", do(ask, app.guest), holds
            )
            return
        app.notices.current = Notice(explained(rules), True, "Allow anyway", do(allow), holds)

    def _confirm(self, attempt: Attempt, outcome: Outcome) -> None:
        """A roll is shown as a result. Anything else is confirmed in words."""
        app = self._app
        if not outcome.events:
            return app.notices.say("Nothing has changed.")
        rolled = outcome.game.shown > outcome.before[0].shown
        in_view = attempt.quiet or (rolled and not attempt.then)
        if rolled and app.view.facts.keyboard:  # which would hide the result
            app.view.visits += 1
        if rolled and app.settings.vibrate:
            app.device("vibrate")
        return app.notices.say("" if in_view else told(outcome, app.settings.unit))

    def _stored(self) -> None:
        self._app.drafts.take_back_lent()
        self._app.device("stored")
        self._app.taps.spawn(self._tidy(self._app.table))

    async def _tidy(self, table: Table) -> None:
        await asyncio.sleep(0.05)  # the result is drawn first
        await table.tidy()
