"""Saves, from a volley or from a number of hits."""

import math
from functools import partial

import flet as ft

from companion.games.loose.rolls import MOST_HITS, RollSaves
from companion.rules.amendments import Target
from companion.ui.app.app import App
from companion.ui.app.attempts import this_volley
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button
from companion.ui.kit.fields import count_field, level_with_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Screen, halves, notes
from companion.ui.parts.results import around_tray
from companion.ui.parts.rolling import (
    battle_waits,
    grade_keys,
    modes,
    modifier,
    roll_form,
    roll_options,
    rolling_for,
)
from companion.ui.parts.wizards import expected_losses, save_wizard
from companion.ui.screens.dice.modes import DICE_MODES
from companion.words.effects import amendment_lines
from companion.words.grammar import counted


def save(app: App) -> Screen:
    form, game = roll_form(app, "save", this_volley(app.game)), app.game
    by, choice = rolling_for(app, saves=True)
    field, hits = count_field(
        form, "hits", "Hits", game.volley.hits or 1, game.volley.hits or MOST_HITS
    )
    rules = game.rules(by)
    wizard, suggested = save_wizard(
        app.nav.go, form, partial(expected_losses, rules, hits or 0, modifier(form))
    )
    unargued = level_with_field(Button("Unargued", _save(app, form, by, hits, "")))
    screen = Screen(
        [
            battle_waits(app, for_saves=True),
            halves(field, unargued, shares=(5, 3)),
            choice,
            *wizard,
            notes(amendment_lines(rules.bearing_on("saves"))),
        ],
        [roll_options(app, form), save_keys(app, form, by, hits, suggested)],
        top=[modes(app.nav.go, "Save", DICE_MODES)],
    )
    invitation = "Who is saved?", "Set the hits, then tap the judge's grade."
    result = game.latest("save")
    if game.volley.hits and result is not game.latest("save", "fight"):
        result, invitation = (
            None,
            (f"{counted(game.volley.hits, 'hit')} to save", "Lower the number to grade only some."),
        )
    return around_tray(app, screen, result, invitation, math.inf)


def save_keys(
    app: App, form: Form, by: Target, hits: int | None, suggested: str = ""
) -> ft.Control:
    rules = app.game.rules(by)
    return grade_keys(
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
