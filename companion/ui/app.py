"""The running app: it turns taps into commands, and outcomes and refusals into notices."""

import asyncio
import inspect
import time
import traceback
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any

from companion.games.flow import Command, Table
from companion.games.state import Game
from companion.rules.dice import DiceNeededError, Question, RealDice, SecretDice
from companion.rules.errors import IllegalError, NonsenseError
from companion.store.entries import Entry
from companion.store.errors import RefusedError, StoreError
from companion.store.library import Library
from companion.store.settings import Settings
from companion.ui.actions import Action, again, do
from companion.ui.attempts import LOOSE_ARGUMENT, fill_with_case, undone_argument
from companion.ui.device import Device, Facts
from companion.ui.drafts import Drafts
from companion.ui.form import FieldError, Form
from companion.ui.readings import Readings
from companion.ui.trail import Trail

BACK = "back"
REAL_DICE = "/real-dice"


@dataclass(frozen=True)
class Notice:
    text: str
    is_warning: bool = False
    offer: str = ""
    action: Action | None = None
    made_for: object = None  # the forms and the game as they stood, if it lapses with them


@dataclass(frozen=True)
class Attempt:
    """A command on its way, perhaps held up by a rule or waiting for real dice."""

    command: Command
    then: str = ""  # a route, or BACK
    after: Action | None = None
    quiet: bool = False  # the screen shows what happened, so no notice is needed
    allowed: bool = False
    answers: tuple[int, ...] = ()
    asked_in: Game | None = None  # as the game stood when the dice were asked for


class App:
    def __init__(self, library: Library, device: Device, facts: Facts, route: str) -> None:
        self.library, self.device, self.facts = library, device, facts
        self.trail = Trail(device, route)
        self.readings = Readings(library, self.later)
        self.drafts = Drafts(library.shelf)
        self.notice: Notice | None = None
        self.asking: tuple[Question, Attempt] | None = None
        self.width, self.height, self.dark = 390.0, 844.0, False
        self.pane_width, self.two_panes = 370.0, False
        self.visits = 0  # a new one draws the screen anew, with no field in focus
        self.redraw: Callable[[], None] = lambda: None
        self.is_double_tap: Callable[[float], bool] = lambda since: self._doubled and since < 1
        self.take_file: Callable[[bytes | None], Action] | None = None  # None: it was too big
        self._doubled = False
        self._last_tap = 0.0
        self._busy: list[Action] = []
        self._games_left: dict[str, str] = {}  # the game that each route last showed
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def game(self) -> Game:
        return self.library.game

    @property
    def settings(self) -> Settings:
        return self.library.settings

    def form(self, name: str = "", attempt: str | None = None) -> Form:
        """By default the form of this route. It lasts until it is sent or its attempt is over."""
        return self.drafts.form(self.library.journal.id, name or self.trail.route, attempt)

    async def tap(self, action: Action) -> None:
        now = time.monotonic()
        if not action.repeats and (
            action in self._busy or self.is_double_tap(now - self._last_tap)
        ):
            return
        self._last_tap = now
        self._busy.append(action)
        try:
            await self.run(action)
        finally:
            self._busy.remove(action)

    async def run(self, action: Action) -> None:
        """Whatever goes wrong, the player is told and the screen is drawn again."""
        try:
            if inspect.isawaitable(result := action()):
                await result
        except FieldError as error:
            error.form.errors[error.key] = str(error)
        except RefusedError as error:
            self.warn(
                f"Not saved. {error} Your game stands as it was, and the Dice tab still rolls.",
                "Back up",
                do(self.go, "/backup"),
            )
        except (NonsenseError, StoreError) as error:
            self.warn(str(error))
        except Exception as error:
            traceback.print_exc()
            self.warn(
                f"Something went wrong ({error!r:.80}). Your game stands as it was last saved."
            )
        if self.library.warnings:
            self.warn(" ".join(self.library.warnings), "See games", do(self.go, "/games"))
            self.library.warnings.clear()
        if self.notice and self.notice.made_for not in (None, self._as_things_stand()):
            self.notice = None
        if self.drafts.need_storing:
            self._spawn(self.drafts.store())
        self.redraw()

    def later(self, action: Action) -> None:
        self._spawn(self.run(action))

    def go(self, route: str) -> None:
        if self.trail.route == REAL_DICE:  # its question is dropped, so Back must not return to it
            self.leave_for(route)
        else:
            self._leave_screen()
            self.trail.go(route)

    def open_tab(self, tab: str) -> None:
        page = self.trail.page_left_in(tab)
        if self._games_left.get(page) == self.library.journal.id:
            self.leave_for(page)
        else:
            self.go(f"/{tab}")

    def leave_for(self, route: str) -> None:
        self._leave_screen()
        if route == BACK:
            self.trail.back()
        else:
            self.trail.leave_for(route)

    def say(self, text: str, offer: str = "", action: Action | None = None) -> None:
        self.notice = Notice(text, False, offer, action) if text else None

    def warn(self, text: str, offer: str = "", action: Action | None = None) -> None:
        self.notice = Notice(text, True, offer, action)

    async def send(self, command: Command, then: str = "", after: Action | None = None) -> None:
        """Play a command. Once it is stored, do `after` and leave for `then`."""
        await self._attempt(Attempt(command, then, after))

    async def send_quietly(
        self, command: Command, then: str = "", after: Action | None = None
    ) -> None:
        await self._attempt(Attempt(command, then, after, quiet=True))

    async def submit(self, make: Callable[[], Command], then: str = BACK) -> None:
        """Play the command that this screen's form makes, and be done with the form."""
        await self.send(make(), then, do(self.form().clear))

    async def answer(self, answer: int) -> None:
        if self.asking:
            attempt = self.asking[1]
            self.asking = None
            if attempt.asked_in == self.game:
                await self._attempt(replace(attempt, answers=(*attempt.answers, answer)))
            else:
                self.leave_for(BACK)
                self.warn("The game has changed since those dice were asked for. Roll again.")

    async def undo(self) -> None:
        if self.asking:
            self.leave_for(BACK)
            self.say("The roll is cancelled.")
        elif entry := await self.library.undo():
            self._stored()
            self._give_words_back(entry)
            self.say(f"Undone: {entry.text}", "Redo", do(self.redo))

    async def redo(self) -> None:
        if entry := await self.library.redo():
            self._stored()
            more = self.library.journal.can_redo
            self.say(f"Redone: {entry.text}", "Redo" * more, again(self.redo) if more else None)

    async def set(self, **changes: Any) -> None:
        await self.library.set(lambda settings: replace(settings, **changes))

    def hear(self, news: dict[str, Any]) -> None:
        """News from the device."""
        if "double_tap" in news:
            self._doubled = news["double_tap"]
        elif "route" in news:
            self._leave_screen()
            self.trail.arrive(news["route"])
            self.redraw()
        elif "file" in news:
            if self.take_file:
                self.later(self.take_file(news["file"]))
        elif "stale" in news:
            self.readings.refresh()
            self.later(do(self.library.refresh))
        elif (facts := self.facts.with_news(news)) != self.facts:
            self.facts = facts
            self.redraw()

    async def _attempt(self, attempt: Attempt) -> None:
        dice = RealDice(attempt.answers) if self.settings.real_dice else SecretDice()
        shown, as_asked = self.game.shown, self._as_things_stand()
        try:
            outcome = await self.library.send(attempt.command, Table(dice, attempt.allowed))
        except DiceNeededError as need:
            self.go(REAL_DICE)
            self.form().clear()
            self.asking = need.question, replace(attempt, asked_in=self.game)
            return
        except IllegalError as rule:
            allow = do(self._allow, attempt, as_asked)
            self.notice = Notice(str(rule), True, "Allow anyway", allow, as_asked)
            return
        finally:
            if not self.asking and self.trail.route == REAL_DICE:
                self.trail.back()
        if attempt.after:
            attempt.after()
        if attempt.then:
            self.leave_for(attempt.then)
        # A roll is shown as a result. Anything else is confirmed in words.
        rolled = self.game.shown > shown
        self.say("" if attempt.quiet or (rolled and not attempt.then) else outcome.text)
        if not outcome.events:
            self.say("Nothing has changed.")
        if rolled and self.facts.keyboard:  # which would hide the result
            self.visits += 1
        if rolled and self.settings.vibrate:
            self.device("vibrate")
        self._stored()

    async def _allow(self, attempt: Attempt, as_asked: object) -> None:
        if as_asked == self._as_things_stand():
            await self._attempt(replace(attempt, allowed=True))
        else:
            self.warn("That has changed since the objection. Try it again as it now stands.")

    def _as_things_stand(self) -> object:
        return self.drafts.edits, self.game

    def _give_words_back(self, entry: Entry) -> None:
        if found := undone_argument(entry, self.game):
            (name, attempt), case, prompt = found
            form = self.form(name, attempt)
            if not form.draft():
                fill_with_case(form, case, prompt)
                # The Judge tab has one form for every argument, so there they do not stay.
                form.lent = name == LOOSE_ARGUMENT

    def _stored(self) -> None:
        self.drafts.take_back_lent()
        self.device("stored")
        self._spawn(self._tidy())

    async def _tidy(self) -> None:
        await asyncio.sleep(0.05)  # the result is drawn first
        await self.library.tidy()

    def _leave_screen(self) -> None:
        self._games_left[self.trail.route] = self.library.journal.id
        self.notice = self.asking = None
        self.readings.clear()

    def _spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
