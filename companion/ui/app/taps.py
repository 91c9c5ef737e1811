"""Runs what a tap asks for: once, and with every fault put into words."""

import asyncio
import inspect
import time
import traceback
from collections.abc import Awaitable, Callable

from companion.rules.errors import NonsenseError
from companion.store.aside import SHOWING
from companion.store.errors import RefusedError, StoreError
from companion.ui.app import routes
from companion.ui.app.navigation import Navigation
from companion.ui.app.notices import Notices
from companion.ui.app.working import Working
from companion.ui.kit.actions import Action, do
from companion.ui.kit.form import FieldError
from companion.words.refusals import explained


class Taps:
    def __init__(
        self, notices: Notices, nav: Navigation, working: Working, afterwards: Callable[[], None]
    ) -> None:
        self.at_a_host = False  # whose disk it is, and which rolls no die that it cannot store
        self.doubled = False  # the device saw the finger land twice in one place
        self.is_double_tap: Callable[[float], bool] = lambda since: self.doubled and since < 1
        self._notices, self._nav, self._afterwards = notices, nav, afterwards
        self.running = 0  # actions, each of which will end in a redraw
        self._working = working
        self._last = 0.0
        self._busy: list[Action] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def tap(self, action: Action) -> None:
        now = time.monotonic()
        if not action.repeats and (action in self._busy or self.is_double_tap(now - self._last)):
            return
        self._last = now
        self._busy.append(action)
        try:
            await self.run(action)
        finally:
            self._busy.remove(action)

    async def run(self, action: Action) -> None:
        self.running += 1
        showing = SHOWING.set(self._working.show)
        try:
            with self._nav.for_one_tap():
                if inspect.isawaitable(result := action()):
                    await result
        except FieldError as error:
            error.form.errors[error.key] = explained(error.fault)
        except RefusedError as error:
            self._tell_refused(error)
        except (NonsenseError, StoreError) as error:
            self._notices.warn(explained(error))
        except Exception as error:
            traceback.print_exc()
            fault = f"Something went wrong ({error!r:.80}). Your game stands as it was last saved."
            self._notices.warn(fault)
        finally:
            self.running -= 1
            SHOWING.reset(showing)
        self._afterwards()

    def _tell_refused(self, error: RefusedError) -> None:
        if not self.at_a_host:
            fault = f"Not saved. {error} Your game stands as it was, and the Dice tab still rolls."
            self._notices.warn(fault, "Back up", do(self._nav.go, routes.BACKUP()))
        elif error.by_the_disk:
            self._notices.warn(
                f"Not saved. The host's disk refused: {error.by_the_disk}. The game stands as it "
                "was, and nothing can be played or rolled until that is put right."
            )
        else:
            self._notices.warn(f"Not saved. {error}")

    def later(self, action: Action) -> None:
        self.spawn(self.run(action))

    def spawn(self, work: Awaitable[None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
