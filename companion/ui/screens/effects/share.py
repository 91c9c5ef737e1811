"""Passing house rules to another phone, or to a new game."""

from companion.games.flow import Command
from companion.games.sharing import AdoptRules, read_rules, shared_changes, write_rules
from companion.rules.errors import NonsenseError
from companion.rules.wording import counted
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, row, switch
from companion.ui.fields import text_field
from companion.ui.form import Form
from companion.ui.screens.previews import preview_of
from companion.ui.widgets import Part, Screen, card, heading, note


def rules_to_keep(app: App, form: Form) -> tuple[Part, list[Command]]:
    """The choice on a new game's form, and what to play first in that game."""
    changes = shared_changes(app.game, for_good=True)
    if not changes:
        return None, []
    # Quick play's were set on purpose. Another game's were mostly won there, by argument.
    keep = form.get("keep rules", app.game.kind == "quick")
    label = f"Keep {counted(len(changes), 'house rule')} from {app.game.name}"
    choice = row(switch(label, keep, do(form.set, "keep rules", not keep)))
    return choice, [AdoptRules(changes)] if keep else []


def share(app: App) -> Screen:
    form, ours = app.form(), write_rules(app.game)
    pasted, fault = form.get("pasted", "").strip(), ""

    def make() -> Command:
        return AdoptRules(form.read("pasted", read_rules))

    try:
        if pasted:
            make()
    except NonsenseError as error:
        fault = str(error)

    def copy() -> None:
        app.device("copy", ours)
        app.say("Paste it to the other players.")

    ways = [
        Button("Copy", do(copy)),
        *[Button("Share", do(app.device, "share", "", "text/plain", ours))] * app.facts.can_share,
    ]
    return Screen(
        [
            text_field(
                form, "pasted", "Paste another phone's rules", keyboard="lines", error=fault
            ),
            (None if fault else preview_of(app.game, make))
            or note("They replace this game's rules for everyone. You see a preview first."),
            heading("This game's rules"),
            card(note(ours)),
            grid(ways, 2),
            note(
                "Effects on one player or unit, or for one turn, stay on this phone. Those for"
                " this battle do not lapse on the other, so share again when it ends."
            ),
        ],
        [
            row(
                Button(
                    "Adopt them",
                    do(app.submit, make) if pasted and not fault else None,
                    look="main",
                )
            )
        ],
        title="Share house rules",
    )
