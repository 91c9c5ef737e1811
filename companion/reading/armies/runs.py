"""Several units with no comma between them: "6 infantry / 4 cavalry" or "6x foot 4x horse"."""

import re
from collections.abc import Callable

from companion.reading.armies.drafts import Draft
from companion.reading.armies.troops import Guesser
from companion.reading.lines import DASH, outside_brackets
from companion.rules.errors import NonsenseError

TWO_COUNTS = "It has two counts. Give each unit its own line."
CALIBRE = r"(?:pdr|pounder|mm|cm|inch|lb)"
NUMBERS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten",
           "eleven", "twelve")  # fmt: skip
_SLASH = re.compile(r"(?<!\d)(?<!\bw)[/\\+]|[/\\+](?!\d)(?<!\bw/)|[•·]")
_CROSS = r"\d{1,3} ?[x\u00d7](?: |(?=[^\W\d]))"
_NUMBER = rf"(?:\d{{1,3}}|{'|'.join(NUMBERS)}) (?![x\u00d7] |{CALIBRE})(?=[^\W\d])"
_GAP = rf"(?<!\bof)(?<!\bno)(?<!\bno\.)(?<!\bmk)(?<!with)(?<![:\d])(?: {DASH})? "
_STYLES = [
    (re.compile(count, re.IGNORECASE), re.compile(rf"{_GAP}(?={count})", re.IGNORECASE))
    for count in (_CROSS, _NUMBER)
]


def run_of_units(piece: str, read: Callable[[str], Draft], guesser: Guesser) -> list[str]:
    """Its parts, or itself if it is not plainly several."""
    parts = [part for part in outside_brackets(piece, _SLASH)[::2] if part]
    if parts[1:]:
        sized = [draft for draft in map(read, parts) if draft.is_sized]
        if sized[1:] or (sized and not sized[0].name):
            return parts
    for count, gap in _STYLES:
        parts = outside_brackets(piece, gap)[::2]
        if parts[1:] and count.match(piece):
            drafts = [read(part) for part in parts]
            if count.pattern == _CROSS and all(draft.name for draft in drafts):
                return parts
            if all(guesser.knows(d.name) and d.bare is not None for d in drafts):
                return parts
    return [piece]


def check_one_unit(draft: Draft, guesser: Guesser) -> None:
    """A count left in a name, or counts among its notes, would be units lost."""
    if " " not in draft.name and not draft.notes:
        return
    if re.search(r"(?i)(?<= )\d{1,3} ?[x\u00d7] [^\W\d]", draft.name):
        raise NonsenseError(
            TWO_COUNTS if draft.is_sized else "Put a colon or a comma before its count."
        )
    parts = outside_brackets(draft.name, _STYLES[1][1])[::2] if draft.stands is None else []
    counted = [note for note in draft.notes if any(count.match(note) for count, _ in _STYLES)]
    if any(sum(map(bool, map(guesser.troops.suggested, each))) > 1 for each in (parts, counted)):
        raise NonsenseError(TWO_COUNTS)
    if parts[1:]:
        draft.guesses.append(f"“{parts[1]}” taken as part of its name")
