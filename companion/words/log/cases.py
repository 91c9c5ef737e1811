"""What was said for a proposal and against it, with nothing said twice."""

from companion.games.core.event import Event
from companion.games.state.argued import Reason
from companion.games.state.war import War
from companion.games.war.proposals import Proposed
from companion.games.war.situation.facts import FactSet
from companion.words.grammar import headed, joined

STANDS = "It stands as a fact"


def bare(words: str) -> str:
    """For telling whether two texts say the same, whatever their capitals and stops."""
    return "".join(filter(str.isalnum, words.casefold())) or words


def only_repeats(event: Event, proposed: Proposed) -> bool:
    """The event makes a fact of the proposal's very words."""
    if not isinstance(event, FactSet) or event.was:
        return False
    action, result = proposed.words.action, proposed.words.result
    return bare(event.fact.text) in map(bare, (action + result, action or proposed.summary))


def reasons_words(war: War, proposed: Proposed, first: tuple[str, ...] = ()) -> str:
    """Those `first` keep their places, since a ruling names a faulty one by its number."""

    def told(reason: Reason) -> str:
        is_anothers = reason.by and (reason.against or reason.by != proposed.nation)
        notes = joined(
            ", ",
            war.nation(reason.by).name if is_anothers else "",
            reason.fact and "an established fact",
            "strong" if reason.strong else "",
        )
        return joined(" ", reason.text.removesuffix("."), notes and f"({notes})")

    pros = [Reason(text) for text in first]
    for reason in (reason for reason in proposed.reasons if not reason.against):
        if reason.text in first:
            pros[first.index(reason.text)] = reason
        else:
            pros.append(reason)
    cons = [reason for reason in proposed.reasons if reason.against]
    sides = {"For" if proposed.reasons else "Reasons": pros, "Against": cons}
    return headed({heading: "; ".join(map(told, side)) for heading, side in sides.items()})
