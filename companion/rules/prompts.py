"""The thirteen events that the author suggests, each with the effect that fits it."""

from dataclasses import dataclass
from typing import Literal

from companion.rules.amendments import Duration
from companion.rules.changes import Kind


@dataclass(frozen=True)
class Prompt:
    name: str
    action: str
    result: str
    kind: Kind | Literal["stands", "morale"]
    subject: str
    aimed_at: Literal["enemy unit", "enemy", "own unit", "self", "everyone"]
    duration: Duration = "this battle"


PROMPTS = (
    Prompt("Surrender or flight", "An enemy unit loses heart", "It surrenders or flees",
           "stands", "fled", "enemy unit"),
    Prompt("Morale test", "An enemy unit tests its morale", "It wavers",
           "morale", "Shaken", "enemy unit"),
    Prompt("Low supplies", "The enemy's wagons are late", "A unit runs short of supplies",
           "tag", "Short of supplies", "enemy unit"),
    Prompt("Commander's disaster", "Disaster strikes their commander", "Their army is leaderless",
           "tag", "Leaderless", "enemy"),
    Prompt("Dig a trench", "Our unit digs in", "It is entrenched",
           "tag", "Entrenched", "own unit"),
    Prompt("Hide a unit", "Our unit goes to ground", "It is hidden in the terrain",
           "tag", "Hidden", "own unit"),
    Prompt("Scout", "Our scouts search the ground", "A hidden unit is found",
           "tag", "Spotted", "enemy unit"),
    Prompt("Place an obstacle", "We block the way", "An obstacle stands there",
           "words", "An obstacle blocks the way", "everyone"),
    Prompt("Pass an obstacle", "Our unit finds a gap", "It slips past the obstacle",
           "words", "May pass the obstacle", "own unit", "this turn"),
    Prompt("Raise status", "Our men prove themselves", "They are veterans",
           "tag", "Veteran", "own unit", "for good"),
    Prompt("Better rolls", "Our men are inspired", "Our dice are better for a turn",
           "bonus", "all rolls", "self", "this turn"),
    Prompt("Longer range", "Better weapons arrive", "They shoot further",
           "range", "Rifles", "self", "for good"),
    Prompt("Faster movement", "Our troops step out", "They move further",
           "movement", "Infantry", "self", "for good"),
)  # fmt: skip

TAGS = ("Entrenched", "Hidden", "Shaken", "Short of supplies", "Veteran")


def prompt_called(name: str) -> Prompt | None:
    return next((prompt for prompt in PROMPTS if prompt.name == name), None)
