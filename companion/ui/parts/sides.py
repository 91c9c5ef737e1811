"""A battle's forces: each player's units under their side's colour."""

from collections.abc import Callable

from companion.games.battle.stranding import out_of_the_rules
from companion.games.effects.amending import bites
from companion.games.state.battle import Battle, Player, Unit
from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE
from companion.ui.kit.actions import Action
from companion.ui.kit.buttons import Button
from companion.ui.kit.lists import Blocks, LedgerLine, band, ledger_line, panel
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.view import current_view
from companion.ui.kit.widgets import Part
from companion.words.battle import unit_strength
from companion.words.distances import Measure, measured
from companion.words.effects import change_in_brief
from companion.words.grammar import counted, joined
from companion.words.inks import ink, player_inks

UNITS_A_PAGE = 25


def unit_tags(game: Game, battle: Battle, unit: Unit, measure: Measure = "in") -> tuple[str, ...]:
    """Its tags, and the other effects that make a difference to it but are not on everyone."""
    rules = game.rules(battle.target_of(unit))
    own = (a.effect for a in rules.amendments if a.effect.target != EVERYONE and not a.effect.tag)
    biting = (effect.change for effect in own if bites(effect.change, unit))
    gone = out_of_the_rules(game, unit) if unit.living else ()
    return (
        *(f"{name}: not in the rules" for name in gone),
        *rules.tags,
        *(change_in_brief(change, measure) for change in biting),
    )


def unit_words(game: Game, unit: Unit, measure: Measure = "in") -> str:
    tags = unit_tags(game, game.the_battle, unit, measure)
    return " · ".join([unit_strength(unit), unit.weapon, *tags])


def done_this_turn(battle: Battle, unit: Unit, measure: Measure) -> str:
    """A distance stays on its unit until the player's go ends."""
    moved, fired = battle.moved.get(unit.id), battle.fired.get(unit.id, 0)
    move = "move by stand, up to" if unit.id in battle.stands_moved else "move"
    distance = (
        f"{move} {measured(moved or 0, measure)}" if unit.player == battle.active else "moved"
    )
    fought = f"{fired} fought" if battle.yet_to_fire(unit) else "fought"
    done = joined(
        ", ",
        "" if moved is None else distance,
        fought if fired else "",
        "done" if unit.done else "",
    )
    return done[:1].upper() + done[1:]


def force_panel(
    game: Game,
    player: Player,
    measure: Measure,
    opens: Callable[[Unit], tuple[Action | None, list[Button]]] = lambda _unit: (None, []),
    zoom: float = 1,
    first: int = 0,
) -> Part:
    battle = game.the_battle
    colour, units = (
        ink(player_inks(game, battle)[player.id], dark=current_view().dark),
        battle.units_of(player.id),
    )
    if not (player.present or units):
        return None

    def unit_line(unit: Unit) -> Part:
        done, (action, beside) = done_this_turn(battle, unit, measure), opens(unit)
        spent = (
            not unit.living
            or unit.done
            or (unit.id in battle.moved and not battle.yet_to_fire(unit))
        )
        entry = LedgerLine(
            unit.name,
            Blocks(unit.living, unit.stands),
            str(unit.living),
            colour,
            troop_symbol(unit.troop),
            done,
            unit_tags(game, battle, unit, measure),
            spent=spent,
        )
        spoken = joined(", ", battle.unit_name(unit.id), unit_words(game, unit, measure), done)
        return ledger_line(entry, spoken, action, *beside, zoom=zoom)

    living, stands = sum(u.living for u in units), sum(u.stands for u in units)
    to_play = battle.turn and player.id == battle.active
    side = f"{player.side} side" if player.side != player.name else ""
    about = joined(" · ", side, f"{living} of {counted(stands, 'stand')}" if units else "")
    return panel(
        band(f"{player.name} to play" if to_play else player.name, about, colour, zoom),
        *map(unit_line, units[first : first + UNITS_A_PAGE]),
    )
