"""What a line says that its reading does not, found by comparing the two."""

import re
from collections import Counter

from companion.reading.armies.drafts import whole
from companion.reading.armies.phrases import BODIES, MEN, NUMBERS, PTS, STANDS, without_points
from companion.reading.armies.troops import WORDS
from companion.reading.lines import FIGURE, keyed
from companion.rules.errors import NonsenseError

_TERM = re.compile(rf"(?i){FIGURE}|(?<=\d)x|per (?-i:[a-z]+)|(?:[^\W\d_][\u0300-\u036f]*)+")
_JOINT = re.compile(rf"(?i){'|'.join(WORDS['joints'].split())}|{STANDS}|{MEN}|{BODIES}|per .*")


def left_over(said: str, used: str) -> tuple[str, ...]:
    """`3 x Foot (12 figures)`, read as `Foot 3`, leaves `12 figures`. Points are no loss."""
    said = without_points(said) if re.search(rf"(?i)(?<![a-z]){PTS}", said) else said
    terms, stock = list(_TERM.finditer(said)), Counter(map(_key, _TERM.findall(used)))
    keys = [_key(term[0]) for term in terms]
    lost = {n for n, key in enumerate(keys) if not (stock[key] or _JOINT.fullmatch(key))}
    # A number is used once. Of two alike, the one before a lost word is the one lost.
    for n in sorted(range(len(keys)), key=lambda n: n + 1 in lost):
        if keys[n].isdecimal() and n not in lost:
            lost |= set() if stock[keys[n]] else {n}
            stock[keys[n]] = max(stock[keys[n]] - 1, 0)
    spans: list[tuple[int, int]] = []
    for start, end in (terms[n].span() for n in sorted(lost)):
        is_joined = spans and re.fullmatch(r"(?:[^\w,;()\[\]]|x|of)*", said[spans[-1][1] : start])
        spans.append((spans.pop()[0] if is_joined else start, end))
    return tuple(said[start:end] for start, end in spans)


def _key(term: str) -> str:
    if (word := keyed(term)) in (numbers := NUMBERS.split("|")):
        return str(numbers.index(word) + 1)
    try:
        return str(whole(term)) if term[0].isdecimal() else word
    except NonsenseError:
        return term
