"""What a control may know of the screen that it is on."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

import flet as ft

from companion.platform.device import Facts
from companion.ui.kit.actions import Action


@dataclass(eq=False)
class View:
    facts: Facts
    tap: Callable[[Action], Awaitable[None]]
    run: Callable[[Action], Awaitable[None]]  # for what is no tap, such as typing
    redraw: Callable[[], None] = lambda: None
    width: float = 390
    height: float = 844
    dark: bool = False
    pane_width: float = 370
    two_panes: bool = False
    stage_width: float = 370
    room: float = 734  # the height left for the screen, as if text were of the usual size
    primary: list[Action | None] = field(default_factory=list)  # the screen's primary keys
    on_enter: Action | None = None  # what a field on it does with Enter
    is_drafting: bool = False
    permits: Callable[[Action], bool] | None = None  # where not every key is this player's
    has_back: bool = False
    first_visit: bool = False
    arrivals: int = 0  # at a screen
    visits: int = 0  # a new one draws the screen anew, with no field in focus


def current_view() -> View:
    view: View = ft.context.page.data
    return view
