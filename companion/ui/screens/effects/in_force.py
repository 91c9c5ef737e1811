"""The effects in force, and those that have been."""

from companion.games.effects.amending import Repeal
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Screen, beside, card, note, text
from companion.ui.parts.histories import history_parts
from companion.words.effects import effect_line, effect_words


def in_force(app: App) -> Screen:
    game = app.game
    effects = (
        beside(
            card(text(effect_line(game, e, app.settings.unit))),
            icon_button(
                Symbol.CROSS,
                f"Repeal {effect_words(e, app.settings.unit)}",
                do(app.sender.send, Repeal(e.id)),
            ),
        )
        for e in game.effects
    )
    hint = (
        "The cross repeals one."
        if game.effects
        else "None yet. Win an argument, or set a house rule."
    )
    buttons = [
        Button(
            "Set a house rule", do(app.nav.go, routes.CHOOSE_EFFECT(routes.HOUSE)), look="primary"
        ),
        Button("Share or paste", do(app.nav.go, routes.SHARE_RULES())),
        Button("Past changes", do(app.nav.go, routes.RULE_HISTORY())),
    ]
    return Screen([note(hint), *effects], [grid(buttons, 3)], title="Effects in force")


def history(app: App) -> Screen:
    return Screen(history_parts(app.game, app.settings.unit), title="How the rules have changed")
