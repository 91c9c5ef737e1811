"""The root of all that is drawn: the current screen, inside the bars."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from importlib import import_module

import flet as ft

from companion.rules.errors import NonsenseError
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do, repeatable
from companion.ui.kit.buttons import Button, row
from companion.ui.kit.panes import MARGIN, Room, fill, measure, panes
from companion.ui.kit.widgets import Screen, text
from companion.ui.parts.bars import OFFLINE, TABS, header, notice_bar, tab_bar, working_bar
from companion.ui.parts.coach import COACH, coach_bar
from companion.ui.parts.secrets import SECRETS_BAR, folded_screen, is_folded, secrets_bar
from companion.ui.parts.table_bar import bar_height, live_as, table_bar
from companion.ui.screens.live.joining import pick_a_seat
from companion.words.effects import when
from companion.words.progress import progress
from companion.words.refusals import explained

KEPT = [route() for route, _ in TABS.values()]


@ft.component
def shell(app: App) -> ft.Control:
    _, count = ft.use_state(0)
    app.view.redraw = lambda: count(lambda n: n + 1)

    view, scale = app.view, app.view.facts.text_scale
    room = measure(view.width, view.height, view.facts)
    narrow = room.pane_width < 300 * scale
    said = app.notices.current
    notice = notice_bar(said, do(app.notices.say, ""), narrow)
    if app.working.on:
        notice = working_bar(app.working.on[-1])
    coach = table_bar(app) or coach_bar(app)
    taken = (60 + len(said.text) / 4 if said else 0) + (
        COACH if app.settings.lesson == app.table.id else bar_height(app) if coach else 0
    )
    switch = secrets_bar(app)
    taken += SECRETS_BAR if switch else 0
    view.pane_width, view.two_panes, view.room = (
        room.pane_width,
        room.two_panes,
        room.height - taken,
    )
    view.stage_width = (
        room.width - room.pane_width - 3 * MARGIN if room.two_panes else room.pane_width
    )
    view.primary, view.on_enter = [], None
    screen = _screen(app)
    view.has_back, view.is_drafting = bool(screen.title), screen.is_drafting
    if screen.bare and screen.stage:
        return fill([screen.stage], margin=ft.Margin(*view.facts.insets))
    if screen.notice_below and screen.stage and said:
        screen, notice = replace(screen, body=[notice, *screen.body]), ft.Container(height=0)
    middle = [
        _header(app, back=bool(screen.title)),
        coach or ft.Container(height=0),
        switch or ft.Container(height=0),
        notice,
        *_with_other_tabs(app, screen, room),
    ]
    inside = ft.Margin(*app.view.facts.insets)
    tabs = tab_bar(app.nav.open_tab, app.nav.tab, room.landscape, scale)
    if room.landscape:
        top = ft.CrossAxisAlignment.START
        return ft.Row(
            [tabs, fill(middle)], spacing=0, expand=True, margin=inside, vertical_alignment=top
        )
    return fill(middle if room.keyboard else [*middle, tabs], margin=inside)


def _with_other_tabs(app: App, screen: Screen, room: Room) -> list[ft.Control]:
    """A tab that is left stays hidden as it was, so that coming back sends only what changed."""
    game, here = app.table.id, app.nav.route
    visit = f"{app.view.facts.text_scale} {app.view.visits}"
    news, heard = f"{app.game.shown} {screen.news}", ""
    if app.role.is_live:
        result = app.game.battle_result if here == routes.BATTLE() else None
        news = "" if screen.steady else app.home.last_step
        heard = f"{result and result.number} {screen.news}"
    kept: dict[str, tuple[Screen, Room, str, str, str]] = ft.use_memo(dict, [game, room.landscape])
    shown = {**kept, here: (screen, room, visit, news, heard)}
    if here in KEPT:
        kept[here] = shown[here]
    return [
        fill([panes(*drawn)], key=f"{game} {route}", visible=route == here)
        for route, drawn in shown.items()
    ]


def _header(app: App, *, back: bool) -> ft.Control:
    facts, seen = app.view.facts, app.table.journal.length if app.role.is_live else 0
    state = "Nothing is being saved" if app.home.not_saving else OFFLINE[facts.offline]
    if app.guest:
        state = live_as(app.guest)
    return header(
        app.game.name,
        (*_moment(app), state),
        app.nav.go,
        do(app.nav.leave_for, BACK) if back else None,
        repeatable(app.sender.undo, seen) if app.home.can_undo else None,
        facts.update,
        facts.text_scale,
    )


def _moment(app: App) -> list[str]:
    war, battle = app.game.war, app.game.battle
    if battle and not (war and app.nav.tab == routes.WAR()):
        return [
            when(battle.turn).capitalize(),
            *([f"Battle {battle.number}"] if battle.number > 1 else []),
        ]
    return [progress(app.game)] if war else []


def screen_function(route: routes.Route) -> Callable[..., Screen]:
    module, _, name = route.screen.partition(":")
    function: Callable[..., Screen] = getattr(import_module(f"companion.ui.screens.{module}"), name)
    return function


def screen_at(app: App) -> Screen | None:
    guest, has_link = app.guest, routes.SEAT_LINK.ids_in(app.nav.route)
    if guest and not has_link and (guest.seat is None or guest.live.has_lost_seat(guest.phone)):
        return pick_a_seat(app, guest)
    for route in routes.ROUTES:
        if (ids := route.ids_in(app.nav.route)) is not None:
            if app.role.is_live and route in routes.OWN_GAMES:
                return screen_function(routes.LIVE_TABLE)(app)
            return screen_function(route)(app, *ids)
    return None


def _screen(app: App) -> Screen:
    try:
        screen, fault = screen_at(app), "There is no such screen."
    except NonsenseError as error:
        if is_folded(app) and app.home.has_secrets_to_fold:  # which it may be about
            return folded_screen(app, "Folded away")
        screen, fault = None, explained(error)
    except Exception as error:
        traceback.print_exc()
        screen, fault = (
            None,
            f"Something went wrong on this screen ({error!r:.80}). Your game is safe.",
        )
    ways_on = row(
        Button("Go back", do(app.nav.leave_for, BACK)),
        Button("Roll dice", do(app.nav.leave_for, routes.DICE())),
    )
    return screen or Screen([text(fault), ways_on], title="Nothing to show")
