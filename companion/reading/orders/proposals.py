"""A proposal in a player's own words, which needs no army: `Iran: we arm the militias, because…`."""

import re

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import Readings, quoted
from companion.reading.orders.reasons import parted_reasons
from companion.rules.methods import MOST_REASONS
from companion.rules.reading import LONGEST_WORDS

_BECAUSE = re.compile(r"(?i)\bbecause\b|\breasons?:|(?<=[,(] )since\b|(?<=\()since\b")
_SO_THAT = re.compile(r"(?i)\b(?:so that\b|with the result that\b|result:)")
_NEXT_REASON = re.compile(r"(?i)(?:,? and|,) because\b|(?:^|(?<= ))\(?\d{1,2}\) ")
_AGAINST = re.compile(r"(?i)(?:against|cons?): ?")
_OURS = re.compile(r"(?i)(?:we|i propose|action:)(?!\w)")
_CHAT = re.compile(r"(?i)(?:sorry|thanks?|hi|hello|ok|okay|yes|no)\b|.*\?\W*$")
_EDGES = " ,;:.(-\u2013\u2014"


def proposer(text: str, names: Names) -> tuple[list[str], Move | None, str]:
    """`Iran, move 2: we arm` and `Iran proposes: we arm` give the nation, any move, and the rest."""
    lead, colon, rest = text.partition(":")
    if not colon or len(lead) > 200:
        return [], None, text
    lead, move = unmarked(lead)
    phrase = Phrase(lead)
    nations, end = names.nations.at(phrase, 0)
    if not nations:
        nations, end = names.nations.at(phrase, phrase.past(0, ("the",)))
    if nations and phrase.words[end:] in ((), ("proposes",), ("propose",), ("proposal",)):
        return nations, move, rest.strip(" *_")
    return [], None, text


def parted_case(text: str) -> tuple[str, str]:
    """What is proposed, and why. "As" parts nothing here: `we pose as traders`."""
    found = _BECAUSE.search(text)
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def proposes(text: str, *, is_all_it_can_do: bool) -> bool:
    """Whether a nation's words make a case. One that has no forces needs no sign of it."""
    head, argued = parted_case(text)
    is_a_case = argued or _SO_THAT.search(head) or _OURS.match(head) or is_all_it_can_do
    return bool(is_a_case and head.strip(_EDGES) and not _CHAT.match(head))


def read_proposal(text: str, nations: frozenset[str], beneath: list[str], names: Names) -> Readings:
    head, argued = parted_case(text)
    action, *results = _SO_THAT.split(re.sub(r"(?i)^action: ?", "", head), maxsplit=1)
    argued = argued.rstrip(". ").removesuffix(")") if head.rstrip().endswith("(") else argued
    results += (line[len("result:") :] for line in beneath if line.lower().startswith("result:"))
    lines = [argued, *(line for line in beneath if not line.lower().startswith("result:"))]
    cons = parted_reasons("", [line[m.end() :] for line in lines if (m := _AGAINST.match(line))])
    pros = parted_reasons(
        "", [_NEXT_REASON.sub(";", line) for line in lines if not _AGAINST.match(line)]
    )
    action, result = action.strip(_EDGES), "; ".join(each.strip(_EDGES) for each in results)
    words = Reasoning(_cut(action), _cut(result), tuple(map(_cut, pros[:3])))
    against = tuple(Reason(_cut(con), against=True) for con in cons[:MOST_REASONS])
    orders = [
        WrittenOrder(
            nation.id,
            "other",
            words=words,
            reasons=(*(Reason(_cut(pro), nation.id) for pro in pros[3:MOST_REASONS]), *against),
        )
        for nation in names.war.nations
        if nation.id in nations
    ]
    most = max(len(pros), len(cons))
    doubts = {
        "It gives no reasons, so it may be only a remark.": not (pros or result),
        f"It gives {most:,} reasons, and only {MOST_REASONS} can be kept.": most > MOST_REASONS,
        f"A part of it is too long, and only {LONGEST_WORDS} characters of each can be kept.": any(
            len(part) > LONGEST_WORDS for part in (action, result, *pros, *cons)
        ),
        f"{quoted(text)} may hold a second proposal.": any(
            proposer(sentence, names)[0] for sentence in re.split(r"[.;!] ", text)[1:]
        ),
    }
    return orders, " ".join(doubt for doubt, holds in doubts.items() if holds)


def _cut(words: str) -> str:
    return words[:LONGEST_WORDS].strip()
