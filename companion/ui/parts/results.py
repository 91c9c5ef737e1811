"""A game's results in the dice tray."""

import math
from dataclasses import replace

from companion.games.state.game import Game
from companion.games.state.results import Area, Result
from companion.ui.app.app import App
from companion.ui.kit.tray import Handful, Landed, Mark, empty_tray, tray
from companion.ui.kit.widgets import Part, Screen
from companion.words.gist import earlier_moves, gist
from companion.words.grammar import joined
from companion.words.results import roll_words

MARKS: dict[Area, Mark] = {"fight": "hit", "save": "save", "argument": "won", "proposal": "won"}
LOWEST_STAGE = 150


def landed(app: App, result: Result) -> Landed:
    measure = app.settings.unit
    words, short = roll_words(result.roll, result.before, measure), gist(result.roll, measure)
    unsaved = app.table.unsaved and result.number > app.table.journal.game.shown
    marks = [
        result.by and words.signed(result.by),
        "Real dice" if words.real else "",
        "Not saved" if unsaved else "",
        f"No.\N{NO-BREAK SPACE}{result.number}",
    ]
    return Landed(
        words.headline,
        joined(" · ", words.detail, *marks),
        tuple(Handful(*row) for row in words.rows),
        MARKS.get(result.area, "none"),
        short and (short.figure, short.words),
        short.about if short else "",
        joined(
            "\n",
            *words.notes,
            earlier_moves(result.earlier) if short and result.area == "move" else "",
        ),
        result.number,
    )


def strip(app: App, result: Result | None, abreast: int = 4) -> Part:
    """The tray at its lowest, for a screen that needs its room for other things."""
    return (
        tray(landed(app, result), app.view.pane_width, 0, app.view.facts.text_scale, abreast)
        if result
        else None
    )


def around_tray(
    app: App, screen: Screen, result: Result | None, invitation: tuple[str, str], needs: float
) -> Screen:
    """The tray takes whatever height the rest of the screen, which `needs` so much, leaves."""
    view, scale = app.view, app.view.facts.text_scale
    height = view.room - 14 if view.two_panes else view.room - needs
    if height < LOWEST_STAGE:
        low = strip(app, result, 27 if needs == math.inf else 4) or empty_tray(
            *invitation, fills=False
        )
        return replace(screen, body=[low, *screen.body])
    if result is None:
        return replace(screen, stage=empty_tray(*invitation, fills=True))
    return replace(screen, stage=tray(landed(app, result), view.stage_width, height * scale, scale))


def height_of(*parts: Part) -> float:
    """A generous guess, for those that only house rules bring."""
    return 84 * sum(part is not None for part in parts)


def last_result(game: Game) -> Result | None:
    shown = [*game.results, *filter(None, [game.battle_result])]
    return max(shown, key=lambda result: result.number, default=None)
