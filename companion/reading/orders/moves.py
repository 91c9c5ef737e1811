"""Which move a message says that it is for."""

import re
from dataclasses import dataclass

from companion.reading.orders.clauses import WORDS
from companion.reading.orders.read import move_doubt, quoted

_NUMBERS = {word: n for row in WORDS["counts"] for n, word in enumerate(row.split(), 1)}
_CARDINAL, _ORDINAL, _ROMAN = (row.replace(" ", "|") for row in WORDS["counts"])
_NUMBER = rf"(?:\d{{1,4}}|{_CARDINAL}|(?!i[ '\u2019]\w)(?:{_ROMAN}))\b"
_UNIT = r"(?:move|turn|week|round)"
_MARK = (
    r"\b(?:(?:for|in|on) )?(?:(?:the|my|our) )?(?:"
    rf"(?:{_UNIT}s?(?: no\.?| number| ?[:-])? ?#?|[mt](?=\d))"
    rf"(?P<numbers>{_NUMBER}(?:(?: ?[-/&+] ?| and | or | to ){_NUMBER}){{0,3}})"
    r"(?![.,]\d| (?:army|armies|provinces?)\b)(?: of \d{1,3}\b)?"
    rf"|(?P<ordinal>\d{{1,4}}(?:st|nd|rd|th)|{_ORDINAL}) {_UNIT}\b(?! (?:to|on|into)\b)"
    rf"|(?:next|following) (?:{_UNIT}|go(?! to))\b"
    rf"|(?:last|previous|later|future|another) {_UNIT}\b|{_UNIT} after(?: next| this| that|(?! \w))\b"
    r")(?:['\u2019]s\b)?"
)
_ANYWHERE = re.compile(rf"(?i)[(\[]?{_MARK}[)\]]?")
_IN_BRACKETS = re.compile(rf"(?i) ?[(\[]{_MARK}[)\]]")


@dataclass(frozen=True)
class Move:
    said: str
    numbers: frozenset[int]  # none for "next move" or "last move"
    is_relative: bool = False

    def doubt(self, now: int) -> str:
        if len(self.numbers) == 1 and not self.is_relative:
            return move_doubt(min(self.numbers), now)
        return f"{quoted(self.said)} may mean another move, and this is move {now}."


def unmarked(text: str) -> tuple[str, Move | None]:
    """`Serbia, 2nd turn` is "Serbia" and move 2."""
    rest, move = _without(_ANYWHERE, text)
    return (" ".join(rest.split()).strip(" :,-") if move else text), move


def unbracketed(text: str) -> tuple[str, Move | None]:
    """Less only such marks as "(move 3)", since a reason may speak of any move."""
    return _without(_IN_BRACKETS, text)


def _without(pattern: re.Pattern[str], text: str) -> tuple[str, Move | None]:
    marks = list(pattern.finditer(text))
    if not marks:
        return text, None
    counts = [mark["numbers"] or mark["ordinal"] or "" for mark in marks]
    words = re.findall(r"\d+|[a-z]+", " ".join(counts).casefold())
    numbers = frozenset(int(w) if w.isdecimal() else _NUMBERS.get(w, -1) for w in words) - {-1}
    said = ", ".join(mark[0].strip(" ()[]") for mark in marks)
    move = Move(said[:100], numbers, not all(counts))
    return pattern.sub("", text), move
