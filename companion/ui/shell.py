"""What surrounds every screen: the header, the notice, the tabs, and how they share the room."""

import traceback
from collections.abc import Sequence
from typing import Any

import flet as ft

from companion.rules.errors import NonsenseError
from companion.ui.actions import again, do
from companion.ui.app import BACK, App, Notice
from companion.ui.buttons import CENTRE, Button, cell, draw, glyph, icon_button, line, row, stack
from companion.ui.routes import screen_at
from companion.ui.steady import steady
from companion.ui.symbols import Symbol
from companion.ui.theme import FADED, INK, PAPER, RULE, SIGNAL, TINT
from companion.ui.trail import HOME
from companion.ui.widgets import Part, Screen, heading, text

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
MARGIN, RAIL, WIDEST = 10, 76, 620
ROOMY = 640  # below this height the dock scrolls with the body
TALL = 720  # and below this a map does

_PANE = ft.Padding(MARGIN, 6, MARGIN, 8)
_ABOVE = ft.Border(top=ft.BorderSide(1, RULE))
_BELOW = ft.Border(bottom=ft.BorderSide(2, INK))


@ft.component
def shell(app: App) -> ft.Control:
    _, count = ft.use_state(0)
    app.redraw = lambda: count(lambda n: n + 1)

    left, top, right, bottom = app.facts.insets
    width, height, scale = app.width - left - right, app.height - top - bottom, app.facts.text_scale
    landscape = width > max(height, 540)
    room = width - RAIL * landscape
    two_panes = landscape and room >= 600 * scale
    app.pane_width = min(room / 2 if two_panes else room, WIDEST) - 2 * MARGIN
    screen = _screen(app)

    roomy = height >= ROOMY * scale
    pinned = screen.top if height >= TALL * scale and not two_panes else []
    body = [
        heading(screen.title, 22) if screen.title else None,
        *([] if pinned else screen.top),
        *screen.body,
    ]
    sides = (room - (app.pane_width + 2 * MARGIN) * (2 if two_panes and screen.dock else 1)) / 2
    panes: list[ft.Control]
    if two_panes and screen.dock:
        stretch = ft.CrossAxisAlignment.STRETCH
        panes = [
            ft.Row(
                [_scrolling([*body, *screen.aids]), _scrolling(screen.dock)],
                spacing=0,
                expand=True,
                vertical_alignment=stretch,
            )
        ]
    elif screen.dock and roomy and (screen.dock_has_field or not app.facts.keyboard):
        panes = [
            _scrolling([*body, *screen.aids]),
            ft.Container(stack(screen.dock), padding=_PANE, border=_ABOVE),
        ]
    else:
        # With the keyboard up, nothing may come between the body's fields and their places.
        rest = [*screen.aids, *screen.dock] if roomy else [*screen.dock, *screen.aids]
        panes = [_scrolling([*body, *rest])]

    if pinned:
        panes.insert(0, ft.Container(stack(pinned, 4), padding=ft.Padding(MARGIN, 0, MARGIN, 4)))

    rolls = 0 if roomy or two_panes else app.game.shown  # a new result scrolls back into view
    journal, tab = app.library.journal, app.trail.parts[0]
    can_undo = journal.can_undo or bool(app.library.unsaved)
    status = "Nothing is being saved" if app.library.not_saving else OFFLINE[app.facts.offline]
    middle: list[ft.Control] = [
        _header(app, app.game.name, bool(screen.title), can_undo, status, app.facts.update, scale),
        _notice(app, app.notice, app.pane_width < 300 * scale),
        _fill(
            panes,
            key=f"{journal.id} {app.trail.route} {scale} {app.fresh_starts} {rolls}",
            margin=ft.Margin(sides, 0, sides, 0),
        ),
    ]
    inside = ft.Margin(left, top, right, bottom)
    tabs = _tabs(app, tab, landscape, scale)
    if landscape:
        return ft.Row(
            [tabs, _fill(middle)],
            spacing=0,
            expand=True,
            margin=inside,
            vertical_alignment=ft.CrossAxisAlignment.START,
        )
    return _fill(middle if app.facts.keyboard else [*middle, tabs], margin=inside)


def _fill(controls: Sequence[ft.Control], **layout: Any) -> ft.Column:
    stretch = ft.CrossAxisAlignment.STRETCH
    return ft.Column(list(controls), spacing=0, expand=True, horizontal_alignment=stretch, **layout)


def _scrolling(parts: list[Part]) -> ft.Control:
    return _fill([ft.Container(stack(parts, 8), padding=_PANE)], scroll=ft.ScrollMode.HIDDEN)


def _screen(app: App) -> Screen:
    try:
        screen, fault = screen_at(app), "There is no such screen."
    except NonsenseError as error:
        screen, fault = None, str(error)
    except Exception as error:
        traceback.print_exc()
        screen, fault = (
            None,
            f"Something went wrong on this screen ({error!r:.80}). Your game is safe.",
        )
    ways_on = row(
        Button("Go back", do(app.leave_for, BACK)), Button("Roll dice", do(app.leave_for, HOME))
    )
    return screen or Screen([text(fault), ways_on], title="Nothing to show")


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
def _notice(app: App, notice: Notice | None, narrow: bool) -> ft.Control:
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
def _tabs(app: App, here: str, upright: bool, scale: float) -> ft.Control:
    tabs = [_tab(app, label, label.lower() == here, upright, scale) for label in TABS]
    if upright:
        return ft.Column(
            tabs, spacing=2, width=RAIL, scroll=ft.ScrollMode.HIDDEN, margin=ft.Margin(0, 4, 0, 4)
        )
    return ft.Container(ft.Row(tabs, spacing=0), border=_ABOVE, padding=ft.Padding(4, 3, 4, 3))


@steady
def _tab(app: App, label: str, here: bool, upright: bool, scale: float) -> ft.Control:
    """Like the system's own tab bars, these labels do not grow with the text."""
    button = Button(label, do(app.go, f"/{label.lower()}"), look="tab" if here else "quiet")
    words = ft.Text(label, size=11 / scale, no_wrap=True, semantics_label=label)
    face = ft.Column(
        [glyph(TABS[label], 24), words], spacing=2, tight=True, horizontal_alignment=CENTRE
    )
    return draw(button, face, height=54, width=RAIL if upright else None, expand=not upright)
