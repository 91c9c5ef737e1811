"""A move's deeds as passages: a proposal with what came of it, and a battle with its losses."""

from collections.abc import Iterable

from companion.games.core.event import Event
from companion.games.core.flow import RuleWaived
from companion.games.state.war import Deed, War
from companion.games.war.clashes import ClashBegan, ClashSettled, find_clash
from companion.games.war.marching import LANDING, Marched
from companion.games.war.proposals import Proposed
from companion.games.war.quick_battles import ClashRolled
from companion.games.war.strength import MenLost, Recruited, Reorganised, Rested
from companion.words.battle import reasoning_words
from companion.words.grammar import headed, sentences
from companion.words.log.lines import deed_lines
from companion.words.log.war import verdict_words
from companion.words.results import proposal_words, ruling_words
from companion.words.war import march_title, order_title


def passages(deeds: Iterable[Deed], *, brief: bool = False) -> list[str]:
    """A brief telling leaves out the dice, the cards and the rules that were waived."""
    groups: list[list[Deed]] = []
    for deed in deeds:
        if brief and isinstance(deed.event, ClashRolled | RuleWaived):
            continue
        if groups and _goes_on(groups[-1], deed):
            groups[-1].append(deed)
        else:
            groups.append([deed])
    return [told for group in groups if (told := _passage(group, brief=brief))]


def _goes_on(group: list[Deed], deed: Deed) -> bool:
    last = group[-1]
    match last.event, deed.event:
        case Proposed(assessment=found, forces=forces), event:
            return found.succeeds and _carried_out(event, deed.before)[0] in forces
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


def _passage(group: list[Deed], *, brief: bool) -> str:
    (first, *rest), proposed = group, group[0].event
    if not isinstance(proposed, Proposed):
        opening, *more = deed_lines(group)
        return sentences(opening, _overruling(group), *more)
    found, outcome = proposed.assessment, deed_lines(rest)
    cards = "" if brief else headed({"Cards": ", ".join(proposed.cards.parts)})
    case = reasoning_words(proposed.words), cards
    verdict = f"The proposal {'succeeds' if found.succeeds else 'fails'}"
    if not brief:
        verdict += f" ({verdict_words(found)})"
    elif not found.succeeds:
        verdict += f": {found.why.lower()}"
    ruling = ruling_words(proposed.ruling)
    if rest and proposed.summary == _carried_out(rest[0].event, rest[0].before)[1]:
        # What was done says all that the title would, and in brief that it succeeded.
        return sentences(*outcome, *case, "" if brief else verdict, ruling)
    return sentences(proposal_words(first.before, proposed), *case, verdict, ruling, *outcome)
