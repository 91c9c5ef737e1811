"""Rival proposals, as the log and the story tell them."""

from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.rivals import RivalHeld, RivalsSettled
from companion.rules.order import RivalRoll
from companion.words.assessments import plus_words
from companion.words.grammar import joined, sentences


def rivals_line(event: WarEvent, _war: War) -> str | None:
    match event:
        case RivalHeld():
            return "It has rivals, so it waits until they are judged"
        case RivalsSettled(None, lapsed=()):  # as told to those who do not know the winner
            return "The rival proposals are settled"
        case RivalsSettled(winner, rounds, real, lapsed):
            rolls = "; tied, and then ".join(", ".join(map(_roll, each)) for each in rounds)
            return sentences(
                *(f"The proposal by {rival.name} can no longer be carried out" for rival in lapsed),
                rolls and f"The rival proposals roll off{' with real dice' * real}: {rolls}",
                f"The proposal by {winner.name} prevails" if winner else "",
            )
    return None


def _roll(roll: RivalRoll) -> str:
    dice = " + ".join(map(str, roll.faces))
    return joined(
        " ", roll.rival.name, str(roll.total), f"({joined(' ', dice, plus_words(roll.rival.plus))})"
    )
