"""A battle on a wide screen: the sides abreast, and beneath them its story so far."""

import math
from collections.abc import Callable
from functools import partial

import flet as ft

from companion.games.state.battle import Battle, Player
from companion.table.table import LogLine
from companion.ui.app.app import App
from companion.ui.kit.buttons import stack
from companion.ui.kit.memo import memoised
from companion.ui.kit.panes import fill
from companion.ui.kit.widgets import Part, caption, card
from companion.words.battle import joining

STORY = 30  # commands; the log has the rest


def battlefield(app: App, battle: Battle, force: Callable[[Player], Part]) -> ft.Control:
    """Two sides at most stand abreast, and any others below them."""
    sides = [[force(p) for p in battle.players if p.side == side] for side in battle.sides]
    columns = (
        stack([part for side in sides[n::2] for part in side], 12, expand=True) for n in (0, 1)
    )
    abreast = ft.Row(list(columns), spacing=12, vertical_alignment=ft.CrossAxisAlignment.START)
    return fill([stack([abreast, _story(app, battle)], 12)], scroll=ft.ScrollMode.HIDDEN)


def zoom_to_fill(battle: Battle, width: float, height: float) -> float:
    """As large as leaves every unit in view, and twenty stands on one line."""
    lines = (
        sum(len(battle.units_of(p.id)) + 1 for p in battle.players if p.side == side)
        for side in battle.sides
    )
    return max(1, min(width / 2 / 325, height / 54 / max(lines) / math.ceil(len(battle.sides) / 2)))


def _story(app: App, battle: Battle) -> Part:
    logged = app.loads.get("story", partial(app.home.log, 0, STORY)) or []
    size = max(15, min(20, app.view.stage_width / 65))
    lines = [_line(words, size) for words in _since_it_began(battle, logged)]
    return card(caption("The story so far, newest first"), *lines) if lines else None


def _since_it_began(battle: Battle, logged: list[LogLine]) -> list[str]:
    lines = [line.text for line in logged if line.stands and line.text]
    first = next((n for n, line in enumerate(lines) if joining(battle) in line), len(lines))
    return lines[: first + 1]


@memoised
def _line(words: str, size: float) -> ft.Control:
    return ft.Text(words, size=size)
