"""Shows what a form would do if it were sent now."""

from collections.abc import Callable

import flet as ft

from companion.games.core.flow import Command, preview
from companion.games.state.game import Game
from companion.rules.errors import NonsenseError
from companion.ui.kit.buttons import stack
from companion.ui.kit.form import FieldError
from companion.ui.kit.theme import INK, SIGNAL
from companion.ui.kit.widgets import Part, card, note, notes
from companion.words.distances import Measure
from companion.words.log.lines import lines_told
from companion.words.refusals import explained, refusal_words

LONG = 400  # characters, beyond which it scrolls so as to leave its keys in view


def preview_of(
    game: Game, measure: Measure, make: Callable[[], Command | None], lead: str = "Preview"
) -> Part:
    try:
        order = make()
        outlook = preview(game, order) if order else None
    except FieldError as error:
        # A field that is still empty is no fault yet, and one that was sent says so itself.
        unsaid = error.form.text(error.key).strip() and error.key not in error.form.errors
        return note(explained(error.fault), SIGNAL) if unsaid else None
    except NonsenseError as error:
        return note(explained(error), SIGNAL)
    if outlook is None:
        return None
    lines = "\n".join(lines_told(outlook[0], measure)) or "Nothing would change."
    said = [note(f"{lead}: {lines}", INK), notes(map(refusal_words, outlook[1]))]
    if len(lines) < LONG:
        return card(*said)
    return ft.Container(stack([card(*said)], scroll=ft.ScrollMode.ALWAYS), height=160)
