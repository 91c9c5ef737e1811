"""A box for a pasted text or a picked file, and what a reader made of it."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, TypeVar

from companion.rules.errors import NonsenseError
from companion.store.aside import aside
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import link, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.theme import SIGNAL
from companion.ui.kit.widgets import Part, card, note, text
from companion.words.refusals import explained

MOST_SHOWN = 150  # lines at a time
MOST_READ_AT_ONCE = 3_000  # characters; more are read aside
MOST_AT_A_TABLE = 20_000  # characters, since every table shares the host's time
Read = TypeVar("Read")


def pick_text(app: App, take: Callable[[str], Any], what: str = "list", most: int = 0) -> None:
    """`most` is in characters, for what may be longer than a list."""
    from companion.reading.files import bytes_for, text_of_file
    from companion.reading.lines import MOST_CHARACTERS

    most = most or MOST_CHARACTERS

    def taken(content: bytes | None) -> Any:
        app.notices.say("")
        return take(text_of_file(content, what, most))

    app.loads.on_file = lambda content: do(taken, content)
    app.device("pick", bytes_for(most))


def pasted(
    app: App,
    form: Form,
    label: str,
    hint: str,
    reader: Callable[[str], Read],
    default: str = "",
    choices: object = None,
) -> tuple[list[Part], Read | None]:
    """`choices` is whatever the reading depends on besides the words and the game."""
    words, read, fault = form.get("pasted", default), None, ""
    try:
        if app.role.is_live and len(words) > MOST_AT_A_TABLE:
            raise NonsenseError(
                f"At a live table, paste up to {MOST_AT_A_TABLE:,} characters at a time."
            )
        read = reading_of(app, reader, words, choices) if words.strip() else None
    except NonsenseError as error:
        fault = explained(error)
    choose = link("Choose a file", do(pick_text, app, partial(form.set, "pasted")))
    field = text_field(form, "pasted", label, default, keyboard="lines", error=fault)
    return [field, chips(choose), None if words.strip() else note(hint)], read


def reading_of(
    app: App, reader: Callable[[str], Read], words: str, choices: object = None
) -> Read | None:
    """They are read when they change. None until then, so that an earlier reading is never used."""
    asked = words, choices

    def read() -> tuple[object, Read | NonsenseError]:
        try:
            return asked, reader(words)
        except NonsenseError as fault:
            return asked, fault

    if len(words) > MOST_READ_AT_ONCE:
        slowly = partial(aside, "Reading the text", read)
        answered, found = app.loads.get("pasted", slowly, key=asked) or (None, None)
    else:
        answered, found = app.loads.at_once("pasted", read, key=asked)
    if answered != asked:
        return None
    if isinstance(found, NonsenseError):
        raise found.with_traceback(None)
    return found


def paged(
    form: Form, lines: Sequence[Callable[[], Part]], hold: Callable[..., Part] = card
) -> list[Part]:
    shown = form.get("lines shown", MOST_SHOWN)
    more = link(
        f"Show more of the {len(lines):,} lines", do(form.set, "lines shown", shown + MOST_SHOWN)
    )
    return [
        hold(*(line() for line in lines[:shown])) if lines else None,
        chips(more) if lines[shown:] else None,
    ]


def line_read(typed: str, understood: str, doubt: str = "") -> Part:
    return stack([note(typed[:300]), text(understood), note(doubt, SIGNAL)], 0)
