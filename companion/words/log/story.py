"""A move's deeds as passages: a proposal with what came of it, and a battle with its losses."""

from collections.abc import Iterable

from companion.games.core.event import Event
from companion.games.core.flow import RuleWaived
from companion.games.state.war import Chapter, Deed, War
from companion.games.war.clashes import ClashBegan, ClashSettled, find_clash
from companion.games.war.follow_ups import AccountGiven
from companion.games.war.marching import LANDING, Marched
from companion.games.war.proposals import Proposed
from companion.games.war.quick_battles import ClashRolled
from companion.games.war.situation.tracks import TrackSet
from companion.games.war.strength import MenLost, Recruited, Reorganised, Rested
from companion.words.grammar import headed, sentences
from companion.words.log.cases import (
    STANDS,
    adds_nothing,
    aim_words,
    only_repeats,
    reasons_words,
)
from companion.words.log.lines import deed_lines
from companion.words.log.situation import is_preparation
from companion.words.log.war import verdict_words
from companion.words.results import proposal_words, ruling_words
from companion.words.war import march_title, order_title


def passages(deeds: Iterable[Deed], *, brief: bool = False) -> list[str]:
    """A brief telling leaves out the dice, the cards and the rules that were waived."""
    return [told for group in grouped(deeds, brief=brief) if (told := passage(group, brief=brief))]


def grouped(deeds: Iterable[Deed], *, brief: bool = False) -> list[list[Deed]]:
    groups: list[list[Deed]] = []
    proposals: dict[str, list[Deed]] = {}
    for deed in deeds:
        event = deed.event
        if is_preparation(event, deed.before):
            continue
        if brief and isinstance(event, ClashRolled | RuleWaived):
            continue
        if deed.of and deed.of in proposals:
            proposals[deed.of].append(deed)
        elif groups and _goes_on(groups[-1], deed):
            groups[-1].append(deed)
        else:
            groups.append([deed])
            proposals[event.id if isinstance(event, Proposed) else deed.of] = groups[-1]
    return groups


def idle_words(war: War, chapter: Chapter) -> str:
    """For a move that has no passage."""
    return "Nothing yet." if chapter.move == war.chapter_in_play else "No proposal was made."


def _goes_on(group: list[Deed], deed: Deed) -> bool:
    last = group[-1]
    match last.event, deed.event:
        case Proposed(assessment=found, forces=forces), event:
            return found.succeeds and _carried_out(event, deed.before)[0] in forces
        case TrackSet(by_itself=True), TrackSet(by_itself=True):
            return True
        case ClashRolled(clash=rolled), ClashSettled(clash=settled):
            return rolled == settled
        case _, MenLost(army=army, deserted=False):
            return any(
                army in find_clash(each.before, each.event.clash).armies
                for each in group
                if isinstance(each.event, ClashSettled)
            )
    return False


def _carried_out(event: Event, war: War) -> tuple[str, str]:
    """The force whose order this was, and the title that the app gives to such an order."""
    match event:
        case Marched(force, to, pace):
            name = war.place(to).name
            return force, order_title("land", name) if pace == LANDING else march_title(pace, name)
        case Rested(army):
            return army, order_title("rest")
        case Reorganised((army, *others)):
            return army, order_title("amalgamate" if others else "split")
        case ClashBegan(clash):
            return clash.armies[0], clash.kind
        case Recruited(men, armies):
            return armies[0].id, order_title("recruit", men=men)
        case MenLost(army, men, deserted=True):
            return army, order_title("desert", men=men)
    return "", ""


def _overruling(group: list[Deed]) -> str:
    match [deed.event for deed in group]:
        case [ClashRolled(battle=battle), ClashSettled(), *losses]:
            applied = {loss.army: loss.men for loss in losses if isinstance(loss, MenLost)}
            if applied != {army: men for army, men in battle.losses.items() if men}:
                return "The umpire changes the losses"
    return ""


def passage(group: list[Deed], *, brief: bool = False) -> str:
    first, *rest = group
    if isinstance(first.event, Proposed):
        return _proposal(first.before, first.event, rest, brief=brief)
    opening, *more = deed_lines(group)
    by_itself = isinstance(first.event, TrackSet) and first.event.by_itself
    return sentences("Time passes" if by_itself else "", opening, _overruling(group), *more)


def _proposal(war: War, proposed: Proposed, since: list[Deed], *, brief: bool) -> str:
    """The case, the verdict, the umpire's account, and then what changed."""
    found, words = proposed.assessment, proposed.words
    accounts = [deed for deed in since if isinstance(deed.event, AccountGiven)]
    changes = [deed for deed in since if not isinstance(deed.event, AccountGiven)]
    outcome = [
        STANDS if only_repeats(deed.event, proposed) else line
        for deed, line in zip(changes, deed_lines(changes), strict=True)
    ]
    verdict = f"The proposal {'succeeds' if found.succeeds else 'fails'}"
    if not brief:
        verdict += f" ({verdict_words(found)})"
    elif not found.succeeds and found.verdict:  # any other grading is no reason without its dice
        verdict += f": {found.why.lower()}"

    aim = aim_words(words.action, words.result) if words.action else ""
    case = headed({"Action": aim} if aim else {"Intended result": words.result})
    if found.succeeds and changes and proposed.summary == _title_of(changes[0]) != "":
        # What was done says all that the title would, and in brief that it succeeded.
        opening, verdict = outcome.pop(0), "" if brief else verdict
    elif aim and adds_nothing(proposed):
        opening, case = proposal_words(war, proposed, aim), ""
    else:
        opening = proposal_words(war, proposed)
    return sentences(
        opening,
        case,
        reasons_words(war, proposed, words.reasons, brief=brief),
        "" if brief else headed({"Cards": ", ".join(proposed.cards.parts)}),
        verdict,
        ruling_words(proposed.ruling),
        *deed_lines(accounts),
        *outcome,
    )


def _title_of(deed: Deed) -> str:
    return _carried_out(deed.event, deed.before)[1]
