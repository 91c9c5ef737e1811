"""Passing house rules to a new game."""

from companion.games.core.flow import Command
from companion.games.effects.sharing import AdoptRules, shared_rules
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part
from companion.words.grammar import counted


def rules_to_keep(app: App, form: Form) -> tuple[Part, list[Command]]:
    """The choice on a new game's form, and what to play first in that game."""
    rules = shared_rules(app.game, for_good=True)
    if not rules:
        return None, []
    # Quick play's were set on purpose. Another game's were mostly won there, by argument.
    keep = form.get("keep rules", app.game.kind == "quick")
    label = f"Keep {counted(len(rules), 'house rule')} from {app.game.name}"
    choice = chips(chip(label, keep, do(form.set, "keep rules", not keep)))
    return choice, [AdoptRules(rules)] if keep else []
