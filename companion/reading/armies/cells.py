"""A line of a campaign's armies, cut into men, classes, places and other words."""

import re
from dataclasses import dataclass
from typing import Literal

from companion.reading.lines import DASH, FIGURE
from companion.reading.near_names import Spellings

COUNTS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
CLASS = re.compile(
    rf"(?i)\b(?:([1-9]\d?|{'|'.join(COUNTS)})(?: ?x)? )?(weakened )?(large|medium|small) arm(y|ies)\b"
)
# The 2 of "Army 2, 50,000" is part of its name, and -5k is no number of men.
_CUT = re.compile(
    rf"(?i)(?P<class>{CLASS.pattern.removeprefix('(?i)')})"
    rf"|(?P<men>(?<![\w.])(?<!\d,\d)(?<![ ,:]-)(?<!^-)(?!\d\d?\b(?![.,' ]\d| (?:men|k|thousand)\b))"
    rf"{FIGURE}(?![\w.]\w|\w)(?: men\b)?)"
    rf"|(?<!\S)(?:at|in|and) |[@,;:()|]|(?<!\S){DASH}|{DASH}(?!\S)| (?=\d+(?:st|nd|rd|th) )"
)
_MOST_CELLS_IN_A_PLACE = 4


@dataclass(frozen=True)
class Cell:
    kind: Literal["men", "class", "place", "words"]
    text: str
    joint: str  # all that is between it and the cell before

    @property
    def is_where(self) -> bool:
        """It is a place, or stands where one should."""
        is_at = self.kind == "words" and re.search(r"(?i)(?:\bat|\bin|@) ?$", self.joint)
        return self.kind == "place" or bool(is_at)


def joined(cells: list[Cell]) -> str:
    """As they were typed, with the bracket of "III Corps (Davout)" closed."""
    text = cells[0].text + "".join(cell.joint + cell.text for cell in cells[1:])
    return text + ")" * (text.count("(") - text.count(")"))


def cells_of(said: str, places: Spellings) -> list[Cell]:
    """`1st Army 80k Stow in the Wold` is words, men and a place."""
    cut, cells, at = _cut(said), list[Cell](), 0
    while at < len(cut):
        runs = (cut[at : at + n] for n in range(_MOST_CELLS_IN_A_PLACE, 0, -1))
        run = next((run for run in runs if places.find(joined(run))), [])
        cells.append(Cell("place", joined(run), run[0].joint) if run else cut[at])
        at += len(run) or 1
    return cells


def _cut(said: str) -> list[Cell]:
    cells, start, end = [], 0, 0  # of what is not cut yet, and of the last cell
    for found in (*_CUT.finditer(said), None):
        words = said[start : found.start() if found else None]
        if words.strip(" ./"):
            first = start + len(words) - len(words.lstrip())
            cells.append(Cell("words", words.strip(), said[end:first]))
            end = first + len(words.strip())
        if found and found.lastgroup:
            joint, end = said[end : found.start()], found.end()
            cells.append(Cell("men" if found["men"] else "class", found[0], joint))
        start = found.end() if found else start
    return cells


def by_army(cells: list[Cell]) -> list[list[Cell]]:
    """`5k at Linz, 6k at Brno` is two armies. So is `Linz: 5k, 6k`, and each has the place."""
    last = {"place" if cell.is_where else cell.kind: n for n, cell in enumerate(cells)}
    armies: list[list[Cell]] = [[]]
    seen: set[str] = set()
    for n, cell in enumerate(cells):
        later = {kind for kind, at in last.items() if at >= n}
        sizes = (seen if "place" not in later else later) & later & {"men", "class"}
        is_whole = "place" in seen and seen & {"men", "class"}
        if is_whole and sizes and re.search(r"[,;]|\band\b", cell.joint):
            armies.append([])
            seen = {"place"} - later
        armies[-1].append(cell)
        seen.add("place" if cell.is_where else cell.kind)
    shared = [cell for cell in cells[:1] if cell.kind == "place"]
    return [army if any(c.is_where for c in army) else shared + army for army in armies]
