"""The lines of a paste, less their quoting, chat prefixes and bullets, which are kept as facts."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property

from companion.reading.pasted import CHAT, DASHES, UNSEEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, read_name

MOST_CHARACTERS = 200_000
MOST_LINES = 10_000  # that say something; a spreadsheet may add any number of empty rows
DASH = f"[-{DASHES}]"
# 80000, 80,000, 80 000 or 12.5k. What it means is for `read_men` to say.
FIGURE = r"\d{1,9}(?:[.,']\d{1,3}| \d{3}(?!\w|-m[ae]n)){0,3}(?: ?(?:k|thousand)\b)?"

_STROKED = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "\u0131": "i", "æ": "ae", "œ": "oe"})
_MARGIN = re.compile(rf" *+(?:> ?|```(?:\w+$)?|{CHAT})")
_BULLET = re.compile(
    rf"(?:[•◦▪‣·●○] ?|(?:[*+.]|{DASH}) |[-*](?=[^\W\d])|\(?\d{{1,3}}[.)](?: |(?=[^\W\d]))|[a-z]\) )+"
)
_CONTROLS = re.compile(rf"\x1b\[[\d;]{{0,20}}m|[{UNSEEN}\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff]")
_GREETING = re.compile(
    r"(?:hi|hello|hey|dear|thanks|thank you|cheers|regards|(?:best|kind) (?:regards|wishes)"
    r"|sent from|created with|exported with|generated (?:by|with))\b(?!-)\D{0,60}$|.{0,120} wrote:$",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    r"\W{0,5}(?:(?:grand|sub)[ -]?)?(?:totals?|totaux|gesamt|summe|insgesamt|sum)\b"
    r"|[^\d:,;]{1,40} total ?(?:[:=\d]|$)",
    re.IGNORECASE,
)
_PROSE = re.compile(
    r"\b(?:we|you|your|my|me|here|please|is|are|was|will|have|has|maybe|not|if|or)\b"
    r"|^(?:here|we|please|maybe)\b|^i(?:'| [a-z])|\?|https?:|\w@\w+\."
)


@dataclass(frozen=True)
class Line:
    """`> [20:14] Anna: - 2 guns` is quoted once, is from Anna, and says "2 guns"."""

    text: str  # as typed, to show
    raw: str  # less what mail and chat add, and with its tabs, for a table
    plain: str  # with single spaces
    indent: int
    is_apart: bool  # an empty line or a rule is above it
    quotes: int
    sender: str
    width: int  # as it was pasted, which tells whether it was wrapped

    @cached_property
    def said(self) -> str:
        bullet = _BULLET.match(self.plain)
        return self.plain[bullet.end() if bullet else 0 :]

    @property
    def bullet(self) -> str:
        return self.plain[: len(self.plain) - len(self.said)].strip()

    @property
    def depth(self) -> int:
        return self.indent + bool(self.bullet)


def pasted_lines(text: str) -> list[Line]:
    """One for every line, even an empty one."""
    lines, is_apart = [], False
    for typed in text.splitlines():
        seen = re.sub(r"[^\S\t]", " ", _CONTROLS.sub("", typed))
        at, quotes, sender = 0, 0, ""
        while margin := _MARGIN.match(seen, at):
            at, sender = margin.end(), margin[1] or sender
            quotes += margin[0].strip() == ">"
        raw = seen[at:].rstrip(" ").removesuffix("```")
        plain, width = " ".join(raw.split()), len(seen.rstrip())
        indent = len(raw) - len(raw.lstrip())
        lines.append(Line(typed.strip(), raw, plain, indent, is_apart, quotes, sender, width))
        is_apart = not any(map(str.isalnum, typed))
    return lines


def list_lines(text: str) -> list[Line]:
    """One for every line that is not empty."""
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(f"That is over {MOST_CHARACTERS:,} characters, too long for a list.")
    if sum(any(map(str.isalnum, typed)) for typed in text.splitlines()) > MOST_LINES:
        raise NonsenseError(f"That is over {MOST_LINES:,} lines, too long for a list.")
    return [line for line in pasted_lines(text) if line.text]


def is_decoration(line: Line) -> bool:
    """A rule, a fence, an empty row or a spreadsheet's note of its separator."""
    return not any(map(str.isalnum, line.plain)) or bool(
        re.fullmatch(r'(?i)"?sep=.?"?[,;]*', line.plain)
    )


def is_greeting(said: str) -> bool:
    return bool(_GREETING.match(said))


def is_total(said: str) -> bool:
    return bool(_TOTAL.match(said))


def is_prose(said: str) -> bool:
    return bool(_PROSE.search(said[:1].lower() + said[1:]))


def unmarked(said: str) -> str:
    """Without Markdown's headings and emphasis, or the empty cells of a spreadsheet's row."""
    return said.replace("**", "").replace("__", "").strip("#=*_,;| ")


def unaccented(text: str) -> str:
    """Łódź is "lodz". Every reader compares names by this."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(_STROKED)
    return "".join(c for c in letters if not unicodedata.combining(c))


def keyed(text: str) -> str:
    """St. Pölten is "st polten": bare words, to look up."""
    return " ".join(re.findall(r"[^\W_]+", unaccented(text)))


def short_name(text: str) -> str:
    return read_name(unicodedata.normalize("NFC", " ".join(text.split()))[:LONGEST_NAME])


def outside_brackets(text: str, separator: re.Pattern[str]) -> list[str]:
    """Pieces and the separators between them, in turn."""
    masked = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda found: "_" * len(found[0]), text)
    pieces, start = [], 0
    for found in separator.finditer(masked):
        pieces += [text[start : found.start()].strip(), found[0]]
        start = found.end()
    return [*pieces, text[start:].strip()]
