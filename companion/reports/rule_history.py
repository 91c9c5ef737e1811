"""How a game's rules have changed."""

from companion.games.state.game import Game
from companion.words.battle import battle_name
from companion.words.distances import Measure
from companion.words.effects import effect_in_full, idleness


def rule_history(game: Game, measure: Measure = "in") -> dict[str, list[str]]:
    """Every effect there has been, under the battle that it began in, and what became of it."""
    names = {
        0: "Outside battles",
        **{battle.number: battle_name(battle) for battle in game.battles},
    }
    effects = [
        *((old.effect, old.how) for old in game.lapsed),
        *((e, idleness(game, e) or "in force") for e in game.effects),
    ]
    history: dict[str, list[str]] = {}
    for effect, fate in sorted(effects, key=lambda pair: pair[0].battle):
        line = f"{effect_in_full(effect, measure)}. {fate.capitalize()}."
        history.setdefault(names.get(effect.battle, names[0]), []).append(line)
    return history
