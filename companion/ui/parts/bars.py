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
from companion.ui.kit.panes import HEADER, MARGIN, RAIL, TAB_BAR
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import FADED, GAP, INK, SIGNAL, TINT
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

# In full, or the twin inside the button would take that button's line height, and too little room.
_STATE = ft.TextStyle(size=11.5, font_family="Roboto", height=1.3)


@memoised
def header(
    name: str,
    status: tuple[str, ...],
    go: Callable[[str], None],
    back: Action | None,
    undo: Action | None,
    update: bool,
    _scale: float,
) -> ft.Control:
    def state(spoken: str | None) -> ft.Control:
        said = [(each, FADED) for each in status]
        said += [("An update is waiting in the menu", SIGNAL)] if update else []
        lines = [
            ft.Text(each, color=colour, style=_STATE, semantics_label=spoken)
            for each, colour in said
        ]
        return ft.Row(
            list(lines), wrap=True, spacing=10, run_spacing=0, opacity=1 if spoken is None else 0
        )

    title = ft.Text(
        name,
        size=18,
        max_lines=1,
        overflow=ft.TextOverflow.ELLIPSIS,
        semantics_label=f"Games, now {name}",
    )
    inset = 0 if back else MARGIN + 2
    # The state is no part of the button's name, so it lies over a twin that only takes up its room.
    face = ft.Row([stack([title, state("")], 2, expand=True)], margin=ft.Margin(inset, 6, 0, 8))
    games = draw(Button(name, do(go, routes.GAMES()), look="row"), face)
    over = ft.TransparentPointer(state(None), left=inset, right=0, bottom=8)
    buttons = [
        *([cell(icon_button(Symbol.BACK, "Back", back, "row"))] if back else []),
        ft.Stack([games, over], expand=True, fit=ft.StackFit.PASS_THROUGH),
        cell(icon_button(Symbol.UNDO, "Undo", undo, "row")),
        cell(icon_button(Symbol.LOG, "Log", do(go, routes.LOG()), "row")),
        cell(icon_button(Symbol.MENU, "Menu", do(go, routes.MENU()), "row")),
    ]
    return line(buttons, 0, HEADER)


@memoised
def notice_bar(notice: Notice | None, dismissed: Action, narrow: bool) -> ft.Control:
    if notice is None:
        return ft.Container(height=0)
    view = current_view()
    words = ft.Text(notice.text, size=14, color=INK)
    said: ft.Control = ft.Semantics(content=words, live_region=True, container=True)
    if len(notice.text) * view.facts.text_scale**2 > view.width * view.height / 1500:
        said = ft.Column([said], height=view.height / 7, scroll=ft.ScrollMode.ALWAYS)
    dismiss = icon_button(Symbol.CROSS, "Dismiss", dismissed, "row")
    buttons = [Button(notice.offer, notice.action), dismiss] if notice.offer else [dismiss]
    if notice.offer and narrow:
        content: ft.Control = stack([said, row(*buttons)])
    else:
        room = 48 + (86 * view.facts.text_scale if notice.offer else 0)
        content = ft.Row([ft.Container(said, expand=True), ft.Container(row(*buttons), width=room)])
    edge = ft.Border.all(2, SIGNAL) if notice.is_warning else None
    return ft.Container(
        content,
        bgcolor=TINT,
        border=edge,
        border_radius=12,
        padding=ft.Padding(12, 2, 2, 2),
        margin=ft.Margin(MARGIN, 0, MARGIN, GAP),
    )


@memoised
def working_bar(doing: str) -> ft.Control:
    words = ft.Text(f"{doing}…", size=14, color=INK)
    said = ft.Semantics(content=words, live_region=True, container=True)
    moving = ft.ProgressBar(color=SIGNAL, bgcolor=TINT)
    return ft.Container(stack([said, moving], 4), margin=ft.Margin(MARGIN, 0, MARGIN, GAP))


@memoised
def tab_bar(open_tab: Callable[[str], None], here: str, upright: bool, scale: float) -> ft.Control:
    tabs = [
        _tab(open_tab, label, route() == here, upright, scale) for label, (route, _) in TABS.items()
    ]
    if upright:
        return ft.Column(
            tabs, spacing=2, width=RAIL, scroll=ft.ScrollMode.HIDDEN, margin=ft.Margin(0, 4, 0, 4)
        )
    return ft.Container(ft.Row(tabs, spacing=0), bgcolor=TINT)


@memoised
def _tab(
    open_tab: Callable[[str], None], label: str, here: bool, upright: bool, scale: float
) -> ft.Control:
    """Like the system's own tab bars, these labels do not grow with the text."""
    button = Button(label, do(open_tab, TABS[label][0]()), look="tab" if here else "row")
    words = ft.Text(
        label,
        font_family=None if here else "Roboto",
        size=11.5 / scale,
        no_wrap=True,
        semantics_label=button.spoken,
    )
    face = ft.Column(
        [glyph(TABS[label][1], 24), words], spacing=2, tight=True, horizontal_alignment=CENTRE
    )
    marked = ft.Container(face, border=_HERE if here else None, alignment=ft.Alignment.CENTER)
    return draw(button, marked, height=TAB_BAR, width=RAIL if upright else None, expand=not upright)


_HERE = ft.Border(top=ft.BorderSide(3, SIGNAL))
