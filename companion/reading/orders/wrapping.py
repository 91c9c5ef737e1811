"""Joining the lines of typed orders that a mail program has wrapped."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from companion.reading.lines import Line
from companion.reading.orders.clauses import WORDS, commands, has_colon, subject_at
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.proposals import proposer
from companion.reading.orders.remarks import second_thought, stands_alone

NARROWEST, WIDEST = 60, 80
BULLET = re.compile(r"(?:[-*+\u2013\u2014] |[•·▪] ?|\(?\d{1,3}[.)] )")
HEADER = re.compile(r"(?i)(from|subject|to|cc|date|sent): |on .{1,200} wrote:$|[-_=]{2}")
COURTESY = re.compile(
    r"(?:Hi|Hello|Hey|Dear|Thanks|Thank you|Many thanks|Cheers|(?:Kind |Best |Warm )?[Rr]egards|Best"
    r"|All the best|Yours|Good (?:luck|morning|evening|night)|See you|Sent from|P\.?S)\b"
)
_DANGLING = re.compile(
    r"(?i)(?:\b(?:because|since|as|and|or|but|the|a|an|our|their|of|to|with|by|from|than|that|while"
    r"|is|are)|\w['\u2019]s|[,;])$"
)


def unwrapped(lines: list[Line], names: Names) -> Iterator[tuple[Line, list[str]]]:
    """Each whole line, and any part of it that may have been a sentence of its own."""
    start = 0
    for n, line in enumerate(lines):
        first = lines[start]
        is_new = line.quotes > first.quotes or line.sender not in ("", first.sender)
        if is_new or not line.plain or not first.plain:
            yield from _paragraph(lines[start:n], names)
            start = n
    yield from _paragraph(lines[start:], names)


def _paragraph(lines: list[Line], names: Names) -> Iterator[tuple[Line, list[str]]]:
    margin = max([NARROWEST, *(len(line.plain) for line in lines)])
    start = 0
    for n in range(1, len(lines) + 1):
        if n == len(lines) or not _carries_on(lines, n, margin, names):
            parts = [line.plain for line in lines[start:n]]
            unsure = [b for a, b in pairwise(parts) if b[0].isupper() and not _DANGLING.search(a)]
            yield replace(lines[start], plain=" ".join(parts)), unsure
            start = n


def _carries_on(lines: list[Line], n: int, margin: int, names: Names) -> bool:
    above, text = lines[n - 1], lines[n].plain
    if above.plain.startswith("On ") and text.endswith("wrote:") and not HEADER.match(text):
        return True
    if BULLET.match(text) or any(HEADER.match(t) or COURTESY.match(t) for t in (above.plain, text)):
        return False
    phrase = Phrase(unmarked(text)[0])
    subject = subject_at(phrase, 0, names)
    if (subject and has_colon(phrase, subject)) or proposer(text, names)[0]:
        return False
    reach = above.width + 1 + len(text.partition(" ")[0])
    if reach <= NARROWEST or len(above.plain) > WIDEST:
        return text[0].islower() and not subject and bool(_DANGLING.search(above.plain))
    if _DANGLING.search(above.plain) or above.plain.rfind("(") > above.plain.rfind(")"):
        return not (above.plain[-1] in ",;" and commands(phrase, 0, names)) or ")" in text
    following = lines[n + 1].plain if n + 1 < len(lines) else ""
    return _is_a_tail(text, following, reach > margin, names)


def _is_a_tail(text: str, following: str, would_not_fit: bool, names: Names) -> bool:
    """Beneath a full line, `2nd Army is tired` carries it on, and `2nd Army rests` does not."""
    phrase = Phrase(unmarked(text)[0])
    if text[0].isupper() and (stands_alone(text, names) or second_thought(phrase, names)):
        return False
    if subject := subject_at(phrase, 0, names):
        is_a_remark = phrase.word(subject.end) in ("", "and", *WORDS["states"])
        return (is_a_remark or text.startswith("Army")) and not commands(phrase, 0, names)
    if heading(text, names):
        is_bare = 0 < names.nations.at(phrase, 0)[1] == len(phrase.words) and text[-1] != ":"
        return text[0].islower() or (is_bare and not commands(Phrase(following), 0, names))
    if not text[0].isupper() or names.places.at(phrase, 0)[0] or names.nations.at(phrase, 0)[0]:
        return True
    is_a_signature = text.istitle() and len(phrase.words) < 3 and text[-1].isalpha()
    is_a_sender = re.match(r"\w+: ", text)
    return would_not_fit and not is_a_signature and not is_a_sender


def heading(text: str, names: Names) -> tuple[list[str], Move | None] | None:
    """The nations and the move of a line such as "Orders for Serbia, move 3"."""
    text, move = unmarked(text)
    phrase = Phrase(text)
    nations, end = names.nations.at(phrase, phrase.past(0, ("the", "for", "from")))
    if nations and phrase.word(end) in ("", "here") and len(phrase.words) <= end + 1:
        return nations, move
    if move is not None and not phrase.words:
        return [], move
    at, nations = 0, []
    while (at := phrase.past(at, WORDS["heading"])) < len(phrase.words):
        named, at = names.nations.at(phrase, at)
        if not named:
            return None  # "I have not seen Turkey's orders" heads nothing
        nations += named
    is_one = "orders" in phrase.words and (nations or move)
    return (list(dict.fromkeys(nations)), move) if is_one else None
