"""Shows what a form would do if it were sent now."""

from collections.abc import Callable

import flet as ft

from companion.games.core.flow import Command, Hearing, preview, unfold
from companion.games.state.game import Game
from companion.games.state.orders import Consequence
from companion.games.war.consequences import carried_out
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
    game: Game,
    measure: Measure,
    make: Callable[[], Command | None],
    lead: str = "Preview",
    nation: str = "",
    consequences: Callable[[], tuple[Consequence, ...]] = tuple,
) -> Part:
    """A proposal's `consequences` follow its order, and are won by `nation`."""
    try:
        order, more = make(), consequences()
        outlook = preview(game, order) if order and not more else None
        if more:
            hearing = Hearing(allows_anyway=True)
            events = carried_out(game, hearing, nation, order, more)
            outlook = unfold(game, events), hearing.objections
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
