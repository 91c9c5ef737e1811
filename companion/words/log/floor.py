"""A debate, as the log tells it. No line has a vote's level."""

from companion.games.state.argued import Reason
from companion.games.state.ids import find
from companion.games.state.war import War
from companion.games.war.base import WarEvent
from companion.games.war.floor.chair import FloorCleared, FloorGiven, MethodChosen
from companion.games.war.floor.countdown import CountdownSet
from companion.games.war.floor.reasons import (
    ReasonAdded,
    ReasonStruck,
    ReasonWeighed,
    SpokenCounted,
)
from companion.games.war.floor.votes import VoteCast
from companion.words.floor import speaker, time_words


def floor_line(event: WarEvent, war: War) -> str | None:
    match event:
        case FloorGiven(order):
            return f"The floor goes to {_proposer(war, order)}"
        case FloorCleared(order):
            return f"The proposal by {_proposer(war, order)} is put aside"
        case MethodChosen(_, method):
            return f"The proposal on the floor will be judged by {method}"
        case ReasonAdded(_, reason):
            return f"A reason {_side(reason)} from {speaker(war, reason.by)}: {reason.text}"
        case ReasonWeighed(_, reason):
            return (
                f"{'A' if reason.strong else 'Not a'} strong reason {_side(reason)}: {reason.text}"
            )
        case ReasonStruck(_, reason, out):
            return f"{'Struck out' if out else 'Put back'}: {reason.text}"
        case SpokenCounted(_, pros, cons):
            return f"Strong reasons said aloud: {pros} for, {cons} against"
        case VoteCast(_, nation):
            return f"A vote from {speaker(war, nation)}"
        case CountdownSet(clock):
            return f"A countdown of {time_words(clock.seconds)}" if clock else "The countdown stops"
    return None


def _proposer(war: War, order: str) -> str:
    return war.nation(find(war.orders, order, "order").order.nation).name


def _side(reason: Reason) -> str:
    return "against" if reason.against else "for"
