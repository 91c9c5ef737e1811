"""Ending a battle, and what carries over to the next."""

from companion.games.battle.lifecycle import EndBattle, NextBattle, carried_units, casualty_lines
from companion.games.battle.state import Battle
from companion.games.war.state import War
from companion.rules.wording import is_plural, listed, whose
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, row
from companion.ui.rolling import modifier, roll_options
from companion.ui.screens.effects.in_force import effect_lines
from companion.ui.screens.menu.examples import example_button
from companion.ui.screens.war.clash import clash_card, settle
from companion.ui.widgets import Part, Screen, card, heading, note, notes, text


def end_battle(app: App) -> Screen:
    battle = app.game.the_battle
    wins = {f"{side} {'win' if is_plural(side) else 'wins'}": side for side in battle.sides}
    results = {**wins, "A draw": ""}
    buttons = (
        Button(label, do(app.send_quietly, EndBattle(side), "/battle"))
        for label, side in results.items()
    )
    return Screen(
        [note(f"In {battle.when}. Tap the result."), *_casualties(battle)],
        [grid(buttons, 3)],
        title=f"End {battle.name}",
    )


def _casualties(battle: Battle) -> list[Part]:
    units = (f"{battle.target_of(u).name}: {u.casualties}" for u in battle.units if u.casualties)
    return [text("\n".join(casualty_lines(battle))), note("\n".join(units))]


def _from_the_map(app: App, war: War, new: Button) -> Screen:
    """The war's own fights come first: the one just ended, or those that wait for the table."""
    for clash in war.clashes:
        if app.game.fought and clash.battle == app.game.fought[-1].number:
            return settle(app, clash.id)
    waiting = (clash_card(app, war, clash) for clash in war.clashes)
    return Screen([heading("Waiting on the map", 21), *waiting], [row(new)])


def between_battles(app: App) -> Screen:
    game, form = app.game, app.form(attempt=f"after battle {len(app.game.fought)}")
    new = Button("New battle", do(app.go, "/battle/new"))
    if game.war and game.war.clashes:
        return _from_the_map(app, game.war, new)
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
        card(heading(f"{last.name} was {last.verdict}", 21), *_casualties(last)),
        heading("What carries over"),
        notes(effect_lines(app)) or note("The printed rules, unchanged."),
    ]
    if game.war:
        return Screen(body, [row(new)])
    units = carried_units(last)
    for player in last.players:
        force = listed(f"{u.name} {u.stands}" for u in units if u.player == player.id and u.stands)
        body.append(note(force and f"{whose(player.name)} stands: {force}"))
    onward = do(app.send_quietly, NextBattle(modifier(form)), after=do(form.clear))
    return Screen(
        [*body, row(Button("Effects and house rules", do(app.go, "/rules/effects")), new)],
        [
            row(Button("Next battle", onward, "rolls for preparation arguments", "main")),
            roll_options(app, form),
        ],
    )
