"""The root of all that is drawn: the current screen, inside the bars."""

import traceback
from dataclasses import replace

import flet as ft

from companion.rules.errors import NonsenseError
from companion.ui.actions import do
from companion.ui.app import BACK, App
from companion.ui.bars import TABS, header, notice_bar, tab_bar
from companion.ui.buttons import Button, row
from companion.ui.panes import Room, fill, measure, panes
from companion.ui.routes import screen_at
from companion.ui.trail import HOME
from companion.ui.widgets import Screen, text

KEPT = [label.lower() for label in TABS]


@ft.component
def shell(app: App) -> ft.Control:
    _, count = ft.use_state(0)
    app.redraw = lambda: count(lambda n: n + 1)

    room, scale = measure(app.width, app.height, app.facts), app.facts.text_scale
    app.pane_width, app.two_panes = room.pane_width, room.two_panes
    screen, above, news = _screen(app), app.notice, ""
    if screen.tall_dock:
        room = room._replace(roomy=room.tall)
    narrow = room.pane_width < 300 * scale
    if above and screen.top and room.pins_top:
        # Under the map, which must not move while a player aims at it.
        screen = replace(screen, body=[notice_bar(app, above, narrow), *screen.body])
        news, above = above.text, None
    middle = [
        header(app, back=bool(screen.title)),
        notice_bar(app, above, narrow),
        *_with_other_tabs(app, screen, room, news),
    ]
    inside = ft.Margin(*app.facts.insets)
    tabs = tab_bar(app, app.trail.parts[0], room.landscape, scale)
    if room.landscape:
        top = ft.CrossAxisAlignment.START
        return ft.Row(
            [tabs, fill(middle)], spacing=0, expand=True, margin=inside, vertical_alignment=top
        )
    return fill(middle if room.keyboard else [*middle, tabs], margin=inside)


def _with_other_tabs(app: App, screen: Screen, room: Room, news: str) -> list[ft.Control]:
    """A tab that is left stays hidden as it was, so that coming back sends only what changed."""
    game, here = app.library.journal.id, "/".join(app.trail.parts)
    visit = f"{app.facts.text_scale} {app.visits}"
    news = f"{app.game.shown} {screen.news} {news}"  # a result scrolls into view
    kept: dict[str, tuple[Screen, Room, str, str]] = ft.use_memo(dict, [game, room.landscape])
    shown = {**kept, here: (screen, room, visit, news)}
    if here in KEPT:
        kept[here] = shown[here]
    return [
        fill([panes(*drawn)], key=f"{game} {route}", visible=route == here)
        for route, drawn in shown.items()
    ]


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
