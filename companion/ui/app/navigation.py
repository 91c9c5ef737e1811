"""The screens that the player came through. A browser's history only mirrors this list."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from companion.platform.device import Device
from companion.ui.app import routes

BACK = "back"
LONGEST = 50
# Where a player goes in the middle of something else.
ERRANDS = (routes.DICE(), routes.RANGE(), routes.JUDGE())
_tapped_at: ContextVar[str | None] = ContextVar("tapped at", default=None)


class Navigation:
    def __init__(self, device: Device, paths: Sequence[str], game_id: Callable[[], str]) -> None:
        self.on_leaving: Callable[[], None] = lambda: None
        self._device, self._paths, self._game_id = device, list(paths), game_id
        self._games_left: dict[str, str] = {}  # the game that each path last showed

    @property
    def route(self) -> str:
        return "/" + (self._paths[-1].strip("/") or routes.DICE.pattern)

    @property
    def tab(self) -> str:
        return "/" + self.route.split("/")[1]

    @property
    def can_go_back(self) -> bool:
        return len(self._paths) > 1

    def before(self, pages: str) -> str:
        """Where the player was before the pages whose paths start so."""
        return next(
            (path for path in reversed(self._paths) if not path.startswith(pages)), self.tab
        )

    @contextmanager
    def for_one_tap(self) -> Iterator[None]:
        """However long its work takes, a tap moves the player only from where it found them."""
        token = _tapped_at.set(self.route)
        try:
            yield
        finally:
            _tapped_at.reset(token)

    @property
    def has_moved_on(self) -> bool:
        return _tapped_at.get() not in (None, self.route)

    def go(self, path: str) -> None:
        if self.has_moved_on:
            return None
        if self.route == routes.REAL_DICE():  # its question is dropped, so Back must not return
            return self.leave_for(path)
        self._leave()
        if path != self._paths[-1]:
            self._paths = [*self._paths[1 - LONGEST :], path]
            self._device("navigate", self._paths, 1)
        return None

    def open_tab(self, tab: str) -> None:
        """At the page of it that was left only for errands, if there is one."""
        left = next((path for path in reversed(self._paths) if not path.startswith(ERRANDS)), "")
        same_game = self._games_left.get(left) == self._game_id()
        if same_game and left != self.route and left.startswith(f"{tab}/"):
            self.leave_for(left)
        else:
            self.go(tab)

    def leave_for(self, path: str) -> None:
        """Go on so that Back does not come here again, as when a form has been sent."""
        if self.has_moved_on:
            return
        answered = self.route == routes.REAL_DICE()
        self._leave()
        if path == BACK:
            parent = routes.DICE() if self.route == self.tab else self.tab
            path = self._paths[-2] if self.can_go_back else parent
        if path != self._paths[-1]:
            *earlier, _ = self._paths
            steps = earlier[::-1].index(path) + 1 if path in earlier else 0
            self._paths = self._paths[:-steps] if steps else [*earlier, path]
            self._device("navigate", self._paths, -steps)
        if answered and _tapped_at.get():  # the tap goes on from the screen that asked for dice
            _tapped_at.set(self.route)

    def arrive(self, paths: Sequence[str], *, typed: bool = False) -> None:
        """By the browser's own Back or Forward, or by an address that was typed."""
        self._leave()
        self._paths = [*self._paths[1 - LONGEST :], *paths] if typed else list(paths)
        if typed:
            self._device("navigate", self._paths, 0)

    def _leave(self) -> None:
        self._games_left[self.route] = self._game_id()
        self.on_leaving()
