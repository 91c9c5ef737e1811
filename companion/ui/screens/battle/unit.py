"""One unit's go: roll its move, or pick what it attacks."""

from companion.games.battle.combat import MakeAttack, MoveUnit, targets_of
from companion.games.battle.state import Attack, Battle
from companion.games.effects import is_stranded
from companion.rules.amendments import Target
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import MOST_STANDS
from companion.rules.wording import inches
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.attempts import this_go
from companion.ui.buttons import Button, grid, row
from companion.ui.distances import measured
from companion.ui.fields import count_field
from companion.ui.rolling import modifier, roll_options
from companion.ui.screens.battle.play import unit_words
from companion.ui.screens.dice.fight import volley_odds, weapon_choice
from companion.ui.widgets import Part, Screen, heading, note, notes, text

BATTLE = "/battle"


def unit(app: App, unit_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form(attempt=this_go(app.game))
    chosen = battle.unit(unit_id)
    by = battle.target_of(chosen)
    rules = app.game.rules(by)
    edit = Button("Edit", do(app.go, f"/battle/edit/{unit_id}"))
    if not chosen.living:
        return Screen([text("It has no stands left on the table."), row(edit)], title=by.name)
    if is_stranded(app.game, chosen):
        return Screen(
            [text("Its troop type or weapon is no longer in the rules."), row(edit)], title=by.name
        )
    formula = rules.book.troop(chosen.troop).formula(rules.bonus("movement") + modifier(form))
    move = Button(
        "Move",
        do(app.send_quietly, MoveUnit(unit_id, modifier(form)), BATTLE, do(form.clear)),
        formula,
        "main",
        share=2,
    )
    reach = measured(inches(rules.book.weapon(chosen.weapon).range), app.settings.unit)
    amended = (
        *rules.notes("range", about=[chosen.weapon]),
        *rules.notes_on_roll("movement", chosen.troop),
        *rules.notes_on_roll("hits", chosen.weapon),
    )
    return Screen(
        [
            note(f"{unit_words(app.game, chosen)} · reaches {reach}"),
            notes(measured(line, app.settings.unit) for line in dict.fromkeys(amended)),
            *_attack(app, battle, by, chosen.weapon, chosen.living),
        ],
        [row(move, edit), roll_options(app, form)],
        title=by.name,
    )


def attack(app: App) -> Screen:
    """For a player with no roster."""
    battle = app.game.the_battle
    by = battle.player(battle.active).target
    if battle.has_roster(battle.active):
        raise NonsenseError(f"{by.name} has a roster, and attacks only with the units on it.")
    rules = app.game.rules(by)
    weapon, weapons = weapon_choice(app.form(attempt=this_go(app.game)), rules)
    body = [
        weapons,
        notes(rules.notes_on_roll("hits", weapon)),
        *_attack(app, battle, by, weapon, 6),
    ]
    return Screen(body, [roll_options(app, app.form())], title=f"{by.name} attacks")


def _attack(app: App, battle: Battle, by: Target, weapon: str, living: int) -> list[Part]:
    form = app.form().editing()
    field, stands = count_field(form, "stands", "Stands firing", living, MOST_STANDS)

    def fire_at(defender: Target) -> Button:
        sub = battle.unit(defender.unit).strength if defender.unit else ""
        command = MakeAttack(Attack(by, defender, stands or 0, weapon), modifier(form))
        action = do(app.send_quietly, command, BATTLE, do(form.clear)) if stands else None
        return Button(
            defender.name, action, sub, name=f"Attack {defender.name}, {sub}".rstrip(", ")
        )

    targets = [fire_at(defender) for defender in targets_of(battle, by.player)]
    return [
        field,
        note(volley_odds(app.game.rules(by), stands, weapon, modifier(form)) if stands else ""),
        heading("Attack"),
        grid(targets, 2) if targets else note("No enemy is left to attack."),
    ]
