"""Shows what a form would do if it were sent now."""

from collections.abc import Callable

from companion.games.flow import Command
from companion.games.preview import preview
from companion.games.state import Game
from companion.rules.errors import NonsenseError
from companion.ui.form import FieldError
from companion.ui.theme import SIGNAL
from companion.ui.widgets import Part, card, note, notes, text


def preview_of(game: Game, make: Callable[[], Command | None]) -> Part:
    try:
        order = make()
        outlook = preview(game, order) if order else None
    except FieldError as error:
        # A field that is still empty is no fault yet, and one that was sent says so itself.
        unsaid = error.form.text(error.key).strip() and error.key not in error.form.errors
        return note(str(error), SIGNAL) if unsaid else None
    except NonsenseError as error:
        return note(str(error), SIGNAL)
    return (
        card(text(f"Preview: {outlook.text or 'Nothing would change.'}"), notes(outlook.objections))
        if outlook
        else None
    )
