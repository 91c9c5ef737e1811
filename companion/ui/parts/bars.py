"""What surrounds every screen: the header, the notice and the tabs."""

from collections.abc import Callable

import flet as ft

from companion.ui.app import routes
from companion.ui.app.notices import Notice
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import (
    CENTRE,
    Button,
    cell,
    draw,
    glyph,
    icon_button,
    line,
    row,
    stack,
)
from companion.ui.kit.memo import memoised
from companion.ui.kit.panes import ABOVE, MARGIN, RAIL
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import FADED, INK, PAPER, SIGNAL, TINT
from companion.ui.kit.view import current_view

TABS = {
    "Dice": (routes.DICE, Symbol.DICE),
    "Range": (routes.RANGE, Symbol.RANGE),
    "Judge": (routes.JUDGE, Symbol.JUDGE),
    "Battle": (routes.BATTLE, Symbol.BATTLE),
    "Campaign": (routes.WAR, Symbol.CAMPAIGN),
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


@memoised
def header(
    name: str,
    status: str,
    go: Callable[[str], None],
    back: Action | None,
    undo: Action | None,
    update: bool,
    _scale: float,
) -> ft.Control:
    title = ft.Text(
        name,
        size=17,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        expand=True,
        semantics_label=f"Games, now {name}",
    )
    games = Button(name, do(go, routes.GAMES()), look="quiet")
    buttons = [
        draw(games, ft.Row([title], margin=ft.Margin(0 if back else 6, 0, 0, 0)), expand=True),
        cell(icon_button(Symbol.UNDO, "Undo", undo, "quiet")),
        cell(icon_button(Symbol.LOG, "Log", do(go, routes.LOG()), "quiet")),
        cell(icon_button(Symbol.MENU, "Menu", do(go, routes.MENU()), "quiet")),
    ]
    if back:
        buttons.insert(0, cell(icon_button(Symbol.BACK, "Back", back, "quiet")))
    lines: list[ft.Control] = [ft.Text(status, size=11, color=FADED)]
    if update:
        lines.append(ft.Text("An update is waiting in the menu", size=11, color=SIGNAL))
    states = ft.Row(lines, wrap=True, run_spacing=0, margin=ft.Margin(MARGIN, 0, MARGIN, 2))
    return ft.Container(stack([line(buttons, spacing=0), states], 0), border=_BELOW)


@memoised
def notice_bar(notice: Notice | None, dismissed: Action, narrow: bool) -> ft.Control:
    if notice is None:
        return ft.Container(height=0)
    view = current_view()
    words = ft.Text(notice.text, size=14, color=PAPER if notice.is_warning else INK)
    said: ft.Control = ft.Semantics(content=words, live_region=True, container=True)
    if len(notice.text) * view.facts.text_scale**2 > view.width * view.height / 1500:
        said = ft.Column([said], height=view.height / 7, scroll=ft.ScrollMode.ALWAYS)
    dismiss = icon_button(Symbol.CROSS, "Dismiss", dismissed)
    buttons = [Button(notice.offer, notice.action), dismiss] if notice.offer else [dismiss]
    if notice.offer and narrow:
        content: ft.Control = stack([said, row(*buttons)])
    else:
        room = 48 + (86 * view.facts.text_scale if notice.offer else 0)
        content = ft.Row([ft.Container(said, expand=True), ft.Container(row(*buttons), width=room)])
    return ft.Container(
        content, bgcolor=SIGNAL if notice.is_warning else TINT, padding=ft.Padding(MARGIN, 4, 4, 4)
    )


@memoised
def tab_bar(open_tab: Callable[[str], None], here: str, upright: bool, scale: float) -> ft.Control:
    tabs = [
        _tab(open_tab, label, route() == here, upright, scale) for label, (route, _) in TABS.items()
    ]
    if upright:
        return ft.Column(
            tabs, spacing=2, width=RAIL, scroll=ft.ScrollMode.HIDDEN, margin=ft.Margin(0, 4, 0, 4)
        )
    return ft.Container(ft.Row(tabs, spacing=0), border=ABOVE, padding=ft.Padding(4, 3, 4, 3))


@memoised
def _tab(
    open_tab: Callable[[str], None], label: str, here: bool, upright: bool, scale: float
) -> ft.Control:
    """Like the system's own tab bars, these labels do not grow with the text."""
    button = Button(label, do(open_tab, TABS[label][0]()), look="tab" if here else "quiet")
    words = ft.Text(label, size=11 / scale, no_wrap=True, semantics_label=button.spoken)
    face = ft.Column(
        [glyph(TABS[label][1], 24), words], spacing=2, tight=True, horizontal_alignment=CENTRE
    )
    return draw(button, face, height=54, width=RAIL if upright else None, expand=not upright)
