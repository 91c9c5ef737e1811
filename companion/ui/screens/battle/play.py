"""The one screen of a battle: the turn, the latest result, and whatever play is waiting for."""

from companion.games.battle.arguments import Argue, LetStand, arguments_left
from companion.games.battle.combat import MakeAttack, repeat_attack
from companion.games.battle.turns import NextPlayer, TickOff, TurnBegan, pass_play
from companion.games.state.battle import Battle, Player, Unit
from companion.games.state.game import Game
from companion.games.state.ids import find
from companion.rules.prompts import PROMPTS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_go
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, item, row, stack
from companion.ui.kit.symbols import Symbol, troop_symbol
from companion.ui.kit.widgets import Part, Screen, beside, card, heading, note, notes, text
from companion.ui.parts.rolling import result_card
from companion.ui.screens.battle.grading import grading, hides_result
from companion.words.battle import battle_name, unit_strength
from companion.words.effects import effect_lines, when
from companion.words.grammar import counted, listed, whose

ELSEWHERE = {
    "Effects and house rules": routes.IN_FORCE(),
    "End battle": routes.END_BATTLE(),
    "New battle": routes.NEW_BATTLE(),
}
MOST_DOCKED = 6  # with more players, their buttons scroll


def play(app: App) -> Screen:
    game, battle = app.game, app.game.the_battle
    argues = grid(
        (_argues(app, player) for player in battle.playing), 3 if len(battle.playing) != 4 else 2
    )
    docked = len(battle.playing) <= MOST_DOCKED
    if battle.pending:
        waiting, dock = grading(app, battle, battle.pending)
    else:
        waiting, dock = _activation(app, battle), _onward(app, battle)
    status = (
        f"{battle.player(battle.active).name} to play"
        if battle.turn
        else "Argue for the coming battle, then start it"
    )
    title = stack(
        [heading(when(battle.turn).capitalize(), 22), note(f"{status} · {battle_name(battle)}")], 0
    )
    effects = effect_lines(app.game, app.settings.unit)
    return Screen(
        [
            beside(
                title,
                icon_button(
                    Symbol.EDIT, "Players, units and options", do(app.nav.go, routes.PLAYERS())
                ),
            ),
            None if hides_result(app, battle) else result_card(app, game.battle_result, size=20),
            *(_won(app, battle, argument) for argument in battle.unclaimed),
            *waiting,
            None if docked else argues,
        ],
        [*dock, argues if docked else None],
        aids=[
            heading("In force") if effects else None,
            notes(effects),
            grid((Button(label, do(app.nav.go, route)) for label, route in ELSEWHERE.items()), 3),
        ],
        news=(this_go(game), battle.pending and battle.pending.id, battle.unclaimed),
    )


def _argues(app: App, player: Player) -> Button:
    left = arguments_left(app.game, player.id)
    action = do(app.sender.send_quietly, Argue(app.game.the_battle.go, player.id)) if left else None
    return Button(f"{player.name} argues", action, f"{left} left" if left else "spent")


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
            do(app.nav.go, route),
            look="main",
            name=f"Choose its effect, for {name}",
        ),
        Button(
            "No rule changes",
            do(app.sender.send_quietly, LetStand(argument_id)),
            name=f"No rule changes, for {name}",
        ),
    ]
    return card(
        text(f"{name} has won an argument. {argument.reasoning.result}".strip()),
        grid(buttons, 2),
        marked=True,
    )


def _activation(app: App, battle: Battle) -> list[Part]:
    if not battle.turn:
        return [heading("Forces"), *(_summary(battle, player) for player in battle.players)]
    units = [unit for unit in battle.units_of(battle.active) if unit.living]
    parts: list[Part] = [_unit(app, battle, unit) for unit in units]
    if not units and battle.has_roster(battle.active):
        name = battle.player(battle.active).name
        parts = [text(f"{name} has no units left, and cannot attack, but may still argue.")]
    elif not units:
        parts = [
            row(
                Button("Roll a move", do(app.nav.go, routes.DICE())),
                Button("Attack", do(app.nav.go, routes.ATTACK())),
            )
        ]
    return [
        *parts,
        *(_summary(battle, player) for player in battle.players if player.id != battle.active),
    ]


def unit_words(game: Game, unit: Unit) -> str:
    tags = game.rules(game.the_battle.target_of(unit)).tags
    return " · ".join([unit_strength(unit), unit.weapon, *tags])


def _unit(app: App, battle: Battle, unit: Unit) -> Part:
    words = unit_words(app.game, unit)
    name = f"{battle.target_of(unit).name}, {words}"
    button = Button(
        unit.name,
        do(app.nav.go, routes.UNIT(unit.id)),
        words,
        symbol=troop_symbol(unit.troop),
        name=name,
    )
    if not battle.options.tick_off:
        return item(button)
    tick = do(app.sender.send_quietly, TickOff(battle.go, unit.id, not unit.done))
    return item(
        button,
        icon_button(Symbol.TICK, f"Tick off {unit.name}", tick, "chosen" if unit.done else "plain"),
    )


def _summary(battle: Battle, player: Player) -> Part:
    units = listed(
        f"{unit.name}\N{NO-BREAK SPACE}({unit.living})"
        for unit in battle.units_of(player.id)
        if unit.living
    )
    return note(units and f"{whose(player.name)} stands: {units}")


def _onward(app: App, battle: Battle) -> list[Part]:
    unclaimed = "a won argument's effect is not chosen" if battle.unclaimed else ""
    if not battle.turn:
        lapsing = unclaimed or "unused arguments lapse"
        return [
            row(
                Button(
                    "Start",
                    do(app.sender.send, NextPlayer(app.game.the_battle.go)),
                    lapsing,
                    "main",
                )
            )
        ]
    ends_turn = isinstance(pass_play(app.game), TurnBegan)
    onward = do(
        app.sender.send if ends_turn else app.sender.send_quietly,
        NextPlayer(app.game.the_battle.go),
    )
    again = repeat_attack(battle)
    repeat = None
    if again:
        words = f"{again.attacker.name} at {again.defender.name}, {counted(again.stands, 'stand')}"
        repeat = row(
            Button(
                "Same attack again",
                do(app.sender.send_quietly, MakeAttack(battle.go, again)),
                words,
            )
        )
    ending = f"ends the turn, though {unclaimed}" if unclaimed else "and the turn ends"
    return [repeat, row(Button("Next player", onward, ending if ends_turn else "", "main"))]
