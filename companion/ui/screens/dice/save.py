"""Saves, from a volley or from a number of hits."""

import flet as ft

from companion.games.loose.rolls import MOST_HITS, RollSaves
from companion.rules.amendments import Target
from companion.ui.app.app import App
from companion.ui.app.attempts import this_volley
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button
from companion.ui.kit.fields import count_field, level_with_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Screen, halves, heading, note, notes, text
from companion.ui.parts.rolling import (
    battle_waits,
    grade_buttons,
    modes,
    modifier,
    result_card,
    roll_options,
    rolling_for,
)
from companion.ui.parts.wizards import save_wizard
from companion.ui.screens.dice.modes import DICE_MODES
from companion.words.effects import amendment_lines
from companion.words.grammar import counted


def save(app: App) -> Screen:
    form, game = app.form("save", this_volley(app.game)), app.game
    by, choice = rolling_for(app, saves=True)
    field, hits = count_field(
        form, "hits", "Hits", game.volley.hits or 1, game.volley.hits or MOST_HITS
    )
    wizard, suggested = save_wizard(form)
    waiting = f"{counted(game.volley.hits, 'hit')} from the volley to save. Lower the number to grade only some."
    hint = "Set the hits, then tap the judge's grade. One die is rolled for each."
    return Screen(
        [
            modes(app, "Save", DICE_MODES),
            battle_waits(app, for_saves=True),
            result_card(app, game.latest("save"), "Who is saved?", hint),
            text(waiting if game.volley.hits else ""),
            choice,
            notes(amendment_lines(game.rules(by).bearing_on("saves"))),
        ],
        [
            halves(
                field,
                level_with_field(Button("Unargued", _save(app, form, by, hits, ""))),
                shares=(5, 3),
            ),
            note(f"The wizard suggests {suggested}."),
            save_buttons(app, form, by, hits, suggested),
            roll_options(app, form),
        ],
        aids=[heading("Save wizard"), wizard],
        dock_has_field=True,
    )


def save_buttons(
    app: App, form: Form, by: Target, hits: int | None, suggested: str = ""
) -> ft.Control:
    rules = app.game.rules(by)
    return grade_buttons(
        rules, "saves", modifier(form), lambda grade: _save(app, form, by, hits, grade), suggested
    )


def _save(app: App, form: Form, by: Target, hits: int | None, grade: str) -> Action | None:
    if hits is None:
        return None
    return do(
        app.sender.send,
        RollSaves(app.game.volley, hits, grade, modifier(form), by),
        after=do(form.clear),
    )
