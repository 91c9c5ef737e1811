"""Movement: one tap per troop type."""

from companion.games.loose.rolls import MOST_MOVES, MoveTroops
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import counter
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.widgets import Screen, halves, notes
from companion.ui.parts.rolling import modes, modifier, result_card, roll_options, rolling_for
from companion.ui.screens.dice.modes import DICE_MODES
from companion.words.effects import amendment_lines


def move(app: App) -> Screen:
    form = app.form("move")
    by, choice = rolling_for(app)
    rules, plus, each = app.game.rules(by), modifier(form), form.get("each", 1)
    troops = rules.book.troops

    def roll(*names: str) -> Action:
        return repeatable(app.sender.send, MoveTroops(names, each, plus, by), after=do(form.clear))

    bonus = rules.bonus("movement") + plus
    buttons = (
        Button(t.name, roll(t.name), t.formula(bonus), symbol=troop_symbol(t.name)) for t in troops
    )
    every = Button(
        "All six" if len(troops) == 6 else "All types", roll(*(troop.name for troop in troops))
    )
    hint = "Tap a troop type to roll its move. Nothing needs setting up."
    return Screen(
        [
            modes(app, "Move", DICE_MODES),
            result_card(app, app.game.latest("move"), "Who moves?", hint),
            choice,
            notes(amendment_lines(rules.bearing_on("movement"))),
        ],
        [
            grid(buttons, 2),
            halves(counter(form, "each", "Units", 1, 1, MOST_MOVES), row(every), shares=(4, 3)),
            roll_options(app, form),
        ],
    )
