"""What was said for a proposal and against it, with nothing said twice."""

from companion.games.core.event import Event
from companion.games.state.argued import Reason
from companion.games.state.war import War
from companion.games.war.proposals import Proposed
from companion.games.war.situation.facts import FactSet
from companion.words.grammar import headed, joined, sentence
from companion.words.war import WRITTEN

STANDS = "It stands as a fact"
# Any other first word may be a name, and keeps its capital.
_PLAIN = {"the", "a", "an", "no", "it", "its", "we", "our", "they", "their", "there", "nobody"}


def bare(words: str) -> str:
    """For telling whether two texts say the same, whatever their capitals and stops."""
    return "".join(filter(str.isalnum, words.casefold())) or words


def adds_nothing(proposed: Proposed) -> bool:
    """Its title says no more than its own words."""
    title = proposed.summary
    return title in (WRITTEN, "") or bare(proposed.words.action).startswith(bare(title))


def only_repeats(event: Event, proposed: Proposed) -> bool:
    """The event makes a fact of the proposal's very words."""
    if not isinstance(event, FactSet) or event.was:
        return False
    action, result = proposed.words.action, proposed.words.result
    return bare(event.fact.text) in map(bare, (action + result, action or proposed.summary))


def aim_words(action: str, result: str) -> str:
    """One sentence, where the result is long enough to be a clause and not a card's name."""
    first, *rest = result.split() or [""]
    if len(rest) < 2 or action.endswith(("!", "?")):
        return joined(" ", sentence(action), headed({"Intended result": result}))
    first = first.lower() if first.istitle() and first.lower() in _PLAIN else first
    return " ".join([f"{action.removesuffix('.')}, so that", first, *rest])


def reasons_words(
    war: War, proposed: Proposed, first: tuple[str, ...] = (), *, brief: bool = False
) -> str:
    """Those `first` keep their places, since a ruling names a faulty one by its number."""

    def told(reason: Reason) -> str:
        is_anothers = reason.by and (reason.against or reason.by != proposed.nation)
        notes = joined(
            ", ",
            war.nation(reason.by).name if is_anothers else "",
            "an established fact" if reason.fact and not brief else "",
            "strong" if reason.strong and not brief else "",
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
