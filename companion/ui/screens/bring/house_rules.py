"""Passing house rules to another phone."""

from companion.games.effects.sharing import AdoptRules, shared_rules
from companion.reading.house_rules import RulesRead, read_rules, write_rules
from companion.rules.errors import NonsenseError
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import text_field
from companion.ui.kit.widgets import Part, Screen, card, heading, note, notes
from companion.ui.parts.exports import ways_to_send
from companion.ui.parts.pasting import reading_of
from companion.ui.parts.previews import preview_of
from companion.words.grammar import counted
from companion.words.refusals import explained

MOST_UNREAD = 20  # lines shown


def _unread(read: RulesRead) -> Part:
    lines = [f"Not read: {line[:200]}" for line in read.unread[:MOST_UNREAD]]
    if more := len(read.unread[MOST_UNREAD:]):
        lines.append(f"Not read: {counted(more, 'more line')}.")
    return notes(filter(None, [read.doubt, *lines]))


def share(app: App) -> Screen:
    form, ours = app.form(), write_rules(shared_rules(app.game))
    pasted, fault = form.get("pasted", "").strip(), ""
    try:
        read = reading_of(app, read_rules, form.text("pasted")) if pasted else None
    except NonsenseError as error:
        read, fault = None, explained(error)
    adopt = AdoptRules(read.rules) if read else None

    return Screen(
        [
            text_field(
                form, "pasted", "Paste another phone's rules", keyboard="lines", error=fault
            ),
            _unread(read) if read else None,
            preview_of(app.game, app.settings.unit, lambda: adopt)
            or note("They replace this game's rules for everyone. You see a preview first."),
            heading("This game's rules"),
            card(note(ours)),
            grid(ways_to_send(app, ours, "it to the other players"), 2),
            note(
                "Effects on one player or unit, or for one turn, stay on this phone. Those for"
                " this battle last until the other phone's battle ends."
            ),
        ],
        [
            row(
                Button(
                    "Adopt them",
                    do(app.sender.submit, lambda: adopt) if adopt else None,
                    look="primary",
                )
            )
        ],
        title="Share house rules",
    )
