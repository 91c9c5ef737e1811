"""Movement: one tap per troop type."""

import math

from companion.games.loose.rolls import MOST_MOVES, MoveTroops
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips
from companion.ui.kit.fields import counter
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.widgets import Screen, beside, halves, notes, text
from companion.ui.parts.results import around_tray, height_of
from companion.ui.parts.rolling import modes, modifier, roll_form, roll_options, rolling_for
from companion.ui.screens.dice.modes import DICE_MODES
from companion.words.effects import amendment_lines


def move(app: App) -> Screen:
    form = roll_form(app, "move")
    by, choice = rolling_for(app)
    rules, plus, each = app.game.rules(by), modifier(form), form.get("each", 1)
    troops = rules.book.troops

    def roll(*names: str) -> Action:
        return repeatable(app.sender.send, MoveTroops(names, each, plus, by), after=do(form.clear))

    bonus = rules.bonus("movement") + plus
    buttons = (
        Button(t.name, roll(t.name), t.formula(bonus), symbol=troop_symbol(t.name)) for t in troops
    )
    every = Button("All six" if len(troops) == 6 else "All types", roll(*(t.name for t in troops)))
    units = chips(counter(form, "each", "Units", 1, 1, MOST_MOVES))
    newcomer = app.view.first_visit and not app.game.shown
    lesson = beside(
        text("New to matrix games?"), link("How to play", do(app.nav.go, routes.HOW_TO_PLAY()))
    )
    extras = [
        lesson if newcomer else None,
        choice,
        notes(amendment_lines(rules.bearing_on("movement"))),
    ]
    keys = 126 + 78 * math.ceil(len(troops) / 3)
    dock = [roll_options(app, form), grid(buttons, 3), halves(units, row(every))]
    screen = Screen(extras, dock, top=[modes(app.nav.go, "Move", DICE_MODES)], pins_dock=keys + 200)
    invitation = "Who moves?", "Tap a troop type to roll its move. Nothing needs setting up."
    return around_tray(
        app, screen, app.game.latest("move"), invitation, keys + 56 + height_of(*extras)
    )
