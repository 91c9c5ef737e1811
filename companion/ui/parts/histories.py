"""A game's battles and rule changes, as cards."""

from companion.games.state.battle import Battle
from companion.games.state.game import Game
from companion.reports.rule_history import rule_history
from companion.ui.kit.theme import INK
from companion.ui.kit.widgets import Part, card, heading, note, text
from companion.words.battle import battle_name, casualty_lines, who_won
from companion.words.distances import Measure
from companion.words.effects import when


def battle_cards(game: Game) -> list[Part]:
    def verdict(battle: Battle) -> str:
        return "being fought" if battle is game.battle else who_won(battle.winner)

    return [
        card(
            text(f"{battle_name(battle)}: {verdict(battle)}, {when(battle.turn)}"),
            note("\n".join(casualty_lines(battle))),
        )
        for battle in game.battles
    ]


def history_parts(game: Game, measure: Measure) -> list[Part]:
    parts: list[Part] = [
        card(heading(battle, 15), note("\n".join(lines), INK))
        for battle, lines in rule_history(game, measure).items()
    ]
    return parts or [note("The rules are still as printed.")]
