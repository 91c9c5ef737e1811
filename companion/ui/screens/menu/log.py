"""The log: every command of the current game, newest first, a page at a time."""

import time
from functools import partial

import flet as ft

from companion.store.entries import Entry
from companion.ui.actions import again, do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, row
from companion.ui.steady import steady
from companion.ui.theme import FADED
from companion.ui.widgets import Screen, note

PAGE = 25
_STRUCK = ft.TextStyle(decoration=ft.TextDecoration.LINE_THROUGH, color=FADED)
_TIME = ft.TextStyle(size=12, color=FADED)


def log(app: App) -> Screen:
    journal = app.library.journal
    form = app.form(attempt=str(journal.length))  # a new entry leads back to the newest page
    page = form.get("page", 0)
    found = app.readings.get("log", partial(app.library.log, page * PAGE, PAGE + 1), key=page) or []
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
            *(_line(entry, stands) for entry, stands in found[:PAGE]),
            grid(paging, 2) if page or len(found) > PAGE else None,
        ],
        [row(Button("Redo", again(app.redo) if journal.can_redo else None))],
        title="Log",
        news=page,
    )


@steady
def _line(entry: Entry, stands: bool) -> ft.Control:
    when = time.strftime("%d %b %H:%M", time.localtime(entry.at))
    words = ft.TextSpan(entry.text, None if stands else _STRUCK)
    return ft.Text(
        spans=[ft.TextSpan(f"{when}{'' if stands else ' · Undone'}\n", _TIME), words], size=14
    )
