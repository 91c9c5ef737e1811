"""The effects in force, and those that have been."""

from companion.games.effects import Repeal, at_work, idleness
from companion.games.history import rule_history
from companion.games.state import Game
from companion.rules.amendments import Amendment, Effect
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, icon_button
from companion.ui.distances import measured
from companion.ui.symbols import Symbol
from companion.ui.theme import INK
from companion.ui.widgets import Part, Screen, beside, card, heading, note, text


def effect_line(app: App, effect: Effect) -> str:
    amendment = at_work(app.game, effect) or Amendment(effect)
    line = f"{amendment}, {idleness(app.game, effect) or effect.lasts}"
    return measured(line, app.settings.unit) if effect.change.kind in ("range", "weapon") else line


def effect_lines(app: App) -> list[str]:
    return [effect_line(app, effect) for effect in app.game.effects]


def in_force(app: App) -> Screen:
    game = app.game
    effects = (
        beside(
            card(text(effect_line(app, e))),
            icon_button(Symbol.CROSS, f"Repeal {e}", do(app.send, Repeal(e.id))),
        )
        for e in game.effects
    )
    hint = (
        "The cross repeals one."
        if game.effects
        else "None yet. Win an argument, or set a house rule."
    )
    buttons = [
        Button("Set a house rule", do(app.go, "/battle/effect/house"), look="main"),
        Button("Share or paste", do(app.go, "/rules/share")),
        Button("Past changes", do(app.go, "/rules/history")),
    ]
    return Screen([note(hint), *effects], [grid(buttons, 3)], title="Effects in force")


def history(app: App) -> Screen:
    return Screen(history_parts(app.game), title="How the rules have changed")


def history_parts(game: Game) -> list[Part]:
    parts: list[Part] = [
        card(heading(when, 15), note("\n".join(lines), INK))
        for when, lines in rule_history(game).items()
    ]
    return parts or [note("The rules are still as printed.")]
