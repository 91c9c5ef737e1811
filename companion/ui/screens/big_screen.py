"""The game for the club's television: no controls, and large enough to read across a room."""

import flet as ft

from companion.games.state.game import Game
from companion.games.state.war import War
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import STRETCH, on_tap, stack
from companion.ui.kit.lists import panel
from companion.ui.kit.panes import fill
from companion.ui.kit.theme import PAPER, SLAB
from companion.ui.kit.tray import empty_tray, tray
from companion.ui.kit.widgets import Part, Screen, text
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.ledger import nation_band, nations_in_ledger, stands_ledger
from companion.ui.parts.maps import picture_for
from companion.ui.parts.results import landed, last_result
from companion.ui.parts.sides import facing, force_panel, zoom_to_fill
from companion.words.battle import pending_words
from companion.words.effects import effect_lines, when
from companion.words.grammar import joined, whose
from companion.words.progress import progress


def big_screen(app: App) -> Screen:
    game, view = app.game, app.view
    zoom = max(1, min(view.width / 960, view.height / 540))
    wide = view.width > view.height
    side = view.width * 0.32 if wide else view.width - 32
    result = last_result(game)
    effects = effect_lines(game, app.settings.unit)

    def words(said: str, size: float, *, bold: bool = False) -> Part:
        return ft.Text(said, size=size * zoom, font_family=SLAB if bold else None) if said else None

    moment, whose_go = _state_of_play(game)
    high = view.height * (0.34 if wide else 0.22)
    shown = (
        tray(landed(app, result), side, high, view.facts.text_scale)
        if result
        else empty_tray("No roll yet", "", True)
    )
    column = [
        words(game.name, 13),
        words(moment, 30, bold=True),
        words(whose_go, 17, bold=True),
        ft.Container(fill([shown]), height=high),
        *(_strengths(game.war, zoom * 0.8) if game.war and not game.battle else []),
        words("\n".join(["In force", *effects]) if effects else "The rules are as printed.", 13),
    ]
    beside = stack(
        column, 5 * zoom, scroll=ft.ScrollMode.HIDDEN, width=side if wide else None, expand=not wide
    )
    room = (view.width - side - 48, view.height - 32) if wide else (side, view.height / 2)
    both: list[ft.Control] = [ft.Container(fill([_stage(app, zoom, *room)]), expand=True), beside]
    laid = (
        ft.Row(both, spacing=16, vertical_alignment=STRETCH)
        if wide
        else ft.Column(both, spacing=16, horizontal_alignment=STRETCH)
    )
    # A phone with no Back key of its own must still be able to leave.
    leave = on_tap(do(app.nav.leave_for, BACK))
    stage = ft.GestureDetector(
        ft.Container(laid, padding=16, bgcolor=PAPER),
        on_long_press=leave,
        on_double_tap=leave,
        exclude_from_semantics=True,
        expand=True,
    )
    return Screen([], title="Big screen", stage=stage, bare=True)


def _state_of_play(game: Game) -> tuple[str, str]:
    if battle := game.battle:
        waiting = f"Waiting for {pending_words(battle, battle.pending)}" if battle.pending else ""
        playing = f"{whose(battle.player(battle.active).name)} go" if battle.turn else ""
        return when(battle.turn).capitalize(), joined("\n", playing, waiting)
    to_act = (
        [n.name for n in game.war.at_war if n.id not in game.war.acted]
        if game.war and not game.war.over
        else []
    )
    return progress(game), f"{to_act[0]} to act" if to_act else ""


def _strengths(war: War, zoom: float) -> list[Part]:
    return [panel(*(nation_band(war, nation, zoom) for nation in nations_in_ledger(war)))]


def _stage(app: App, zoom: float, width: float, height: float) -> ft.Control:
    game = app.game
    if battle := game.battle:
        fitting = zoom_to_fill(battle, width, height)
        return facing(
            battle, lambda player: force_panel(game, player, app.settings.unit, zoom=fitting)
        )
    if game.war:
        return map_view(game.war, game.war.now, picture_for(app), Camera(width, height, whole=True))
    parts = (
        stands_ledger(game)
        if game.battles
        else [text("Start a battle or a campaign, and it is shown here.")]
    )
    return stack(parts, 12, scroll=ft.ScrollMode.HIDDEN, expand=True)
