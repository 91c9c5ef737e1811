"""One person's screen, put together. The game is not here, but at its table."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.platform.device import Device, Facts
from companion.store.settings import Settings
from companion.table.home import Home
from companion.table.live.guest import Guest
from companion.table.person import Person, Role
from companion.table.table import Table
from companion.ui.app import routes
from companion.ui.app.chair import Chair
from companion.ui.app.drafts import Drafts
from companion.ui.app.folding import Folding
from companion.ui.app.goings_on import Verdicts, moment_at
from companion.ui.app.loads import Loads
from companion.ui.app.navigation import BACK, Navigation
from companion.ui.app.notices import Notices
from companion.ui.app.sending import Sender
from companion.ui.app.taps import Taps
from companion.ui.app.working import Working
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.form import Form
from companion.ui.kit.view import View


class App:
    def __init__(self, home: Person, device: Device, facts: Facts, paths: Sequence[str]) -> None:
        self.home, self.device = home, device
        self.notices = Notices()
        self.nav = Navigation(device, paths, lambda: self.table.id)
        self.working = Working(lambda: self.view.redraw())
        self.taps = Taps(self.notices, self.nav, self.working, self._settle)
        self.view = View(facts, self.taps.tap, self.taps.run)
        # A host puts its own here, so that a table's phones are not all drawn at once.
        self.in_turn: Callable[[Callable[[], None]], None] = lambda draw: draw()
        self.loads = Loads(
            lambda: (self.table.id, self.table.journal.last, home.reader), self.taps.later
        )
        self.drafts = Drafts(home.library.shelf, shared=self.role.is_live)
        self._verdicts = Verdicts(home)
        self._chair = Chair(home, device)
        self.folding = Folding(
            home, lambda: (self.view.arrivals, self.drafts.edits, home.last_step), self._refold
        )
        self.sender = Sender(
            home, device, self.nav, self.notices, self.taps, self.drafts, self.view
        )
        if self.role.is_live:
            self.view.permits = self.sender.is_permitted
            self.taps.at_a_host = True
        if isinstance(home, Home):
            home.on_switch = lambda: device("stored")  # which a big screen in another tab hears
        self.nav.on_leaving = self._leave_screen

    @property
    def table(self) -> Table:
        return self.home.table

    @property
    def game(self) -> Game:
        return self.home.game

    @property
    def settings(self) -> Settings:
        return self.home.settings

    @property
    def role(self) -> Role:
        return self.home.role

    @property
    def own_games(self) -> Home:
        if not isinstance(self.home, Home):
            raise ImpossibleError(Why.AT_A_TABLE)
        return self.home

    @property
    def guest(self) -> Guest | None:
        """For the screens of a live table itself. Any other asks `role`."""
        return self.home if isinstance(self.home, Guest) else None

    def form(self, name: str = "", attempt: str | None = None) -> Form:
        """By default the form of this route. It lasts until it is sent or its attempt is over."""
        return self.drafts.form(self.table.id, name or self.nav.route, attempt)

    async def set(self, **changes: Any) -> None:
        await self.home.set(lambda settings: replace(settings, **changes))

    def hear(self, news: dict[str, Any]) -> None:
        """News from the device."""
        if "double_tap" in news:
            self.taps.doubled = news["double_tap"]
        elif "paths" in news:
            self.nav.arrive(news["paths"], typed=news["typed"])
            self.view.redraw()
        elif "key" in news:
            if action := self._for_key(news["key"]):
                self.taps.spawn(self.taps.tap(action))
        elif "file" in news:
            self.loads.take_file(news["file"])
        elif "stale" in news:
            self.loads.refresh()
            self._chair.show_countdown(again=True)
            follows = self.nav.route == routes.BIG_SCREEN() and not self.role.is_live
            self.taps.later(do(self.own_games.follow if follows else self.home.refresh))
        elif (facts := self.view.facts.with_news(news)) != self.view.facts:
            self.view.facts = facts
            self.view.redraw()

    def follow_table(self) -> None:
        """A change that this screen did not ask for must be drawn too."""
        if not self.taps.running:
            self.in_turn(self._settle)

    def _for_key(self, key: str) -> Action | None:
        if key == "enter in a field" and self.view.is_drafting:
            return self.view.on_enter
        if key in ("enter", "enter in a field"):
            return self.view.on_enter or next(iter(self.view.primary), None)
        if key == "escape" and self.notices.current:
            return repeatable(self.notices.say, "")
        if key == "escape":
            return repeatable(self.nav.leave_for, BACK) if self.view.has_back else None
        return repeatable(self.sender.undo if key == "undo" else self.sender.redo)

    def _settle(self) -> None:
        if warnings := self.home.library.warnings:
            self.notices.warn(" ".join(warnings), "See games", do(self.nav.go, routes.GAMES()))
            warnings.clear()
        self.sender.hear_the_umpire()
        self._follow_the_chair()
        if news := self._verdicts.news():
            self.notices.say(news)
        self.notices.drop_lapsed(moment_at(self.home) if self.role.is_live else None)
        if self.drafts.need_storing:
            self.taps.spawn(self.drafts.store())
        self.view.redraw()

    def _follow_the_chair(self) -> None:
        """Whoever is in the middle of something stays there, and the table bar leads to the floor."""
        self._chair.show_countdown()
        if self._chair.has_given_the_floor():
            is_busy = self.view.facts.keyboard or self.form().typed or self.sender.asking
            if not is_busy and self.nav.route not in (routes.BIG_SCREEN(), routes.FLOOR()):
                self.nav.go(routes.FLOOR())

    def _refold(self) -> None:
        """What was said or read for the other view must not stay."""
        self.notices.current = None
        self.loads.clear()
        self.follow_table()

    def _leave_screen(self) -> None:
        self.folding.leave_screen()
        self.notices.current = self.sender.asking = None
        self.view.arrivals += 1
        self.loads.clear()
