"""The debate on the floor, in words."""

from collections.abc import Collection

from companion.games.state.floor import Debate
from companion.games.state.ids import look_up
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.floor.votes import yet_to_vote
from companion.rules.amendments import Rules
from companion.rules.methods import METHODS, VOTE, hurdle_for
from companion.words.assessments import odds_words
from companion.words.grammar import counted, joined, listed, sentences
from companion.words.war import summary_of, title


def speaker(war: War, nation_id: str) -> str:
    nation = look_up(war.nations, nation_id)
    return nation.name if nation else "the umpire"


def case_on_the_floor(war: War, order: WrittenOrder) -> str:
    """Less its reasons, which are in the debate."""
    force = look_up(war.forces, order.force)
    is_told = order.kind == "other" and (order.words.action or order.words.result)
    what = (
        "" if is_told else joined(": ", title(war, force) if force else "", summary_of(war, order))
    )
    facts = (f"If it succeeds: {each.words}" for each in order.consequences if each.kind == "fact")
    cards = joined(", ", order.cards.action, order.cards.result)
    return sentences(
        what, order.words.action, order.words.result, cards and f"Cards: {cards}", *facts
    )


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
    return f"Yet to vote: {due}." if due else "No more votes are due."


def time_words(seconds: int) -> str:
    minutes, rest = divmod(seconds, 60)
    return joined(
        " ", counted(minutes, "minute") if minutes else "", counted(rest, "second") if rest else ""
    )
