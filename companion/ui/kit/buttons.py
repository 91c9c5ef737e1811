"""Buttons, described as values and laid out in rows."""

from collections.abc import Callable, Coroutine, Iterable, Mapping
from math import ceil
from typing import Any, NamedTuple, TypeVar

import flet as ft

from companion.ui.kit.actions import Action, do
from companion.ui.kit.form import Form
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import FADED, GAP, SYMBOLS, TOUCH, Look, button_style
from companion.ui.kit.view import current_view

Value = TypeVar("Value")

CENTRE = ft.CrossAxisAlignment.CENTER
_MIDDLE = ft.MainAxisAlignment.CENTER


class Button(NamedTuple):
    """With no action it is disabled. `name` is for screen readers, if not label and sub-line."""

    label: str
    action: Action | None
    sub: str = ""
    look: Look = "plain"
    symbol: str = ""
    name: str = ""
    share: int = 1  # of its row's width; 0 is a square

    @property
    def spoken(self) -> str:
        words = self.name or ", ".join(filter(None, (self.label, self.sub)))
        return f"{words}, selected" if self.look in ("chosen", "tab") else words


def icon_button(symbol: Symbol, name: str, action: Action | None, look: Look = "plain") -> Button:
    return Button("", action, look=look, symbol=symbol, name=name, share=0)


def switch(label: str, on: bool, action: Action | None, name: str = "") -> Button:
    """The empty box keeps one that is off from being read as a statement."""
    return choice(label, on, action, name)._replace(symbol=Symbol.TICK if on else Symbol.UNTICKED)


def choice(label: str, chosen: bool, action: Action | None, name: str = "") -> Button:
    """One of several, of which only one can be chosen."""
    return Button(
        label, action, "", "chosen" if chosen else "plain", Symbol.TICK if chosen else "", name
    )


def options(
    form: Form, key: str, labels: Mapping[Value, str], chosen: Value, group: str = ""
) -> list[Button]:
    """One button for each value. `group` starts their names, to tell them from others."""
    return [
        Button(
            label,
            do(form.set, key, value),
            look="chosen" if value == chosen else "plain",
            name=f"{group}: {label}" if group else "",
        )
        for value, label in labels.items()
    ]


def on_tap(action: Action) -> Callable[[], Coroutine[Any, Any, None]]:
    async def tapped() -> None:
        await current_view().tap(action)

    return tapped


def glyph(symbol: str, size: float = 22, colour: str | None = None, name: str = "") -> ft.Text:
    """Symbols keep their size when text is enlarged, so that square buttons stay square."""
    size /= current_view().facts.text_scale
    return ft.Text(str(symbol), font_family=SYMBOLS, size=size, color=colour, semantics_label=name)


def sub_line(words: str, button: Button, align: ft.TextAlign = ft.TextAlign.START) -> ft.Text:
    colour = FADED if button.action and button.look in ("plain", "marked", "quiet") else None
    return ft.Text(
        words, size=12.5, font_family="Roboto", color=colour, text_align=align, semantics_label=""
    )


def draw(button: Button, content: ft.Control | None = None, **layout: Any) -> ft.OutlinedButton:
    plain = button.look == "plain" and button.action
    return ft.OutlinedButton(
        content=content or _face(button),
        style=None if plain else button_style(button.look, enabled=bool(button.action)),
        on_click=on_tap(button.action) if button.action else None,
        disabled=not button.action,
        **layout,
    )


def _face(button: Button) -> ft.Control:
    if not button.label:
        return glyph(button.symbol, 64 if button.share else 22, name=button.spoken)
    face: ft.Control = ft.Text(
        button.label.replace("/", "/\u200b"),
        text_align=ft.TextAlign.CENTER,
        semantics_label=button.spoken,
    )
    if button.sub:
        lines = [face, sub_line(button.sub, button, ft.TextAlign.CENTER)]
        face = ft.Column(lines, spacing=0, tight=True, horizontal_alignment=CENTRE)
    if button.symbol:
        face.expand = face.expand_loose = True
        face = ft.Row(
            [glyph(button.symbol, 28 if button.sub else 18), face], spacing=8, alignment=_MIDDLE
        )
    return face


def cell(button: Button) -> ft.Control:
    if button.share:
        return draw(button, expand=button.share)
    return draw(button, width=TOUCH * (current_view().facts.text_scale if button.label else 1))


def line(controls: list[ft.Control], spacing: float = GAP) -> ft.Row:
    """A row of equal height that is never too low to tap, and grows with its text."""
    controls[-1:] = [*controls[-1:], ft.Container(height=TOUCH, width=0)]
    stretch = ft.CrossAxisAlignment.STRETCH
    for control in controls[:-2]:
        if isinstance(control, ft.LayoutControl):
            control.margin = ft.Margin(0, 0, spacing, 0)
    return ft.Row(controls, spacing=0, intrinsic_height=True, vertical_alignment=stretch)


@memoised
def row(*buttons: Button) -> ft.Control:
    return line([cell(button) for button in buttons])


def _letters(word: str) -> float:
    """In a short word, no narrow letters make up for the wide ones."""
    return len(word) + (sum(map(word.lower().count, "mw")) / 2 if len(word) < 8 else 0)


def grid(buttons: Iterable[Button], columns: int) -> ft.Control:
    """`columns` at ordinary size; fewer on a narrow screen or with large text."""
    view = current_view()
    buttons = tuple(buttons)
    longest = max(
        (_letters(word) for button in buttons for word in button.label.replace("/", "/ ").split()),
        default=0,
    )
    symbol = 36 * any(button.symbol and button.label for button in buttons)
    needed = max(TOUCH, longest * 9.2 * view.facts.text_scale + symbol + 8) + GAP
    fitting = max(1, int((view.pane_width + GAP) // needed))
    if fitting < min(columns, len(buttons)):
        fitting = ceil(len(buttons) / ceil(len(buttons) / fitting))  # 7 make 4 and 3, not 6 and 1
    return _grid(buttons, min(columns, fitting))


@memoised
def _grid(buttons: tuple[Button, ...], columns: int) -> ft.Control:
    return stack([row(*buttons[n : n + columns]) for n in range(0, len(buttons), columns)])


def stack(controls: Iterable[ft.Control | None], spacing: float = GAP, **layout: Any) -> ft.Column:
    shown = [control for control in controls if control is not None]
    stretch = ft.CrossAxisAlignment.STRETCH
    return ft.Column(shown, spacing=spacing, tight=True, horizontal_alignment=stretch, **layout)


@memoised
def item(button: Button, *beside: Button) -> ft.Control:
    """A line of a list: words to the left, and perhaps square buttons beside it."""
    lines: list[ft.Control] = [ft.Text(button.label, semantics_label=button.spoken)]
    if button.sub:
        lines.append(sub_line(button.sub, button))
    face: list[ft.Control] = [ft.Column(lines, spacing=2, tight=True, expand=True)]
    if button.symbol:
        face.insert(0, glyph(button.symbol, 26))
    content = ft.Row(face, spacing=10, margin=ft.Margin(8, 4, 6, 4))
    return line([draw(button, content, expand=True), *map(cell, beside)])
