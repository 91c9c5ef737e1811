"""One unit's go: roll its move, pick what it attacks, or test its morale."""

from companion.games.battle.combat import MakeAttack, targets_of
from companion.games.battle.movement import MoveUnit
from companion.games.battle.stranding import out_of_the_rules
from companion.games.core.names import folded
from companion.games.effects.morale import CallMoraleTest
from companion.games.effects.status import SwitchTag, own_tags
from companion.games.loose.rolls import MOST_MOVES
from companion.games.state.battle import Attack, Battle, Unit
from companion.games.state.ids import look_up
from companion.rules.amendments import Target
from companion.rules.changes import Range
from companion.rules.errors import NonsenseError
from companion.rules.prompts import TAGS
from companion.rules.rulebook import MOST_STANDS
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.app.attempts import this_go
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chip, chips, option
from companion.ui.kit.fields import count_field
from companion.ui.kit.lists import Blocks, LedgerLine, ledger_line, panel
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.widgets import Part, Screen, heading, note, notes, text
from companion.ui.parts.rolling import modifier, roll_options
from companion.ui.parts.sides import done_this_turn, unit_tags, unit_words
from companion.ui.screens.dice.fight import volley_odds, weapon_choice
from companion.words.battle import unit_strength
from companion.words.distances import lengths, measured
from companion.words.effects import amendment_lines
from companion.words.grammar import joined, listed
from companion.words.inks import ink, player_inks


def unit(app: App, unit_id: str) -> Screen:
    battle, form = app.game.the_battle, app.form(attempt=this_go(app.game))
    chosen = battle.unit(unit_id)
    by = battle.target_of(chosen)
    rules = app.game.rules(by)
    edit = Button("Edit", do(app.nav.go, routes.EDIT_UNIT(unit_id)))
    if not chosen.living:
        return Screen([text("It has no stands left on the table."), row(edit)], title=by.name)
    if gone := out_of_the_rules(app.game, chosen):
        words = f"The rules no longer have {listed(gone, 'or')}. Edit the unit before it acts."
        return Screen([text(words), row(edit)], title=by.name)

    def roll(*, by_stand: bool) -> Action:
        command = MoveUnit(battle.go, unit_id, modifier(form), by_stand)
        return do(app.sender.send_quietly, command, routes.BATTLE(), do(form.clear))

    formula = rules.book.troop(chosen.troop).formula(rules.bonus("movement") + modifier(form))
    moves = [Button("Move", roll(by_stand=False), formula, "primary")]
    if 1 < chosen.living <= MOST_MOVES:
        moves.insert(
            0, Button("Stand by stand", roll(by_stand=True), name="Stand by stand, a move each")
        )
    morale = Button(
        "Test morale",
        do(app.sender.send_quietly, CallMoraleTest(battle.go, unit_id), routes.BATTLE()),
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
        unit_tags(app.game, battle, chosen, app.settings.unit),
    )
    spoken = joined(
        " · ", unit_words(app.game, chosen, app.settings.unit), f"reaches {reach}", done
    )
    each_stand = battle.stands_moved.get(unit_id)
    return Screen(
        [
            panel(ledger_line(entry, spoken, None)),
            chips(link("Deal it out into units", do(app.nav.go, routes.DEAL_OUT(unit_id))))
            if chosen.army == unit_id
            else None,
            note(f"Its stands may move {lengths(each_stand, app.settings.unit)}.")
            if each_stand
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
            grid([edit, morale, *(moves if anyway or not moved else [])], 4),
        ],
        aids=_tags(app, battle, chosen),
        title=by.name,
    )


def _tags(app: App, battle: Battle, unit: Unit) -> list[Part]:
    """One that it has from its player, or with everyone, is not the unit's to switch."""
    own = {folded(effect.tag) for effect in own_tags(app.game, unit.id)}
    worn = {folded(tag): tag for tag in app.game.rules(battle.target_of(unit)).tags}
    switches = [
        SwitchTag(battle.go, unit.id, tag, key not in own)
        for key, tag in ({folded(tag): tag for tag in TAGS} | worn).items()
        if key in own or key not in worn
    ]
    offered = [
        chip(each.tag, not each.on, do(app.sender.send_quietly, each), f"Tag: {each.tag}")
        for each in switches
        if app.home.may(each)
    ]
    return [heading("Tags"), chips(*offered)] if offered else []


def attack(app: App) -> Screen:
    """For a player with no roster."""
    battle = app.game.the_battle
    by = battle.player(battle.active).target
    if battle.has_roster(battle.active):
        raise NonsenseError(f"{by.name} must attack with a unit on the roster.")
    rules = app.game.rules(by)
    weapon, weapons = weapon_choice(app.form(attempt=this_go(app.game)), rules)
    body = [
        weapons,
        notes(amendment_lines(rules.bearing_on("hits", weapon), app.settings.unit)),
        *_attack(app, battle, by, weapon, 6),
    ]
    return Screen(body, [roll_options(app, app.form())], title=f"An attack by {by.name}")


def _attack(app: App, battle: Battle, by: Target, weapon: str, living: int) -> list[Part]:
    form = app.form().editing()
    field, stands = count_field(form, "stands", "Stands firing", living, MOST_STANDS)

    def fire_at(defender: Target) -> Button:
        unit = look_up(battle.units, defender.unit)
        tags = unit_tags(app.game, battle, unit, app.settings.unit) if unit else ()
        sub = joined(" · ", unit_strength(unit), *tags) if unit else ""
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
