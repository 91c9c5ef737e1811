"""A roll as it reads from a yard away: one figure, and a word or two."""

from collections.abc import Iterable
from typing import NamedTuple

from companion.games.battle.combat import Attacked, HitsSaved
from companion.games.core.event import Event
from companion.games.loose.rolls import SavesRolled, TroopsMoved, VolleyFired
from companion.rules.odds import expected_successes
from companion.words.distances import Measure, measured
from companion.words.grammar import counted
from companion.words.results import mover_words


class Gist(NamedTuple):
    figure: str
    words: str = ""
    about: str = ""  # what the figure and the details leave unsaid


def gist(roll: Event, measure: Measure) -> Gist | None:
    """None where only the whole headline will do."""
    match roll:
        case TroopsMoved(moves=(move,)):
            figure, _, words = measured(move.inches, measure).partition(" ")
            return Gist(figure, words, mover_words(move))
        case Attacked() | HitsSaved():
            return None
        case VolleyFired(stands, throw):
            expected = float(expected_successes(throw.dice, throw.needs))
            about = f"{counted(stands, 'stand')} · {expected:.1f} hits expected"
            return Gist(str(throw.successes), "hit" if throw.successes == 1 else "hits", about)
        case SavesRolled(lost=lost):
            return Gist(str(lost), "stand lost" if lost == 1 else "stands lost")
    return None


def earlier_moves(rolls: Iterable[Event]) -> str:
    moves = [
        roll.moves[0] for roll in rolls if isinstance(roll, TroopsMoved) and len(roll.moves) == 1
    ]
    return "Before: " + " · ".join(f"{m.mover} {m.inches}" for m in moves) if moves else ""
