"""Distances, men, counts, dates and names, read as people type them."""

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
LONGEST_BRIEFING = 10_000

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
        # Arabic's decimal point, thousands separator and comma.
        "\u066b": ".",
        "\u066c": " ",
        "\u060c": ",",
    }
)
_FOOT, _YARD, _MM, _CM, _METRE = (_INCHES_IN[unit] for unit in ("ft", "yd", "mm", "cm", "m"))
_SMALLER = {_YARD: (_FOOT, Fraction(1)), _METRE: (_CM, _MM), _CM: (_MM,)}
_MONTHS = (
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
)  # fmt: skip
_LENGTH = re.compile(
    r"""(?: (?:(?P<whole>\d+)(?:\ ?-\ ?|\ ))? (?P<top>\d+)\ ?/\ ?(?P<bottom>\d+)
          | (?P<grouped>[1-9]\d?(?:\ \d{3}(?:[.,]\d+)? | ,\d{3}\.\d+ | \.\d{3},\d+
                                  | '\d{3}(?=\ ?mm)))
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
        second = _LENGTH.fullmatch(rest)
        if not second or not (second_unit := _second_unit(first, second)):
            raise unclear
        distance += _length(second, second_unit)
    if distance > LONGEST:
        raise NonsenseError(f"That is too far: the most is {LONGEST:,} inches.")
    return distance


def _second_unit(first: re.Match[str], second: re.Match[str]) -> str:
    """The unit of the 6 in 1' 6 or of the 20 in 1m20. Nothing, if the two make no one length."""
    larger = _INCHES_IN.get(first["unit"], Fraction(0))
    if larger == _FOOT:
        return "in"
    if not (first["decimal"] or "").isdecimal():
        return ""
    if second["unit"]:
        return second["unit"] if _INCHES_IN.get(second["unit"]) in _SMALLER.get(larger, ()) else ""
    if larger == _METRE and re.fullmatch(r"\d", second[0]):
        raise NonsenseError(
            f"“{first.string}” could end in {second[0]} or {second[0]}0 cm. Say which."
        )
    return "cm" if larger == _METRE and re.fullmatch(r"\d\d", second[0]) else ""


def _length(match: re.Match[str], unit: str) -> Fraction:
    unit = match["unit"] or unit
    if unit not in _INCHES_IN:
        raise NonsenseError(f"“{unit}” is not a unit of distance. Use in, ft, cm, mm or m.")
    if grouped := match["grouped"]:
        return _decimal(re.sub(r"\D", "", grouped, count=1)) * _INCHES_IN[unit]
    if decimal := match["decimal"]:
        return _thousands_or_decimal(decimal, _INCHES_IN[unit]) * _INCHES_IN[unit]
    top, bottom = int(match["top"]), int(match["bottom"])
    if not top < bottom:
        raise NonsenseError(
            f"“{top}/{bottom}” is unclear. Put a space before the fraction: 12 1/2."
        )
    return (int(match["whole"] or 0) + Fraction(top, bottom)) * _INCHES_IN[unit]


def _thousands_or_decimal(digits: str, unit: Fraction) -> Fraction:
    """1,219 is either. Nobody measures a thousandth of a millimetre, or a thousand metres."""
    decimal = _decimal(digits)
    if not re.fullmatch(r"[1-9]\d{0,2}[.,]\d{3}", digits):
        return decimal
    thousands = decimal * 1000
    if unit == _MM and thousands < 10_000:
        return thousands
    both_fit = unit in (_MM, _CM) and thousands * unit <= LONGEST
    if both_fit or (unit != _METRE and re.fullmatch(r"\d+,\d\d0", digits)):
        raise NonsenseError(
            f"“{digits}” could be thousands or a decimal. Type {thousands} or {figure(decimal)}."
        )
    return decimal


def read_men(text: str, most: int = LARGE, least: int = 1) -> int:
    """A number of men, such as 80000, 80,000, 80.000, 80 000, 1,00,000 or 12.5k."""
    typed = _tidy(text, "Type a number of men, such as 80,000 or 80k.", "A number of men")
    typed = re.sub(r" ?m[ae]n$", "", typed)
    if re.search(r"stands?$", typed):
        raise NonsenseError(f"“{text.strip()}” counts stands. Type the men, such as 12,500.")
    in_threes, indian = r"[1-9]\d{0,2}([., '])\d{3}(\1\d{3})*", r"[1-9]\d?([, ]\d\d)+[, ]\d{3}"
    if re.fullmatch(rf"\d+|{in_threes}|{indian}", typed):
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
    """The thing counted may follow, if `what` names it: 20 stands, but not 20 men."""
    hint = f"{what} must be a whole number from {least} to {most}."
    typed = _tidy(text, hint, what, signed=least < 0)
    nouns = {"", *(word.removesuffix("s") for word in what.lower().split())}
    count = re.fullmatch(r"(-?\d+) ?([a-z]*)", typed)
    if not count or count[2].removesuffix("s") not in nouns or not least <= int(count[1]) <= most:
        raise NonsenseError(hint)
    return int(count[1])


def read_date(text: str) -> str:
    """An ISO date, or nothing, from such as 1912-10-08, 8 Oct 1912 or 18/10/1912."""
    if not text.strip():
        return ""
    typed = re.sub(r"(?<=\d)(st|nd|rd|th)\b( of)?", "", _tidy(text, "Type a date.", "A date"))
    parts = re.findall(r"\d+|[a-z]+|[^-/., ]", typed)
    days = set()
    has_fraction = any(c.isnumeric() and not c.isdecimal() for c in text)
    for order in ("ymd", "dmy", "mdy") if len(parts) == 3 and not has_fraction else ():
        year, month, day = (parts[order.index(part)] for part in "ymd")
        is_a_year = len(year) == 4 or (len(year) == 3 and order == "ymd")
        with suppress(ValueError, OverflowError):
            if is_a_year and len(day) < 3 and int(year) < 9900:
                days.add(date(int(year), _month(month), int(day)))
    if len(days) > 1:
        either = " or ".join(f"{d.day} {d:%B} {d.year}" for d in sorted(days))
        raise NonsenseError(f"“{text.strip()}” could be {either}. Type the month's name.")
    if not days:
        raise NonsenseError(f"“{text.strip()}” is not a date. Try 8 Oct 1912 or 1912-10-08.")
    return days.pop().isoformat()


def _month(typed: str) -> int:
    named = (n for n, name in enumerate(_MONTHS, 1) if len(typed) > 2 and name.startswith(typed))
    return next(named, 0) or int(typed)


def read_words(text: str, longest: int = LONGEST_WORDS) -> str:
    """One line of a player's own text, less the characters that no screen or file can hold."""
    kept = (c for c in text if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    words = " ".join(unicodedata.normalize("NFC", "".join(kept)).split())
    if len(words) > longest:
        raise NonsenseError(f"That is {len(words):,} characters; the most is {longest}.")
    return words


def read_paragraphs(text: str, longest: int = LONGEST_BRIEFING) -> str:
    """As `read_words`, but lines are kept, with at most one empty line between them."""
    words = text
    if len(text) <= 10 * longest:  # or it is refused unread
        lines = "\n".join(read_words(line, len(text) * 3) for line in text.splitlines())
        words = re.sub(r"\n{3,}", "\n\n", lines).strip()
    if len(words) > longest:
        raise NonsenseError(f"That is {len(words):,} characters; the most is {longest:,}.")
    return words


def read_name(text: str) -> str:
    name = read_words(text, LONGEST_NAME)
    if all(c.isspace() or unicodedata.category(c) == "Cf" for c in name):
        raise NonsenseError("Type a name.")
    return name


def _tidy(text: str, if_empty: str, what: str, *, signed: bool = False) -> str:
    if len(text.strip()) > 40:
        raise NonsenseError(f"{what} cannot be that long.")
    typed = " ".join("".join(map(_plain, text)).translate(_MARKS).lower().split())
    if not typed:
        raise NonsenseError(if_empty)
    if typed.startswith("-") and not signed:
        raise NonsenseError(f"{what} cannot be negative.")
    return typed.removeprefix("+").lstrip().replace("''", '"')


def _plain(character: str) -> str:
    """Full-width forms and ½ are spelt out. NFKC alone would read 12½ as 121/2 and 12² as 122."""
    if character.isdecimal():
        return str(int(character))
    form = unicodedata.decomposition(character)
    if form.startswith(("<fraction>", "<wide>")):
        return (" " if form.startswith("<fraction>") else "") + unicodedata.normalize(
            "NFKC", character
        )
    return "" if unicodedata.category(character) == "Cf" else character


def _decimal(digits: str) -> Fraction:
    whole, _, part = digits.replace(",", ".").partition(".")
    return Fraction(int(whole + part), 10 ** len(part))


def figure(value: float | Fraction) -> str:
    """At most two decimals, but never so few that a real difference reads as 0."""
    number = float(value)
    places = 2 if number == 0 or abs(number) >= 0.01 else 6
    return f"{number:,.{places}f}".rstrip("0").rstrip(".")
