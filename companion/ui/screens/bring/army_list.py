"""Paste a list: what was understood of each line, before anything changes."""

from dataclasses import replace

from companion.games.battle.lifecycle import COLOURS
from companion.games.state.battle import MOST_PLAYERS
from companion.games.state.rosters import Roster
from companion.reading.armies.drafts import Brackets
from companion.reading.armies.lists import read_armies
from companion.rules.rulebook import Rulebook
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.choices import one_of
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, caption
from companion.ui.parts.mending import editor, unmended
from companion.ui.parts.pasting import pasted
from companion.ui.parts.rosters import keep, seat
from companion.ui.screens.bring.army_rows import army_rows

EXAMPLE = (
    "For example:\nBulgaria - 8 x infantry, 2 x cavalry and 1 x machine gun\n\nFrench\n"
    "  6 x Line Infantry (muskets)\n  9ème Hussards (240 men)\n\nOr paste a table from a spreadsheet."
)
BRACKETS: dict[Brackets, str] = {"stands": "Stands", "men": "Men", "points": "Points"}


def army_reading(
    app: App, form: Form, book: Rulebook, default: str = ""
) -> tuple[list[Part], tuple[Roster, ...]]:
    chosen = form.pick("brackets", [None, *BRACKETS], None)
    parts, read = pasted(
        app,
        form,
        "The list",
        EXAMPLE,
        lambda words: read_armies(words, book, chosen),
        default,
        chosen,
    )
    if read is None:
        return parts, ()
    if read.brackets:
        parts += [
            caption("Bare numbers in brackets are"),
            one_of(form, "brackets", BRACKETS, read.brackets, "Brackets hold"),
        ]
    rows, shown, rosters = army_rows(form, read, book, dark=app.view.dark)
    total = "" if any(roster.units for roster in rosters) else "No unit was found."
    parts += editor(form, total, shown, rows, {"unit": "A unit", "side": "A side"})
    return parts, () if unmended(shown) else rosters


def paste_a_list(app: App) -> Screen:
    form = app.form()
    parts, rosters = army_reading(app, form, app.game.rules().book)
    named = [replace(roster, name=roster.name or "My army") for roster in rosters]
    keys = [
        Button("Keep in My armies", do(keep, app, *named) if rosters else None),
        Button(
            "Use it" if len(rosters) < 2 else "Use them",
            do(_use, app, form, rosters) if rosters else None,
            look="primary",
        ),
    ]
    return Screen(parts, [grid(keys, 2)], title="Paste a list")


def _use(app: App, pasting: Form, rosters: tuple[Roster, ...]) -> None:
    """Several sides make the whole battle. One takes the first seat that has no army."""
    form = app.form(routes.NEW_BATTLE())
    free = (n for n in range(1, MOST_PLAYERS + 1) if not form.shown(f"army {n}", ()))
    first = 1 if rosters[1:] else next(free, MOST_PLAYERS)
    form.set("players", max(form.shown("players", 2), first + len(rosters) - 1))
    if rosters[1:]:  # or a list's Blue could not be the first player
        form.fill(**{f"name {n}": r.name or COLOURS[n - 1] for n, r in enumerate(rosters, start=1)})
    for number, roster in enumerate(rosters, start=first):
        seat(form, number, roster)
    pasting.clear()
    app.nav.leave_for(routes.NEW_BATTLE())
