"""Distances, men, counts and names, read as people type them."""

import re
import unicodedata
from contextlib import suppress
from datetime import date
from fractions import Fraction

from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError
from companion.rules.rulebook import LONGEST

CM_PER_INCH = Fraction(254, 100)
PER_INCH = {"in": Fraction(1), "cm": CM_PER_INCH}
LONGEST_NAME = 60
LONGEST_WORDS = 400

_INCHES_IN = {
    **dict.fromkeys(['"', "in", "ins", "inch", "inches"], Fraction(1)),
    **dict.fromkeys(["'", "ft", "foot", "feet"], Fraction(12)),
    **dict.fromkeys(["yd", "yds", "yard", "yards"], Fraction(36)),
    **{
        word: centimetres / CM_PER_INCH
        for short, prefix, centimetres in [
            ("mm", "milli", Fraction(1, 10)),
            ("cm", "centi", Fraction(1)),
            ("m", "", Fraction(100)),
        ]
        for word in [short, *(prefix + end for end in ["metre", "metres", "meter", "meters"])]
    },
    "cms": 1 / CM_PER_INCH,
}
_MARKS = str.maketrans(
    {
        **dict.fromkeys("\u201c\u201d\u2033", '"'),
        **dict.fromkeys("\u2018\u2019\u2032", "'"),
        **dict.fromkeys("\u2212\u2013\u2014", "-"),
        "\u2044": "/",
    }
)
_LENGTH = re.compile(
    r"""(?: (?:(?P<whole>\d+)(?:\ ?-\ ?|\ ))? (?P<top>\d+)\ ?/\ ?(?P<bottom>\d+)
          | (?P<decimal>\d*[.,]\d+|\d+[.,]?) )
        \ ?(?P<unit>[a-z]+|["'])?(?:(?<=[a-z])\.)?\ ?""",
    re.VERBOSE,
)


def read_distance(text: str, unit: str = "in") -> Fraction:
    """A distance in inches. A unit that is typed wins over `unit`."""
    typed = _tidy(text, "Type a distance, such as 12, 12.5 or 30 cm.", "A distance")
    unclear = NonsenseError(f"“{text.strip()}” is not a distance. Try 12, 12.5, 12 1/2 or 30 cm.")
    first = _LENGTH.match(typed)
    if not first:
        raise unclear
    distance = _length(first, unit)
    if rest := typed[first.end() :]:
        # Only feet take a second part, as in 1' 6".
        second = _LENGTH.fullmatch(rest)
        if not second or _INCHES_IN.get(first["unit"]) != 12:
            raise unclear
        distance += _length(second, "in")
    if distance > LONGEST:
        raise NonsenseError(f"That is too far: the most is {LONGEST:,} inches.")
    return distance


def _length(match: re.Match[str], unit: str) -> Fraction:
    unit = match["unit"] or unit
    if unit not in _INCHES_IN:
        raise NonsenseError(f"“{unit}” is not a unit of distance. Use in, ft, cm, mm or m.")
    if decimal := match["decimal"]:
        if re.fullmatch(r"[1-9]\d{0,2},\d\d0", decimal):
            raise NonsenseError(f"“{decimal}” could be thousands or a decimal. Use a point.")
        return _decimal(decimal) * _INCHES_IN[unit]
    top, bottom = int(match["top"]), int(match["bottom"])
    if not top < bottom:
        raise NonsenseError(
            f"“{top}/{bottom}” is unclear. Put a space before the fraction: 12 1/2."
        )
    return (int(match["whole"] or 0) + Fraction(top, bottom)) * _INCHES_IN[unit]


def read_men(text: str, most: int = LARGE, least: int = 1) -> int:
    """A number of men, such as 80000, 80,000, 80.000, 80 000 or 12.5k."""
    typed = _tidy(text, "Type a number of men, such as 80,000 or 80k.", "A number of men")
    typed = re.sub(r" ?m[ae]n$", "", typed)
    if re.fullmatch(r"\d+|[1-9]\d{0,2}([., '])\d{3}(\1\d{3})*", typed):
        men = Fraction(int(re.sub(r"\D", "", typed)))
    elif (match := re.fullmatch(r"(\d*[.,]\d+|\d+) ?(?:k|thousand)", typed)) and not re.fullmatch(
        r"\d+[.,]000", match[1]
    ):
        men = _decimal(match[1]) * 1000
    else:
        raise NonsenseError(f"“{text.strip()}” is unclear. Type men as 12500, 12,500 or 12.5k.")
    if men.denominator != 1:
        raise NonsenseError(f"“{text.strip()}” is not a whole number of men.")
    if men > most:
        raise NonsenseError(f"{int(men):,} is too many: the most here is {most:,} men.")
    if men < least:
        raise NonsenseError(f"{int(men):,} is too few: the least here is {least:,}.")
    return int(men)


def read_count(text: str, what: str, most: int, least: int = 1) -> int:
    hint = f"{what} must be a whole number from {least} to {most}."
    typed = _tidy(text, hint, what)
    if not typed.isdecimal() or not least <= int(typed) <= most:
        raise NonsenseError(hint)
    return int(typed)


def read_date(text: str) -> str:
    """An ISO date, or nothing. Year first, since 08/10/1912 means two different days."""
    if not text.strip():
        return ""
    if parts := re.fullmatch(r"(\d{3,4})[-/. ](\d\d?)[-/. ](\d\d?)", text.strip()):
        with suppress(ValueError):
            if (day := date(*map(int, parts.groups()))).year < 9900:
                return day.isoformat()
    raise NonsenseError(f"“{text.strip()[:40]}” is not a date. Put the year first: 1912-10-08.")


def read_words(text: str, longest: int = LONGEST_WORDS) -> str:
    """One line of a player's own text, less the characters that no screen or file can hold."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    words = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if len(words) > longest:
        raise NonsenseError(f"That is {len(words):,} characters; the most is {longest}.")
    return words


def read_name(text: str) -> str:
    name = read_words(text, LONGEST_NAME)
    if all(c.isspace() or unicodedata.category(c) == "Cf" for c in name):
        raise NonsenseError("Type a name.")
    return name


def _tidy(text: str, if_empty: str, what: str) -> str:
    if len(text.strip()) > 40:
        raise NonsenseError(f"{what} cannot be that long.")
    typed = " ".join("".join(map(_plain, text)).translate(_MARKS).lower().split())
    if not typed:
        raise NonsenseError(if_empty)
    if typed.startswith("-"):
        raise NonsenseError(f"{what} cannot be negative.")
    return typed.removeprefix("+").lstrip().replace("''", '"')


def _plain(character: str) -> str:
    """Full-width forms and ½ are spelt out. NFKC alone would read 12½ as 121/2 and 12² as 122."""
    form = unicodedata.decomposition(character)
    if form.startswith(("<fraction>", "<wide>")):
        return " " * form.startswith("<fraction>") + unicodedata.normalize("NFKC", character)
    return "" if unicodedata.category(character) == "Cf" else character


def _decimal(digits: str) -> Fraction:
    whole, _, part = digits.replace(",", ".").partition(".")
    return Fraction(int(whole + part), 10 ** len(part))
