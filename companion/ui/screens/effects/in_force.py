"""The effects in force, and those that have been."""

from companion.games.effects import Repeal, idleness
from companion.games.history import rule_history
from companion.games.state import Game
from companion.rules.amendments import Amendment, Effect
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, icon_button
from companion.ui.symbols import Symbol
from companion.ui.theme import INK
from companion.ui.widgets import Part, Screen, beside, card, heading, note, text


def effect_line(game: Game, effect: Effect) -> str:
    at_work = (a for a in game.rules(effect.target).amendments if a.effect.id == effect.id)
    if amendment := next(at_work, None):
        return f"{amendment}, {effect.duration}"
    return f"{Amendment(effect)}, {idleness(game, effect)}"


def effect_lines(game: Game) -> list[str]:
    return [effect_line(game, effect) for effect in game.effects]


def in_force(app: App) -> Screen:
    game = app.game
    effects = (
        beside(
            card(text(effect_line(game, e))),
            icon_button(Symbol.CROSS, f"Repeal {e.change}", do(app.send, Repeal(e.id))),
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
