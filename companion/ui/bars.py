"""What surrounds every screen: the header, the notice and the tabs."""

import flet as ft

from companion.ui.actions import again, do
from companion.ui.app import BACK, App, Notice
from companion.ui.buttons import CENTRE, Button, cell, draw, glyph, icon_button, line, row, stack
from companion.ui.panes import ABOVE, MARGIN, RAIL
from companion.ui.steady import steady
from companion.ui.symbols import Symbol
from companion.ui.theme import FADED, INK, PAPER, SIGNAL, TINT

TABS = {
    "Dice": Symbol.DICE,
    "Range": Symbol.RANGE,
    "Judge": Symbol.JUDGE,
    "Battle": Symbol.BATTLE,
    "Campaign": Symbol.CAMPAIGN,
}
OFFLINE = {
    "pending": "Getting ready for offline use",
    "ready": "Ready offline",
    "native": "Ready offline",
    "slow": "Works offline, but will start slowly",
    "insecure": "Plays and saves here. Installing needs HTTPS",
    "failed": "Not yet stored for offline use",
}

_BELOW = ft.Border(bottom=ft.BorderSide(2, INK))


def header(app: App, *, back: bool) -> ft.Control:
    library, facts = app.library, app.facts
    can_undo = library.journal.can_undo or bool(library.unsaved)
    status = "Nothing is being saved" if library.not_saving else OFFLINE[facts.offline]
    return _header(app, app.game.name, back, can_undo, status, facts.update, facts.text_scale)


@steady
def _header(
    app: App, name: str, back: bool, can_undo: bool, status: str, update: bool, _scale: float
) -> ft.Control:
    title = ft.Text(
        name,
        size=17,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=True,
        semantics_label=f"Games, now {name}",
    )
    games = Button(name, do(app.go, "/games"), look="quiet")
    buttons = [
        draw(games, ft.Row([title], margin=ft.Margin(0 if back else 6, 0, 0, 0)), expand=True),
        cell(icon_button(Symbol.UNDO, "Undo", again(app.undo) if can_undo else None, "quiet")),
        cell(icon_button(Symbol.LOG, "Log", do(app.go, "/log"), "quiet")),
        cell(icon_button(Symbol.MENU, "Menu", do(app.go, "/menu"), "quiet")),
    ]
    if back:
        buttons.insert(0, cell(icon_button(Symbol.BACK, "Back", do(app.leave_for, BACK), "quiet")))
    lines: list[ft.Control] = [ft.Text(status, size=11, color=FADED)]
    if update:
        lines.append(ft.Text("An update is waiting in the menu", size=11, color=SIGNAL))
    states = ft.Row(lines, wrap=True, run_spacing=0, margin=ft.Margin(MARGIN, 0, MARGIN, 2))
    return ft.Container(stack([line(buttons, spacing=0), states], 0), border=_BELOW)


@steady
def notice_bar(app: App, notice: Notice | None, narrow: bool) -> ft.Control:
    if notice is None:
        return ft.Container(height=0)
    words = ft.Text(notice.text, size=14, color=PAPER if notice.is_warning else INK)
    said: ft.Control = ft.Semantics(content=words, live_region=True, container=True)
    if len(notice.text) * app.facts.text_scale**2 > app.width * app.height / 1500:
        said = ft.Column([said], height=app.height / 7, scroll=ft.ScrollMode.ALWAYS)
    dismiss = icon_button(Symbol.CROSS, "Dismiss", do(app.say, ""))
    buttons = [Button(notice.offer, notice.action), dismiss] if notice.offer else [dismiss]
    if notice.offer and narrow:
        content: ft.Control = stack([said, row(*buttons)])
    else:
        room = 48 + 86 * app.facts.text_scale * bool(notice.offer)
        content = ft.Row([ft.Container(said, expand=True), ft.Container(row(*buttons), width=room)])
    return ft.Container(
        content, bgcolor=SIGNAL if notice.is_warning else TINT, padding=ft.Padding(MARGIN, 4, 4, 4)
    )


@steady
def tab_bar(app: App, here: str, upright: bool, scale: float) -> ft.Control:
    tabs = [_tab(app, label, label.lower() == here, upright, scale) for label in TABS]
    if upright:
        return ft.Column(
            tabs, spacing=2, width=RAIL, scroll=ft.ScrollMode.HIDDEN, margin=ft.Margin(0, 4, 0, 4)
        )
    return ft.Container(ft.Row(tabs, spacing=0), border=ABOVE, padding=ft.Padding(4, 3, 4, 3))


@steady
def _tab(app: App, label: str, here: bool, upright: bool, scale: float) -> ft.Control:
    """Like the system's own tab bars, these labels do not grow with the text."""
    button = Button(label, do(app.open_tab, label.lower()), look="tab" if here else "quiet")
    words = ft.Text(label, size=11 / scale, no_wrap=True, semantics_label=button.spoken)
    face = ft.Column(
        [glyph(TABS[label], 24), words], spacing=2, tight=True, horizontal_alignment=CENTRE
    )
    return draw(button, face, height=54, width=RAIL if upright else None, expand=not upright)
