"""Buttons, described as values. Keys are laid out here, and chips and segments in `choices`."""

from collections.abc import Callable, Coroutine, Iterable, Sequence
from math import ceil
from typing import Any, NamedTuple, get_args

import flet as ft

from companion.ui.kit.actions import Action
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import (
    EDGE,
    FADED,
    GAP,
    SIGNAL,
    SYMBOLS,
    TOUCH,
    KeyLook,
    Look,
    button_style,
)
from companion.ui.kit.view import current_view

CENTRE = ft.CrossAxisAlignment.CENTER
STRETCH = ft.CrossAxisAlignment.STRETCH
LIP = 3  # under a key, which is what makes it one
_CENTRED = ft.TextAlign.CENTER


class Button(NamedTuple):
    """With no action it is disabled. `name` is for screen readers, if not label and sub-line."""

    label: str
    action: Action | None
    sub: str = ""
    look: Look = "key"
    symbol: str = ""
    name: str = ""
    share: int = 1  # of its row's width; 0 is a square
    ink: str = ""  # the colour of the side that it belongs to

    @property
    def spoken(self) -> str:
        words = self.name or ", ".join(filter(None, (self.label, self.sub)))
        return f"{words}, selected" if self.look.endswith((" on", "tab")) else words


def on_tap(action: Action) -> Callable[[], Coroutine[Any, Any, None]]:
    async def tapped() -> None:
        await current_view().tap(action)

    return tapped


def glyph(symbol: str, size: float = 22, colour: str | None = None, name: str = "") -> ft.Text:
    """Symbols keep their size when text is enlarged, so that square buttons stay square."""
    size /= current_view().facts.text_scale
    return ft.Text(str(symbol), font_family=SYMBOLS, size=size, color=colour, semantics_label=name)


def _letters(word: str) -> float:
    """In a short word, no narrow letters make up for the wide ones."""
    return len(word) + (sum(map(word.lower().count, "mw")) / 2 if len(word) < 8 else 0)


def icon_button(symbol: Symbol, name: str, action: Action | None, look: Look = "key") -> Button:
    return Button("", action, look=look, symbol=symbol, name=name, share=0)


def link(label: str, action: Action | None, name: str = "") -> Button:
    """It only leads elsewhere."""
    return Button(label, action, look="link", name=name)


def plain(words: str, size: float = 12.5, colour: str | None = FADED, **layout: Any) -> ft.Text:
    """Words on a button that are not its label, and that its name has already said."""
    return ft.Text(
        words, size=size, font_family="Roboto", color=colour, semantics_label="", **layout
    )


def draw(button: Button, content: ft.Control | None = None, **layout: Any) -> ft.LayoutControl:
    is_key = button.look in get_args(KeyLook)
    drawn = ft.OutlinedButton(
        content=content or _face(button),
        style=None
        if button.look == "key" and button.action
        else button_style(button.look, enabled=bool(button.action)),
        on_click=on_tap(button.action) if button.action else None,
        disabled=not button.action,
        **({} if is_key else layout),
    )
    if not is_key:
        return drawn
    lip = None if not button.action else button.ink or _LIPS[button.look]
    return ft.Container(drawn, bgcolor=lip, padding=_LIP, border_radius=12, **layout)


_LIP = ft.Padding(0, 0, 0, LIP)
_LIPS = {"key": EDGE, "primary": "#5e1a0c", "suggested": SIGNAL}


def _face(button: Button) -> ft.Control:
    if not button.label:
        return glyph(button.symbol, 64 if button.share else 22, name=button.spoken)
    lines: list[ft.Control] = [
        ft.Text(
            button.label.replace("/", "/\u200b"),
            text_align=_CENTRED,
            semantics_label=button.spoken,
            color=button.ink or None if button.action else None,
        )
    ]
    if button.symbol:
        lines.insert(0, glyph(button.symbol, 26))
    if button.sub:
        faded = button.action and button.look != "primary"
        lines.append(plain(button.sub, 12, FADED if faded else None, text_align=_CENTRED))
    return (
        ft.Column(lines, spacing=0, tight=True, horizontal_alignment=CENTRE)
        if lines[1:]
        else lines[0]
    )


def cell(button: Button) -> ft.LayoutControl:
    if button.share:
        return draw(button, expand=button.share)
    return draw(button, width=TOUCH * (current_view().facts.text_scale if button.label else 1))


def line(controls: Sequence[ft.Control], spacing: float = GAP, low: float = TOUCH + LIP) -> ft.Row:
    """A row of equal height that is never too low to tap, and grows with its text."""
    for control in controls[:-1]:
        if spacing and isinstance(control, ft.LayoutControl):
            control.margin = ft.Margin(0, 0, spacing, 0)
    cells = [*controls, ft.Container(height=low, width=0)]
    return ft.Row(cells, spacing=0, intrinsic_height=True, vertical_alignment=STRETCH)


def row(*buttons: Button) -> ft.Control:
    return _row(*_as_offered(buttons))


@memoised
def _row(*buttons: Button) -> ft.Control:
    return line([cell(button) for button in buttons])


def permitted(button: Button) -> Button:
    permits = current_view().permits
    return (
        button._replace(action=None)
        if permits and button.action and not permits(button.action)
        else button
    )


def _as_offered(buttons: Iterable[Button]) -> tuple[Button, ...]:
    offered = tuple(map(permitted, buttons))
    current_view().primary += [button.action for button in offered if button.look == "primary"]
    return offered


def grid(buttons: Iterable[Button], columns: int) -> ft.Control:
    """`columns` at ordinary size; fewer on a narrow screen or with large text."""
    view, buttons = current_view(), _as_offered(buttons)
    words = (word for button in buttons for word in button.label.replace("/", "/ ").split())
    needed = max(TOUCH, max(map(_letters, words), default=0) * 9.2 * view.facts.text_scale + 8)
    fitting = max(1, int((view.pane_width + 4) // (needed + 4)))
    if fitting < min(columns, len(buttons)):
        fitting = ceil(len(buttons) / ceil(len(buttons) / fitting))  # 7 make 4 and 3, not 6 and 1
    return _grid(buttons, min(columns, fitting))


@memoised
def _grid(buttons: tuple[Button, ...], columns: int) -> ft.Control:
    gap = GAP if columns < 5 else 4
    rows = (buttons[n : n + columns] for n in range(0, len(buttons), columns))
    return stack([line([cell(button) for button in each], gap) for each in rows], gap)


def stack(controls: Iterable[ft.Control | None], spacing: float = GAP, **layout: Any) -> ft.Column:
    shown = [control for control in controls if control is not None]
    return ft.Column(shown, spacing=spacing, tight=True, horizontal_alignment=STRETCH, **layout)
