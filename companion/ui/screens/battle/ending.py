"""Ending a battle, and what carries over to the next."""

from companion.games.battle.lifecycle import EndBattle, NextBattle, StartBattle, carried_units
from companion.games.battle.rosters import roster_of
from companion.games.core.names import numbered
from companion.games.core.opening import begin, open_game
from companion.games.effects.sharing import AdoptRules, HouseRule, shared_rules
from companion.games.state.battle import Battle
from companion.rules.changes import NewTroop, NewWeapon, subject_of
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips
from companion.ui.kit.lists import Blocks, LedgerLine, band, ledger_line, panel
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, card, heading, note, notes, text
from companion.ui.parts.rolling import modifier, roll_options
from companion.ui.screens.menu.examples import example_button
from companion.words.battle import argument_words, battle_name, casualties, outcome_words, who_won
from companion.words.effects import effect_lines, when
from companion.words.grammar import counted, headed, joined, listed, sentences
from companion.words.inks import ink, player_inks


def end_battle(app: App) -> Screen:
    battle = app.game.the_battle
    wins = {f"Won by {side}": side for side in battle.sides}
    results = {**wins, "A draw": ""}
    buttons = (
        Button(label, do(app.sender.send_quietly, EndBattle(battle.go, side), routes.BATTLE()))
        for label, side in results.items()
    )
    return Screen(
        [note(f"In {when(battle.turn)}. Tap the result."), *_losses(app, battle)],
        [grid(buttons, 3)],
        title=f"End {battle_name(battle)}",
    )


def _losses(app: App, battle: Battle) -> list[Part]:
    inks, panels = player_inks(app.game, battle), list[Part]()
    for player in battle.players:
        colour, units = ink(inks[player.id], dark=app.view.dark), battle.units_of(player.id)
        lines = (
            ledger_line(
                LedgerLine(
                    u.name,
                    Blocks(u.living, u.stands),
                    str(u.living),
                    colour,
                    troop_symbol(u.troop),
                    casualties(u),
                ),
                f"{battle.unit_name(u.id)}: {casualties(u) or 'no losses'}",
                None,
            )
            for u in units
        )
        panels.append(
            panel(band(player.name, casualties(*units) or "no losses", colour), *lines)
            if units
            else None
        )
    return panels


def between_battles(app: App) -> Screen:
    game, form = app.game, app.form(attempt=f"after battle {len(app.game.fought)}")
    new = Button("New battle", do(app.nav.go, routes.NEW_BATTLE()))
    if not game.fought:
        about = (
            "The app keeps the turn, the arguments, the casualties and every rule that you rewrite."
        )
        return Screen(
            [empty_tray("No battle is on", about, False), row(example_button(app, "battle"))],
            [row(new._replace(look="primary"))],
        )
    last = game.fought[-1]
    won = [
        sentences(
            argument_words(argument, app.settings.unit),
            headed({"Effect": outcome_words(argument.outcome, app.settings.unit)}),
        )
        for argument in last.arguments
        if argument.outcome
    ]
    about = joined(
        " · ", last.kind, counted(last.turn, "turn"), counted(len(last.arguments), "argument")
    )
    body: list[Part] = [
        empty_tray(f"{battle_name(last)} was {who_won(last.winner)}", about, False),
        *_losses(app, last),
        heading("Arguments that changed the game") if won else None,
        card(*map(text, won)) if won else None,
        heading("What carries over"),
        notes(effect_lines(app.game, app.settings.unit)) or note("The printed rules, unchanged."),
    ]
    again = Button("Rematch", do(_rematch, app, last), "at full strength")
    if game.kind == "war":
        return Screen(body, [row(again, new)])
    units = carried_units(last)
    for player in last.players:
        force = listed(f"{u.name} {u.stands}" for u in units if u.player == player.id and u.stands)
        body.append(note(force and f"Stands for {player.name}: {force}"))
    onward = do(
        app.sender.send_quietly, NextBattle(last.number, modifier(form)), after=do(form.clear)
    )
    return Screen(
        [
            *body,
            chips(
                link("Effects and house rules", do(app.nav.go, routes.IN_FORCE())),
                new._replace(look="link"),
            ),
        ],
        [
            roll_options(app, form),
            row(again, Button("Next battle", onward, "with the survivors", "primary")),
        ],
    )


async def _rematch(app: App, battle: Battle) -> None:
    """A game of its own, with the house rules and whatever troops and weapons its units need."""
    rosters = [roster_of(battle, player) for player in battle.playing]
    seats = tuple((player.name, player.side) for player in battle.playing)
    start = StartBattle(
        seats, "No roster", battle.options, tuple(r if r.units else None for r in rosters)
    )
    if app.role.is_live:  # whose table has only the one game
        return await app.sender.send_quietly(start)
    used = {name for unit in battle.units for name in (unit.troop, unit.weapon)}
    effects = [*(old.effect for old in app.game.lapsed), *app.game.effects]
    needed = {
        subject_of(e.change): e.change
        for e in effects
        if isinstance(e.change, NewTroop | NewWeapon) and subject_of(e.change) in used
    }
    agreed = {e.change for e in app.game.effects if not e.won_by}
    house = (
        rule
        for rule in shared_rules(app.game, for_good=True)
        if rule.change in agreed and rule.change not in needed.values()
    )
    rules = AdoptRules((*map(HouseRule, needed.values()), *house))
    name = numbered("Rematch", await app.home.library.names_taken())
    await app.own_games.adopt(
        begin(open_game(name, "battles"), *([rules] if rules.rules else []), start)
    )
    return None
