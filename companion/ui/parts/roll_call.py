"""Every unit of a battle, for a screen that is only read."""

from collections.abc import Iterator

from companion.games.state.battle import Battle, Player
from companion.games.state.game import Game
from companion.ui.kit.lists import Blocks, LedgerLine, band, ledger_line
from companion.ui.kit.poster import Line
from companion.ui.kit.symbols import troop_symbol
from companion.ui.kit.view import current_view
from companion.ui.parts.sides import done_this_turn, unit_tags
from companion.words.battle import casualties, unit_strength
from companion.words.distances import Measure
from companion.words.grammar import counted, joined
from companion.words.inks import ink, player_inks


def roll_call(game: Game, battle: Battle, measure: Measure) -> list[list[Line]]:
    """Two lists that face each other. A battle that is over gives each unit's losses."""
    inks, is_on = player_inks(game, battle), battle is game.battle

    def force(player: Player) -> Iterator[Line]:
        colour, units = ink(inks[player.id], dark=current_view().dark), battle.units_of(player.id)
        if not (player.present or units):
            return
        living, stands = sum(u.living for u in units), sum(u.stands for u in units)
        about = joined(
            " · ",
            f"{player.side} side" if player.side != player.name else "",
            f"{living} of {counted(stands, 'stand')}" if units else "",
        )
        yield Line(band(player.name, about, colour), player.id, 45)
        for unit in units:
            news = done_this_turn(battle, unit, measure) if is_on else casualties(unit)
            tags = unit_tags(game, battle, unit, measure) if is_on else ()
            entry = LedgerLine(
                unit.name,
                Blocks(unit.living, unit.stands),
                str(unit.living),
                colour,
                troop_symbol(unit.troop),
                news,
                tags,
                spent=not unit.living or (is_on and unit.done),
            )
            spoken = joined(", ", battle.unit_name(unit.id), unit_strength(unit), *tags, news)
            words = 8.5 * len(unit.name) + 6 * len(news) + sum(6 * len(tag) + 16 for tag in tags)
            yield Line(
                ledger_line(entry, spoken, None), player.id, 45 + unit.stands // 30 * 8, words
            )

    sides = [[p for p in battle.players if p.side == side] for side in battle.sides]
    return [[line for side in sides[n::2] for p in side for line in force(p)] for n in (0, 1)]
