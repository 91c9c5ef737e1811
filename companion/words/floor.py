"""The debate on the floor, in words."""

from collections.abc import Collection

from companion.games.state.floor import Debate
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.floor.votes import yet_to_vote
from companion.rules.amendments import Rules
from companion.rules.methods import METHODS, VOTE, hurdle_for
from companion.words.assessments import odds_words
from companion.words.grammar import counted, joined, listed


def speaker(war: War, nation_id: str) -> str:
    nation = look_up(war.nations, nation_id)
    return nation.name if nation else "the umpire"


def standing_words(debate: Debate, rules: Rules) -> str:
    """Such as "2 for, 1 against · 6+ on 2D6 · 72%". The chance would give votes away."""
    if debate.method == VOTE:
        return f"{counted(len(debate.votes), 'vote')} · hidden until the roll"
    if not (finding := debate.finding):
        return f"Judged by {debate.method}"
    return f"{METHODS[debate.method].why(finding)} · {odds_words(hurdle_for(finding, rules))}"


def voters_words(war: War, seated: Collection[str]) -> str:
    if not war.floor or war.floor.method != VOTE:
        return ""
    due = listed(nation.name for nation in yet_to_vote(war, seated))
    return f"Yet to vote: {due}." if due else "No seat has yet to vote."


def time_words(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return joined(
        " ", counted(minutes, "minute") if minutes else "", counted(rest, "second") if rest else ""
    )
