"""What a player fills a form with: text fields and counters."""

from typing import Any, Literal

import flet as ft

from companion.rules.errors import NonsenseError
from companion.rules.reading import read_count
from companion.ui.kit.actions import Action, do, repeatable
from companion.ui.kit.buttons import Button, draw, glyph, icon_button, on_tap, row, stack
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import CARD, EDGE, FADED, SIGNAL, TINT, TOUCH
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import beside

Keyboard = Literal["words", "lines", "number", "measure"]

_LABEL_LETTER = 6.2  # the usual width of one, once the label has risen
_LABEL_ROOM = ft.Padding(0, 3, 0, 0)
_FIELD_PADDING = ft.Padding(12, 12, 12, 12)
_FIELD_BORDERS = {
    at_fault: ft.OutlineInputBorder(side=side, border_radius=12)
    for at_fault, side in ((False, ft.BorderSide(1, EDGE)), (True, ft.BorderSide(2, SIGNAL)))
}


def text_field(
    form: Form,
    key: str,
    label: str,
    default: str = "",
    *,
    hint: str = "",
    keyboard: Keyboard = "words",
    error: str = "",
    on_enter: Action | None = None,
) -> ft.Control:
    words = form.get(key, default)
    error = form.errors.get(key, error)
    # Boxed with a key, so that a field keeps its focus when something appears above it.
    view = current_view()
    if on_enter:  # a laptop's Enter never reaches the field, and would roll instead
        view.on_enter = on_enter
    fits = len(label) * _LABEL_LETTER * view.facts.text_scale < view.pane_width - 24
    prefilled = bool(words) and key not in form.typed and keyboard != "lines"
    field = _field(form, key, label, fits, words, prefilled, hint, keyboard, error, on_enter)
    return ft.Container(field, key=f"field {key} {id(form)} {form.attempt}", padding=_LABEL_ROOM)


@memoised
def _field(
    form: Form,
    name: str,
    label: str,
    fits: bool,
    words: str,
    prefilled: bool,
    hint: str,
    keyboard: Keyboard,
    error: str,
    on_enter: Action | None,
) -> ft.Control:
    async def changed(event: ft.Event[ft.TextField]) -> None:
        await current_view().run(do(form.type, name, event.data or ""))

    # The keyboard may be ahead of the form. Sending the older text back would eat a letter.
    live: Any = ft.use_ref(None)
    if live.current and name in form.typed:
        words = live.current.value
    # Words that the app filled in are selected at a tap, so that typing replaces them.
    focused, set_focused = ft.use_state(False)
    everything = ft.TextSelection(0, len(words.encode("utf-16-le", "replace")) // 2)
    keyboards = {
        "number": ft.KeyboardType.NUMBER,
        "lines": ft.KeyboardType.MULTILINE,
    }
    live.current = ft.TextField(
        value=words,
        label=label if fits else ft.Text("", semantics_label=label),
        hint_text=hint or None,
        keyboard_type=keyboards.get(keyboard, ft.KeyboardType.TEXT),
        multiline=keyboard == "lines",
        max_lines=5 if keyboard == "lines" else 1,
        capitalization=ft.TextCapitalization.SENTENCES if keyboard == "words" else None,
        autocorrect=False,
        filled=True,
        fill_color=CARD,
        border=_FIELD_BORDERS[bool(error)],
        content_padding=_FIELD_PADDING,
        selection=everything if prefilled and focused else None,
        on_focus=lambda: set_focused(True),
        on_blur=lambda: set_focused(False),
        on_change=changed,
        on_submit=on_tap(on_enter) if on_enter else None,
    )
    # Flutter's own error line lies over the field for a screen reader, so this one is ours.
    fault = ft.Text(error, size=13, color=SIGNAL)
    # A label that wraps would lie over its field, so a long one stands above it.
    above = None if fits else ft.Text(label, size=13, color=FADED, semantics_label="")
    said = ft.Semantics(content=fault, live_region=True) if error else None
    return stack([above, live.current, said], 2)


def level_with_field(button: Button) -> ft.Control:
    return ft.Container(row(button), padding=_LABEL_ROOM)


def counter(
    form: Form, key: str, label: str, default: int, least: int, most: int, *, signed: bool = False
) -> ft.Control:
    """A small number, set with minus and plus. It goes among chips."""
    return _counter(
        form, key, label, counted_to(form, key, default, least, most), least, most, signed
    )


def counted_to(form: Form, key: str, default: int, least: int, most: int) -> int:
    return _within(form.get(key, default), least, most)


def _within(value: int, least: int, most: int) -> int:
    return max(least, min(most, value))


@memoised
def _counter(
    form: Form, name: str, label: str, value: int, least: int, most: int, signed: bool
) -> ft.Control:
    scale = max(1, current_view().facts.text_scale * 0.8)

    def step(symbol: Symbol, word: str, by: int) -> ft.Control:
        action = (
            repeatable(_step, form, name, value, by, least, most)
            if least <= value + by <= most
            else None
        )
        stepper = icon_button(symbol, f"{word} {label.lower()}", action, "chip")
        return draw(
            stepper, glyph(symbol, 18, name=stepper.name), width=TOUCH, height=TOUCH * scale
        )

    figure = f"{value:+}" if signed and value else str(value)
    colour = SIGNAL if signed and value else None
    words = "No modifier" if label == "Modifier" and not value else f"{label} {figure}"
    shown = ft.Text(
        spans=[ft.TextSpan(words)], size=14, color=colour, text_align=ft.TextAlign.CENTER
    )
    reading = ft.Semantics(content=shown, label=f"{label}: {figure}", exclude_semantics=True)
    steps = [step(Symbol.MINUS, "Lower", -1), reading, step(Symbol.PLUS, "Raise", 1)]
    reading.expand = reading.expand_loose = True
    pill = ft.Container(bgcolor=TINT, border_radius=20, left=0, right=0, top=6, bottom=6)
    return ft.Stack([pill, ft.Row(steps, spacing=0, tight=True)])


def _step(form: Form, key: str, drawn: int, by: int, least: int, most: int) -> None:
    """From the form's value and not the screen's, which a fast second tap would find stale."""
    value = _within(form.shown(key, drawn), least, most)
    form.set(key, _within(value + by, least, most))


def count_field(
    form: Form, key: str, label: str, default: int, most: int, least: int = 1
) -> tuple[ft.Control, int | None]:
    """A number that can be typed or stepped, and its value, which is None while it is at fault."""
    try:
        value, fault = read_count(form.get(key, str(default)), label, most, least), ""
    except NonsenseError as error:
        value, fault = None, str(error)
    steps = (
        icon_button(
            symbol,
            f"{word} {label.lower()}",
            repeatable(_step_text, form, key, label, by, least, most),
        )
        for symbol, word, by in ((Symbol.MINUS, "Lower", -1), (Symbol.PLUS, "Raise", 1))
    )
    return beside(
        text_field(form, key, label, str(default), keyboard="number", error=fault), *steps
    ), value


def _step_text(form: Form, key: str, label: str, by: int, least: int, most: int) -> None:
    try:
        value = read_count(form.text(key), label, 10**9, 0) + by
    except NonsenseError:
        value = least
    form.set(key, str(_within(value, least, most)))
