"""The game for the club's television: no controls, and large enough to read across a room."""

from functools import partial

import flet as ft

from companion.games.state.game import Game
from companion.games.state.knowing import WATCHING
from companion.games.state.results import Result
from companion.ui.app.app import App
from companion.ui.app.navigation import BACK
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import on_tap, stack
from companion.ui.kit.panes import fill
from companion.ui.kit.poster import Line, fitted, poster
from companion.ui.kit.theme import PAPER, SLAB
from companion.ui.kit.tray import empty_tray, tray
from companion.ui.kit.widgets import Part, Screen, text
from companion.ui.parts.ledger import nation_band, nations_in_ledger
from companion.ui.parts.maps import picture_for
from companion.ui.parts.results import landed, last_result
from companion.ui.parts.roll_call import roll_call
from companion.ui.screens.projector.board import magnified
from companion.ui.screens.projector.scenes import campaign
from companion.ui.screens.projector.situation import on_map, situation
from companion.words.battle import battle_name, casualty_lines, pending_words, who_won
from companion.words.effects import effect_lines, when
from companion.words.grammar import joined
from companion.words.progress import progress

EDGE = 16
TRAY_HEIGHT = 170
Size = tuple[float, float]


def big_screen(app: App) -> Screen:
    view, (left, top, right, bottom) = app.view, app.view.facts.insets
    size = view.width - left - right - 2 * EDGE, view.height - top - bottom - 2 * EDGE
    game = app.table.seen_by(WATCHING)  # whoever's device or seat this is, the room can see it
    armies = partial(_with_armies, app, game, size)
    laid = campaign(app, game, size, armies) if game.war and not game.battle else armies()
    # A phone with no Back key of its own must still be able to leave.
    leave = on_tap(do(app.nav.leave_for, BACK))
    whole = ft.GestureDetector(
        ft.Container(laid, padding=EDGE, bgcolor=PAPER),
        on_long_press=leave,
        on_double_tap=leave,
        exclude_from_semantics=True,
        expand=True,
    )
    return Screen([], title="Big screen", stage=whole, bare=True)


def _with_armies(app: App, game: Game, size: Size) -> ft.Control:
    """The map or the units, beside the latest roll and the strengths."""
    view, (width, height) = app.view, size
    zoom, wide = max(1, min(view.width / 1056, view.height / 594)), width > height
    side = (width * 0.32, height) if wide else (width, height / 2)
    stage = (width - side[0] - EDGE, height) if wide else (width, height / 2 - EDGE)
    upper = side[1] * (0.54 if wide else 0.66)
    beside = [
        fitted(_news(app, game, side[0] / zoom), side[0], upper, zoom),
        poster([_standing(app, game)], side[0], side[1] - upper - EDGE, zoom),
    ]
    both: list[ft.Control] = [
        ft.Container(_stage(app, game, stage, zoom), width=stage[0], height=stage[1]),
        ft.Column(beside, spacing=EDGE),
    ]
    return ft.Row(both, spacing=EDGE) if wide else ft.Column(both, spacing=EDGE)


def _stage(app: App, game: Game, size: Size, zoom: float) -> ft.Control:
    if (war := game.war) and not game.battle:
        if not (war.situation.tracks or war.situation.true_in(war.move)):
            return on_map(war, war.now, picture_for(app), *size)
        room = size[0] / zoom, size[1] / zoom
        return magnified(situation(war, picture_for(app), [], *room), *room, zoom)
    if game.battles:
        return poster(roll_call(game, game.battles[-1], app.settings.unit), *size, zoom * 1.2)
    return fitted(stack([text("Start a battle or a campaign, and it is shown here.")]), *size, zoom)


def _news(app: App, game: Game, width: float) -> ft.Control:
    def words(said: str, size: float, font: str | None = SLAB) -> Part:
        return ft.Text(said, size=size, font_family=font) if said else None

    moment, detail = _state_of_play(game)
    lines = [words(game.name, 13, None), words(moment, 30), words(detail, 17)]
    return stack([*lines, _tray(app, game, width)], 5)


def _state_of_play(game: Game) -> tuple[str, str]:
    if battle := game.battle:
        waiting = f"Waiting for {pending_words(battle, battle.pending)}" if battle.pending else ""
        playing = f"{battle.player(battle.active).name} to play" if battle.turn else ""
        return when(battle.turn).capitalize(), joined("\n", playing, waiting)
    if war := game.war:
        to_act = [] if war.over else [n.name for n in war.at_war if n.id not in war.acted]
        return progress(game), f"{to_act[0]} to act" if to_act else ""
    if not game.fought:
        return progress(game), ""
    last = game.fought[-1]
    ended = f"{battle_name(last)} ended in {when(last.turn)}"
    return f"Won by {last.winner}" if last.winner else "A draw", ended


def _tray(app: App, game: Game, width: float) -> Part:
    result = last_result(game)
    if result and _moment(result.before) == _moment(game):
        shown, scale = landed(app, result), app.view.facts.text_scale
        if shown.notes or len(shown.handfuls) > 1:  # a tray of fixed height might hide some
            return tray(shown, width, 0, scale)
        filled = fill([tray(shown, width, TRAY_HEIGHT * scale, scale)])
        return ft.Container(filled, height=TRAY_HEIGHT * scale)
    if _is_fresh_from_battle(game, result):
        last = game.fought[-1]
        verdict = f"{battle_name(last)} was {who_won(last.winner)}"
        return empty_tray(verdict if game.war else "Losses", "\n".join(casualty_lines(last)), False)
    if game.war and not game.battle:
        return None if game.war.over else empty_tray("No roll yet this move", "", False)
    return empty_tray("No roll yet", "", False)


def _moment(game: Game) -> tuple[object, ...]:
    """A roll is old news once a battle has begun or ended, or a war's move has."""
    move = (game.war.move, game.war.over) if game.war and not game.battle else None
    return len(game.fought), bool(game.battle), move


def _is_fresh_from_battle(game: Game, latest: Result | None) -> bool:
    if game.battle or not game.fought:
        return False
    if game.war is None:
        return any(game.fought[-1].units)
    return not game.war.over and not (latest and len(latest.before.fought) == len(game.fought))


def _standing(app: App, game: Game) -> list[Line]:
    """The nations' strengths, and the rules as they now are."""
    war = None if game.battle else game.war
    effects = effect_lines(game, app.settings.unit)
    as_printed = [] if war and not war.forces else ["The rules are as printed."]
    rules = ["In force", *effects] if effects else as_printed
    nations = (
        [Line(nation_band(war, n), "nations", 35) for n in nations_in_ledger(war)] if war else []
    )
    return nations + [
        Line(ft.Text(rule, size=13, margin=_RULE), "rules", 25, 5.2 * len(rule)) for rule in rules
    ]


_RULE = ft.Margin(12, 4, 12, 4)
