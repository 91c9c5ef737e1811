"""The line that leads a newcomer through a first turn, move or proposal, on the real screens."""

from contextlib import suppress

import flet as ft

from companion.games.state.war import War
from companion.rules.errors import NonsenseError
from companion.scenarios.examples import CRISIS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import draw, glyph, icon_button
from companion.ui.kit.memo import memoised
from companion.ui.kit.panes import MARGIN
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import CHALK, GAP, TOUCH, TRAY
from companion.ui.kit.widgets import Part
from companion.ui.parts.changes import Changes
from companion.ui.parts.picked_up import map_selection
from companion.ui.parts.proposals import order_form
from companion.words.lessons import Step, battle_step, crisis_step, war_step

COACH = 96  # about its height


def coach_bar(app: App) -> Part:
    if app.settings.lesson != app.table.id or app.nav.tab not in (routes.BATTLE(), routes.WAR()):
        return None
    on_page = app.nav.route != app.nav.tab
    if app.game.war and app.game.war.scenario == CRISIS:
        step = _in_the_crisis(app, app.game.war)
    elif app.game.war:
        _, force, to = map_selection(app)
        step = war_step(app.game.war, bool(force), bool(to), app.settings.war_as_list)
    else:
        step = battle_step(app.game, on_page)
    return _bar(*step, do(app.set, lesson=""))


def _in_the_crisis(app: App, war: War) -> Step:
    route, has_a_change = app.nav.route, False
    is_proposing = any(route == routes.PROPOSE(nation.id) for nation in war.nations)
    with suppress(NonsenseError):  # half of a change is none yet
        has_a_change = is_proposing and bool(Changes(war, order_form(app)).read())
    return crisis_step(war, is_proposing, has_a_change, route == routes.VERDICT())


@memoised
def _bar(number: int, steps: int, words: str, leave: Action) -> ft.Control:
    step = ft.Text(f"Step {number} of {steps}. {words}", size=14, color=CHALK)
    said = ft.Semantics(content=step, live_region=True, container=True, expand=True)
    close = icon_button(Symbol.CROSS, "Leave the lesson", leave, "row")
    cross = draw(close, glyph(Symbol.CROSS, 22, CHALK, close.name), width=TOUCH, height=TOUCH)
    return ft.Container(
        ft.Row([said, cross], spacing=0),
        bgcolor=TRAY,
        border_radius=12,
        padding=ft.Padding(12, 8, 0, 8),
        margin=ft.Margin(MARGIN, 0, MARGIN, GAP),
    )
