"""The one screen of a battle: the turn, the latest result, and whatever play is waiting for."""

from functools import partial

import flet as ft

from companion.games.battle.arguments import Argue, LetStand, arguments_left
from companion.games.battle.combat import MakeAttack, repeat_attack
from companion.games.battle.movement import MoveForce
from companion.games.battle.turns import NextPlayer, TickOff, TurnBegan, pass_play
from companion.games.state.battle import Battle, Player, Unit
from companion.games.state.ids import find
from companion.rules.errors import NonsenseError
from companion.rules.prompts import PROMPTS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_go
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, icon_button, link, row, stack
from companion.ui.kit.choices import chips, one_of
from companion.ui.kit.panes import fill
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import INK, SIGNAL
from companion.ui.kit.tray import empty_tray, tray
from companion.ui.kit.widgets import Part, Screen, caption, card, note, text
from companion.ui.parts.results import landed, strip
from companion.ui.parts.short_handed import draw_argument, is_absent
from companion.ui.parts.sides import UNITS_A_PAGE, force_panel
from companion.ui.screens.battle.grading import grading, hides_result, is_cramped
from companion.ui.screens.battle.wide import battlefield, zoom_to_fill
from companion.words.dice import fire_words
from companion.words.effects import effect_lines
from companion.words.inks import ink, player_inks

ELSEWHERE = {
    "Players, units and options": routes.PLAYERS(),
    "Effects and house rules": routes.IN_FORCE(),
    "End battle": routes.END_BATTLE(),
    "New battle": routes.NEW_BATTLE(),
}
MOST_DOCKED = 6  # with more players, their buttons scroll
LOWEST_FOR_DOCK = 260  # the height at which a cramped screen's keys still stay under the thumb


def play(app: App) -> Screen:
    game, battle, view = app.game, app.game.the_battle, app.view
    argues = [_argues(app, player) for player in battle.playing]
    cramped = is_cramped(app)
    docked = len(argues) <= MOST_DOCKED and not (cramped and battle.pending)
    waiting: list[Part]
    if battle.pending:
        waiting, dock = grading(app, battle, battle.pending)
        dock.append(grid(argues, 3) if docked else None)
    else:
        waiting, dock = _without_units(app, battle), _onward(app, battle, argues if docked else [])
        if cramped:  # one row stays under the thumb, and the other keys come before the units
            waiting, dock = [*waiting, *dock[:-1]], dock[-1:]

    def force(player: Player) -> Part:
        count, key = len(battle.units_of(player.id)), f"page {player.id}"
        pages = {
            n: f"{n + 1} to {min(count, n + UNITS_A_PAGE)}" for n in range(0, count, UNITS_A_PAGE)
        }
        page = app.form().pick(key, list(pages), 0) if count > UNITS_A_PAGE else 0
        units = force_panel(
            game,
            player,
            app.settings.unit,
            partial(_opens, app, battle),
            zoom=zoom_to_fill(battle, view.stage_width, view.room) if abreast else 1,
            first=page,
        )
        if count <= UNITS_A_PAGE:
            return units
        return stack([one_of(app.form(), key, pages, page, f"Units of {player.name}"), units])

    abreast = view.two_panes and view.stage_width > 600
    first = app.role.seat or battle.active  # where no other phone's tap moves it
    playing_first = sorted(battle.players, key=lambda player: player.id != first)
    effects = effect_lines(game, app.settings.unit)
    return Screen(
        [
            None if hides_result(app, battle) else _tray(app, roomy=abreast and view.room > 740),
            *(_won(app, battle, argument) for argument in battle.unclaimed),
            *waiting,
            None if docked else grid(argues, 3),
            *([] if abreast else map(force, playing_first)),
        ],
        dock,
        aids=[
            stack([caption("In force"), note("\n".join(effects), INK)], 2) if effects else None,
            chips(*(link(label, do(app.nav.go, path)) for label, path in ELSEWHERE.items())),
        ],
        top=[caption(f"{battle.kind} in {battle.place}", SIGNAL) if battle.kind else None],
        stage=battlefield(app, battle, force) if abreast else None,
        pins_dock=LOWEST_FOR_DOCK if cramped else 0,
        news=(
            None if app.role.is_live else this_go(game),
            battle.pending and battle.pending.id,
            battle.unclaimed,
        ),
    )


def _tray(app: App, *, roomy: bool) -> Part:
    result, view = app.game.battle_result, app.view
    if not roomy:
        return strip(app, result)
    shown = (
        tray(landed(app, result), view.pane_width, 300, view.facts.text_scale)
        if result
        else empty_tray("No roll yet", "", True)
    )
    return ft.Container(fill([shown]), height=300)


def _argues(app: App, player: Player) -> Button:
    battle, left = app.game.the_battle, arguments_left(app.game, player.id)
    action = do(app.sender.send_quietly, Argue(battle.go, player.id)) if left else None
    colour = ink(player_inks(app.game, battle)[player.id], dark=app.view.dark)
    spoken = f"{player.name} argues, {f'{left} left' if left else 'spent'}"  # a fixed name
    more = f"{left} left" if left > 1 else ""
    if left and is_absent(app, player.id):
        may = app.home.may(Argue(battle.go, player.id))
        action = do(draw_argument, app, battle.go, player.id) if may else None
        more = "the app draws it"
    return Button(f"Argue for {player.name}", action, more, name=spoken, ink=colour)


def _opens(app: App, battle: Battle, unit: Unit) -> tuple[Action | None, list[Button]]:
    tick = do(app.sender.send_quietly, TickOff(battle.go, unit.id, not unit.done))
    ticks = battle.options.tick_off and battle.turn and unit.player == battle.active and unit.living
    mark = Symbol.TICK if unit.done else Symbol.LOST_STAND  # which is an empty box
    box = icon_button(mark, f"Tick off {unit.name}", tick, "chip on" if unit.done else "chip")
    return do(app.nav.go, routes.UNIT(unit.id)), [box] if ticks else []


def _without_units(app: App, battle: Battle) -> list[Part]:
    if not battle.turn:
        return [text("Argue for the coming battle, then start it.")]
    if not battle.has_roster(battle.active):
        move = Button("Roll a move", do(app.nav.go, routes.DICE()))
        return [row(move, Button("Attack", do(app.nav.go, routes.ATTACK())))]
    if any(unit.living for unit in battle.units_of(battle.active)):
        return []
    name = battle.player(battle.active).name
    return [text(f"With no units left, {name} cannot attack, but may still argue.")]


def _onward(app: App, battle: Battle, argues: list[Button]) -> list[Part]:
    send, quietly, keys = app.sender.send, app.sender.send_quietly, []
    unclaimed = "a won effect lapses" if battle.unclaimed else ""
    onward = Button(
        "Start", do(send, NextPlayer(battle.go)), unclaimed or "unused arguments lapse", "primary"
    )
    if battle.turn:
        ends_turn = isinstance(pass_play(app.game), TurnBegan)
        sub = (unclaimed or "ends the turn") if ends_turn else ""
        onward = Button(
            "Next player", do(send if ends_turn else quietly, NextPlayer(battle.go)), sub, "primary"
        )
        if battle.yet_to_move(battle.active):
            keys.append(Button("Move by type", do(quietly, MoveForce(battle.go))))
            keys.append(Button("Move each unit", do(quietly, MoveForce(battle.go, by_type=False))))
    last_row = [grid([*argues, onward], 3)] if len(argues) < 3 else [grid(argues, 3), row(onward)]
    return [_attack_again(app, battle), grid(keys, 3) if keys else None, *last_row]


def _attack_again(app: App, battle: Battle) -> Part:
    if not (battle.turn and (last := repeat_attack(battle))):
        return None
    try:
        fire = fire_words(app.game.rules(last.attacker), last.stands, last.weapon, last.modifier)
    except NonsenseError:  # its weapon has been repealed
        return None
    again = do(app.sender.send_quietly, MakeAttack(battle.go, last, last.modifier))
    return row(
        Button("Same attack again", again, f"{last.attacker.name} at {last.defender.name}: {fire}")
    )


def _won(app: App, battle: Battle, argument_id: str) -> Part:
    argument = find(battle.arguments, argument_id, "argument")
    prompts = [prompt.name for prompt in PROMPTS]
    route = routes.CHOOSE_EFFECT(argument_id)
    if argument.prompt in prompts:
        route = routes.EFFECT(argument_id, prompts.index(argument.prompt))
    name = argument.player_name
    buttons = [
        Button(
            "Choose its effect",
            do(app.nav.go, route) if app.home.may(LetStand(argument_id)) else None,
            look="suggested",
            name=f"Choose its effect, for {name}",
        ),
        Button(
            "No rule changes",
            do(app.sender.send_quietly, LetStand(argument_id)),
            name=f"No rule changes, for {name}",
        ),
    ]
    return card(
        text(f"{name} won an argument. {argument.reasoning.result}".strip()),
        grid(buttons, 2),
        marked=True,
    )
