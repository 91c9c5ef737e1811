"""One unit's go: roll its move, or pick what it attacks."""

from companion.games.battle.combat import MakeAttack, targets_of
from companion.games.battle.movement import MoveUnit
from companion.games.effects.amending import is_stranded
from companion.games.state.battle import Attack, Battle
from companion.games.state.ids import look_up
from companion.rules.amendments import Target
from companion.rules.changes import Range
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import MOST_STANDS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_go
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import count_field
from companion.ui.kit.lists import Blocks, LedgerLine, ledger_line, panel
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.widgets import Part, Screen, heading, note, notes, text
from companion.ui.parts.rolling import modifier, roll_options
from companion.ui.parts.sides import done_this_turn, unit_tags, unit_words
from companion.ui.screens.dice.fight import volley_odds, weapon_choice
from companion.words.battle import unit_strength
from companion.words.distances import measured
from companion.words.effects import amendment_lines
from companion.words.grammar import joined
from companion.words.inks import ink, player_inks


def unit(app: App, unit_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form(attempt=this_go(app.game))
    chosen = battle.unit(unit_id)
    by = battle.target_of(chosen)
    rules = app.game.rules(by)
    edit = Button("Edit", do(app.nav.go, routes.EDIT_UNIT(unit_id)))
    if not chosen.living:
        return Screen([text("It has no stands left on the table."), row(edit)], title=by.name)
    if is_stranded(app.game, chosen):
        return Screen(
            [text("Its troop type or weapon is no longer in the rules."), row(edit)], title=by.name
        )
    formula = rules.book.troop(chosen.troop).formula(rules.bonus("movement") + modifier(form))
    move = Button(
        "Move",
        do(
            app.sender.send_quietly,
            MoveUnit(battle.go, unit_id, modifier(form)),
            routes.BATTLE(),
            do(form.clear),
        ),
        formula,
        "primary",
        share=2,
    )
    reach = measured(rules.book.weapon(chosen.weapon).range, app.settings.unit)
    amended = (
        *rules.changing(Range, about=[chosen.weapon]),
        *rules.bearing_on("movement", chosen.troop),
        *rules.bearing_on("hits", chosen.weapon),
    )
    fresh, moved = battle.yet_to_fire(chosen), unit_id in battle.moved
    second_go = option(form, "second go", "A second go")
    anyway = second_go.look == "chip on"
    colour = ink(player_inks(app.game, battle)[chosen.player], dark=app.view.dark)
    done = done_this_turn(battle, chosen, app.settings.unit)
    entry = LedgerLine(
        f"{chosen.weapon}, {reach}",
        Blocks(chosen.living, chosen.stands),
        str(chosen.living),
        colour,
        troop_symbol(chosen.troop),
        done,
        unit_tags(app.game, battle, chosen),
    )
    spoken = joined(" · ", unit_words(app.game, chosen), f"reaches {reach}", done)
    return Screen(
        [
            panel(ledger_line(entry, spoken, None)),
            chips(link("Deal it out into units", do(app.nav.go, routes.DEAL_OUT(unit_id))))
            if chosen.army == unit_id
            else None,
            notes(amendment_lines(dict.fromkeys(amended), app.settings.unit)),
            *(
                _attack(app, battle, by, chosen.weapon, fresh or chosen.living)
                if fresh or anyway
                else [text("It has fought this turn.")]
            ),
            chips(second_go) if moved or not fresh else None,
        ],
        [
            roll_options(app, form),
            row(edit, move) if anyway or not moved else row(edit),
        ],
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
        notes(amendment_lines(rules.bearing_on("hits", weapon))),
        *_attack(app, battle, by, weapon, 6),
    ]
    return Screen(body, [roll_options(app, app.form())], title=f"{by.name} attacks")


def _attack(app: App, battle: Battle, by: Target, weapon: str, living: int) -> list[Part]:
    form = app.form().editing()
    field, stands = count_field(form, "stands", "Stands firing", living, MOST_STANDS)

    def fire_at(defender: Target) -> Button:
        unit = look_up(battle.units, defender.unit)
        sub = joined(" · ", unit_strength(unit), *unit_tags(app.game, battle, unit)) if unit else ""
        command = MakeAttack(battle.go, Attack(by, defender, stands or 0, weapon), modifier(form))
        action = (
            do(app.sender.send_quietly, command, routes.BATTLE(), do(form.clear))
            if stands
            else None
        )
        colour = ink(player_inks(app.game, battle)[defender.player], dark=app.view.dark)
        return Button(
            defender.name,
            action,
            sub,
            ink=colour,
            name=f"Attack {defender.name}, {sub}".rstrip(", "),
        )

    targets = [fire_at(defender) for defender in targets_of(battle, by.player)]
    return [
        field,
        note(volley_odds(app.game.rules(by), stands, weapon, modifier(form)) if stands else ""),
        heading("Attack"),
        grid(targets, 2) if targets else note("No enemy is left to attack."),
    ]
