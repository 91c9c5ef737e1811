"""Undoing what mail and chat do to a text. Every reader of pasted text starts here."""

import re
from dataclasses import dataclass

DASHES = "\u2010\u2011\u2012\u2013\u2014\u2212"
LONGEST_PREFIX = 100

_ODD_SPACES = "\xa0\u2007\u2009\u202f"
_ODD_LINE_ENDS = ("\r\n", "\r", "\x85", "\u2028", "\u2029")
UNSEEN = "\u200b\u200e\u200f\ufeff"
# "[20:14] Anna: ", "[26/12/2026, 8:14 pm] Anna: " or "26/12/2026, 20:14 - Anna: "
_TIME = r"[\d/., -]{0,14}\d:\d\d[\d:/., APMapm]{0,20}"
CHAT = rf"(?:\[{_TIME}\]|{_TIME}-) ([^:\n]{{1,40}}):(?: |$)"


@dataclass(frozen=True)
class Pasted:
    before: str  # a greeting, say
    body: str  # from the start to the very end, since only its reader knows where it stops


def unwrap(text: str, start: re.Pattern[str]) -> Pasted | None:
    """The text at `start`, with plain spaces and line ends, and no quoting, senders or fence.

    `start` must allow for white space and ">" wherever a line could be broken.
    """
    for space in _ODD_SPACES:
        text = text.replace(space, " ")
    for end in _ODD_LINE_ENDS:
        text = text.replace(end, "\n")
    found = start.search(text)
    if found is None:
        return None
    before, body = text[: found.start()], text[found.start() :]
    prefix = before.rpartition("\n")[2]
    body = re.sub(rf"\n(?:{_margin(prefix)})", "\n", body)
    if "```" in before:
        body = re.sub(r"(?m)```[ ]*$", "", body)
    greeting = re.sub(rf"(?m)^[ >{UNSEEN}]*(?:{CHAT})?|```\w*", "", before)
    return Pasted(greeting, body)


def _margin(prefix: str) -> str:
    """What may stand before each later line, given what stands before the first."""
    margins = [rf"[{UNSEEN}]*+{CHAT}", rf"[{UNSEEN}]+"]
    # No deeper than the first line is quoted, since a wrapped line may itself start with ">".
    if depth := prefix[:LONGEST_PREFIX].count(">"):
        margins.insert(0, rf"(?: {{0,8}}>){{1,{depth}}} ?(?:{CHAT})?")
    if prefix.strip() and len(prefix) <= LONGEST_PREFIX:
        margins.insert(0, re.escape(prefix))
    return "|".join(margins)


def plain_minus(text: str, telltale: str) -> str:
    """If the dash that `telltale` captures stands where we wrote "-", so do all of its kind."""
    found = re.search(telltale, text)
    return text.replace(found[1], "-") if found else text


def plain_quotes(text: str) -> str:
    return text.translate(str.maketrans("\u201c\u201d\u2018\u2019", "\"\"''"))


def lines_of(text: str) -> list[str]:
    """Those that say something, with single spaces."""
    return [line for raw in text.splitlines() if (line := " ".join(raw.split()))]


def wrapped_at_spaces(lines: list[str]) -> bool:
    """Whether each break in these lines, if it is not the writer's, surely stands for a space.

    A program that never cuts a word shows it by letting a long one run past its margin. A mail
    server cuts even that one, near 1,000 characters.
    """
    margin = max((len(line) for line in lines if " " in line.strip()), default=0)
    return (
        any(len(line) > margin + 8 for line in lines)
        and not any(985 <= len(line) <= 1000 for line in lines)
        and not any(re.match(r"\w-$", line[-2:]) for line in lines)
        # Or else something has given each line a capital.
        and any(line.lstrip()[:1].islower() for line in lines)
    )
