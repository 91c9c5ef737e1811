"""The crisis as a large class plays it: eight actors, who all have much to say."""

from companion.games.core.flow import Hearing, new_id, play
from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.war.floor.chair import GiveFloor
from companion.games.war.orders import JudgeOrder
from companion.games.war.setup import SetNation
from companion.rules.dice import ScriptedDice
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import CRISIS
from companion.store.exchange.backup import Backup, SavedGame
from companion.store.format.entries import Entry

LATECOMERS = ("The Bishops' Conference", "International Monetary Fund")
AT_LENGTH = (
    "the wells are failing, and nobody in the capital has been told how much water is left, "
)


def at_length(start):
    return f"{start}: {AT_LENGTH * 5}"[:400].strip()


def seminar():
    opening = open_game("The seminar", "war", scenarios()[CRISIS])
    return begin(opening, *(SetNation(name, name, aims="Survive.") for name in LATECOMERS))


def then(outcomes, command):
    hearing = Hearing(ScriptedDice((4, 5)))
    outcomes.append(play(outcomes[-1].game, command, hearing))
    return outcomes[-1].game.war


def argue(outcomes, actor=0, a_side=10):
    """Give the floor to a long proposal with so many long reasons a side."""
    war = outcomes[-1].game.war
    reasons = tuple(
        Reason(at_length(f"{side} {n}"), war.nations[n % 8].id, side == "Con", strong=n == 1)
        for side in ("Pro", "Con")
        for n in range(1, a_side + 1)
    )
    facts = tuple(Consequence("fact", words=at_length(f"Fact {actor}{n}")) for n in "abc")
    order = WrittenOrder(
        war.nations[actor].id,
        "other",
        words=Reasoning(at_length(f"Plan {actor}"), at_length("The result")),
        consequences=(*facts, Consequence("track", war.situation.tracks[1].id, by=1)),
    )
    return then(outcomes, GiveFloor(war.move, order, reasons=reasons))


def roll(outcomes):
    floor = outcomes[-1].game.war.floor
    return then(outcomes, JudgeOrder(floor.id, "", floor.finding))


def backup_from(outcomes):
    entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
    return Backup([SavedGame(new_id(), entries, outcomes[-1].game)])
