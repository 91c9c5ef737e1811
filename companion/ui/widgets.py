"""Text, cards, fields and counters."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal

import flet as ft
from flet.components.hooks.use_ref import MutableRef

from companion.rules.errors import NonsenseError
from companion.rules.reading import read_count
from companion.ui.actions import Action, again, do
from companion.ui.buttons import Button, cell, icon_button, line, on_tap, row, stack
from companion.ui.form import Form
from companion.ui.steady import steady
from companion.ui.symbols import Symbol
from companion.ui.theme import CARD, EDGE, FADED, GAP, RULE, SIGNAL, SLAB

Part = ft.Control | None
Keyboard = Literal["words", "lines", "number", "measure"]

_PADDING = ft.Padding(12, 10, 12, 12)
_LABEL_LETTER = 6.2  # the usual width of one, once the label has risen
_LABEL_ROOM = ft.Padding(0, 4, 0, 0)
_FIELD_PADDING = ft.Padding(12, 12, 12, 12)
_FIELD_BORDERS = {
    at_fault: ft.OutlineInputBorder(side=side, border_radius=6)
    for at_fault, side in ((False, ft.BorderSide(1, EDGE)), (True, ft.BorderSide(2, SIGNAL)))
}
_EDGES = {False: ft.Border.all(1, RULE), True: ft.Border.all(2, SIGNAL)}


@dataclass(frozen=True, eq=False)
class Screen:
    """`body` scrolls, and `dock` stays under the thumb. One with a title has a Back button."""

    body: list[Part]
    dock: list[Part] = field(default_factory=list)
    title: str = ""
    # The end of the body, or after a dock that scrolls.
    aids: list[Part] = field(default_factory=list)
    dock_has_field: bool = False
    # Kept out of the scrolling, so that a map can pan.
    top: list[Part] = field(default_factory=list)


def text(words: str, colour: str | None = None) -> Part:
    return _text(words, 15, colour) if words else None


def note(words: str, colour: str = FADED) -> Part:
    return _text(words, 13, colour) if words else None


def notes(lines: Iterable[str], colour: str = SIGNAL) -> Part:
    return note("\n".join(lines), colour)


@steady
def _text(words: str, size: float, colour: str | None) -> ft.Control:
    return ft.Text(words, size=size, color=colour)


@steady
def heading(words: str, size: float = 17, colour: str | None = None) -> ft.Control:
    level = 1 if size > 20 else 2
    above = ft.Margin(0, 6 * (level - 1), 0, 0)
    title = ft.Text(words, size=size, font_family=SLAB, color=colour, margin=above)
    return ft.Semantics(content=title, header=True, heading_level=level)


def card(*parts: Part, marked: bool = False) -> ft.Control:
    return ft.Container(
        stack(parts), padding=_PADDING, bgcolor=CARD, border=_EDGES[marked], border_radius=6
    )


def beside(control: ft.Control, *buttons: Button) -> ft.Control:
    """Something that takes the room, with buttons to its right."""
    squares = [cell(button) for button in buttons]
    for square in squares:
        assert isinstance(square, ft.LayoutControl)
        square.height, square.margin = 48, ft.Margin(0, 4, 0, 0)
    top = ft.CrossAxisAlignment.START
    return ft.Row(
        [ft.Container(control, expand=True), *squares], spacing=GAP, vertical_alignment=top
    )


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
    app = ft.context.page.data
    fits = len(label) * _LABEL_LETTER * app.facts.text_scale < app.pane_width - 24
    field = _field(form, key, label, fits, words, hint, keyboard, error, on_enter)
    return ft.Container(field, key=f"field {key}", padding=_LABEL_ROOM)


@steady
def _field(
    form: Form,
    name: str,
    label: str,
    fits: bool,
    words: str,
    hint: str,
    keyboard: Keyboard,
    error: str,
    on_enter: Action | None,
) -> ft.Control:
    async def changed(event: ft.Event[ft.TextField]) -> None:
        await ft.context.page.data.run(do(form.type, name, event.data or ""))

    # The keyboard may be ahead of the form. Sending the older text back would eat a letter.
    live: MutableRef[ft.TextField | None] = ft.use_ref(None)
    if live.current and name in form.typed:
        words = live.current.value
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
    """A small number, set with minus and plus."""
    return _counter(
        form, key, label, counted_to(form, key, default, least, most), least, most, signed
    )


def counted_to(form: Form, key: str, default: int, least: int, most: int) -> int:
    return max(least, min(most, form.get(key, default)))


@steady
def _counter(
    form: Form, name: str, label: str, value: int, least: int, most: int, signed: bool
) -> ft.Control:
    def step(symbol: Symbol, word: str, by: int) -> ft.Control:
        action = (
            again(_step, form, name, value, by, least, most)
            if least <= value + by <= most
            else None
        )
        return cell(icon_button(symbol, f"{word} {label.lower()}", action))

    figure = f"{value:+}" if signed and value else str(value)
    colour = SIGNAL if signed and value else None
    shown = ft.Text(
        spans=[
            ft.TextSpan(figure, ft.TextStyle(font_family=SLAB, size=18, color=colour, height=1.1)),
            ft.TextSpan(f"\n{label}", ft.TextStyle(size=12, color=FADED)),
        ],
        text_align=ft.TextAlign.CENTER,
    )
    reading = ft.Semantics(content=shown, label=f"{label}: {figure}", exclude_semantics=True)
    middle = ft.Container(reading, alignment=ft.Alignment.CENTER, expand=True)
    return line([step(Symbol.MINUS, "Lower", -1), middle, step(Symbol.PLUS, "Raise", 1)], spacing=0)


def _step(form: Form, key: str, default: int, by: int, least: int, most: int) -> None:
    """From the form's value and not the screen's, which a fast second tap would find stale."""
    form.set(key, max(least, min(most, counted_to(form, key, default, least, most) + by)))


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
            symbol, f"{word} {label.lower()}", again(_step_text, form, key, by, least, most)
        )
        for symbol, word, by in ((Symbol.MINUS, "Lower", -1), (Symbol.PLUS, "Raise", 1))
    )
    return beside(
        text_field(form, key, label, str(default), keyboard="number", error=fault), *steps
    ), value


def _step_text(form: Form, key: str, by: int, least: int, most: int) -> None:
    typed = form.text(key).strip()
    value = int(typed) + by if typed.isdecimal() and len(typed) < 9 else least
    form.set(key, str(max(least, min(most, value))))


def halves(*parts: ft.Control, shares: tuple[int, ...] = ()) -> ft.Control:
    """Side by side where there is room, and else one above the other."""
    app = ft.context.page.data
    if app.pane_width < 290 * app.facts.text_scale:
        return stack(parts)
    cells = [
        ft.Container(part, expand=share)
        for part, share in zip(parts, shares or [1] * len(parts), strict=True)
    ]
    return ft.Row(list(cells), spacing=2 * GAP, vertical_alignment=ft.CrossAxisAlignment.START)
