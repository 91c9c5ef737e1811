"""The names of a new campaign's players, one to a line."""

import re

from companion.games.core.names import folded
from companion.games.state.war import MOST_NATIONS
from companion.reading.lines import is_decoration, list_lines, outside_brackets, unmarked
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, read_name

_BETWEEN = re.compile(r"[,;\t]|\s(?:vs?\.?|versus)\s")
_HEADING = re.compile(r"(?i)(?:the )?(?:names?|nations|factions|actors|players|sides)")


def read_players(text: str) -> list[str]:
    names: dict[str, str] = {}
    for typed in filter(None, map(_bare, _entries(text))):
        if len(typed) > LONGEST_NAME:
            raise NonsenseError(
                f"“{typed:.30}…” is too long for a name: the most is {LONGEST_NAME} characters."
            )
        name = read_name(typed)
        if folded(name) in names:
            raise NonsenseError(f"{name} is there twice.")
        names[folded(name)] = name
    if len(names) > MOST_NATIONS:
        raise NonsenseError(f"That is {len(names):,} names; the most is {MOST_NATIONS}.")
    if text.strip() and len(names) < 2:
        raise NonsenseError("Type two names or more, one to a line.")
    return list(names.values())


def _entries(text: str) -> list[str]:
    """A list that is all on one line is parted at its commas. Among several, a name may hold one."""
    lines = [line for line in list_lines(text) if not is_decoration(line)]
    said = [
        unmarked(line.raw.strip().replace("\t", "; ") if len(lines) == 1 else line.said)
        for line in lines
    ]
    said = _without_heading(said)
    if len(said) == 1:
        said = outside_brackets(said[0], _BETWEEN)[::2]
        if len(said) > 1:  # "Iran, Iraq and Syria", but "Chad, Trinidad and Tobago" is shown too
            said[-1:] = re.split(r"(?:^| )(?:and|&) ", said[-1], maxsplit=1)
    return said


def _without_heading(said: list[str]) -> list[str]:
    if said and ":" in said[0] and _HEADING.fullmatch(unmarked(said[0].partition(":")[0])):
        said[0] = said[0].partition(":")[2]
    elif said and (said[0].endswith(":") or _HEADING.fullmatch(said[0])):
        said[0] = "" if not any(each.endswith(":") for each in said[1:]) else said[0]
    return list(filter(None, said))


def _bare(typed: str) -> str:
    """Less quotes round it, and a full stop that ends the list and not an abbreviation."""
    name = unmarked(typed).rstrip(":")
    if quoted := re.fullmatch(r'["“]([^"“”]*)["”]', name):
        name = quoted[1]
    return re.sub(r"(?<=[^\W\d]{4})\.$", "", name).strip()
