"""Holding a proposal for its rivals, and settling them."""

from companion.games.war.rivals import SettleRivals, waiting_rivals
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, row, stack
from companion.ui.kit.choices import chips, option
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, card, note, text
from companion.words.grammar import listed

RIVAL = "rival"


def rival_chip(app: App, form: Form, *, offered: bool) -> Part:
    """While rivals wait, the next proposal is taken for one of them."""
    waiting = bool(waiting_rivals(app.game.the_war))
    chip = option(form, RIVAL, "It has rivals", waiting)
    if not is_rival(form):
        return chips(chip) if offered or waiting else None
    return stack([chips(chip), note("Only one of them can happen, once all are judged.")], 0)


def is_rival(form: Form) -> bool:
    return form.shown(RIVAL, False)


def rivals_waiting(app: App) -> Part:
    war = app.game.the_war
    if not (waiting := waiting_rivals(war)):
        return None
    names = listed(held.rival.name for held in waiting)
    words = f"Rival proposals that have succeeded: {names}. Judge any others, then settle them."
    how = "they roll off on 2D6" if waiting[1:] else "with no roll, as only one has succeeded"
    settle = do(app.sender.send, SettleRivals(war.move), routes.WAR())
    return card(text(words), row(Button("Settle the rivals", settle, how)), marked=True)
