"""Ending a battle, and what carries over to the next."""

from companion.games.battle.lifecycle import EndBattle, NextBattle, carried_units
from companion.games.state.battle import Battle
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.widgets import Part, Screen, card, heading, note, notes, text
from companion.ui.parts.rolling import modifier, roll_options
from companion.ui.screens.menu.examples import example_button
from companion.words.battle import battle_name, casualties, casualty_lines, who_won
from companion.words.effects import effect_lines, when
from companion.words.grammar import agreeing, listed, whose


def end_battle(app: App) -> Screen:
    battle = app.game.the_battle
    wins = {agreeing(side, "win"): side for side in battle.sides}
    results = {**wins, "A draw": ""}
    buttons = (
        Button(label, do(app.sender.send_quietly, EndBattle(battle.go, side), routes.BATTLE()))
        for label, side in results.items()
    )
    return Screen(
        [note(f"In {when(battle.turn)}. Tap the result."), *_casualties(battle)],
        [grid(buttons, 3)],
        title=f"End {battle_name(battle)}",
    )


def _casualties(battle: Battle) -> list[Part]:
    units = (f"{battle.target_of(u).name}: {casualties(u)}" for u in battle.units if casualties(u))
    return [text("\n".join(casualty_lines(battle))), note("\n".join(units))]


def between_battles(app: App) -> Screen:
    game, form = app.game, app.form(attempt=f"after battle {len(app.game.fought)}")
    new = Button("New battle", do(app.nav.go, routes.NEW_BATTLE()))
    if not game.fought:
        about = (
            "The app keeps the turn, the arguments, the casualties and every rule that you rewrite."
        )
        return Screen(
            [card(heading("No battle is on", 21), text(about)), row(example_button(app, "battle"))],
            [row(new._replace(look="main"))],
        )
    last = game.fought[-1]
    body: list[Part] = [
        card(heading(f"{battle_name(last)} was {who_won(last.winner)}", 21), *_casualties(last)),
        heading("What carries over"),
        notes(effect_lines(app.game, app.settings.unit)) or note("The printed rules, unchanged."),
    ]
    if game.kind == "war":
        return Screen(body, [row(new)])
    units = carried_units(last)
    for player in last.players:
        force = listed(f"{u.name} {u.stands}" for u in units if u.player == player.id and u.stands)
        body.append(note(force and f"{whose(player.name)} stands: {force}"))
    onward = do(
        app.sender.send_quietly, NextBattle(last.number, modifier(form)), after=do(form.clear)
    )
    return Screen(
        [*body, row(Button("Effects and house rules", do(app.nav.go, routes.IN_FORCE())), new)],
        [
            row(Button("Next battle", onward, "rolls for preparation arguments", "main")),
            roll_options(app, form),
        ],
    )
