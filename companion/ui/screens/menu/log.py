"""The log: every command of the current game, newest first, a page at a time."""

import time
from functools import partial

import flet as ft

from companion.table.table import LogLine
from companion.ui.app.app import App
from companion.ui.kit.actions import do, repeatable
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.memo import memoised
from companion.ui.kit.theme import FADED
from companion.ui.kit.widgets import Screen, note

PAGE = 25
_STRUCK = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH, color=FADED)
_TIME = ft.TextStyle(size=12, color=FADED)


def log(app: App) -> Screen:
    form = app.form(attempt=app.home.last_step)  # a new one leads back to the newest page
    page = form.get("page", 0)
    found = app.loads.get("log", partial(app.home.log, page * PAGE, PAGE + 1), key=page) or []
    paging = [
        Button("Newer", do(form.set, "page", page - 1) if page else None),
        Button("Older", do(form.set, "page", page + 1) if len(found) > PAGE else None),
    ]
    return Screen(
        [
            note(
                "Quick play keeps its recent rolls, and all that you wrote."
                if app.game.kind == "quick"
                else ""
            ),
            *map(_line, found[:PAGE]),
            grid(paging, 2) if page or len(found) > PAGE else None,
        ],
        [row(Button("Redo", repeatable(app.sender.redo) if app.home.can_redo else None))],
        title="Log",
        news=page,
    )


@memoised
def _line(entry: LogLine) -> ft.Control:
    stands = entry.stands
    when = time.strftime("%d %b %H:%M", time.localtime(entry.at))
    words = ft.TextSpan(entry.text, None if stands else _STRUCK)
    return ft.Text(
        spans=[ft.TextSpan(f"{when}{'' if stands else ' · Undone'}\n", _TIME), words], size=14
    )
