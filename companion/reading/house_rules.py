"""House rules as a short text. docs/public-surface.md has the format."""

import re
import unicodedata
import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from typing import cast, get_args

from companion.games.effects.sharing import HouseRule
from companion.reading.pasted import DASHES, lines_of, plain_minus, plain_quotes, unwrap
from companion.rules.amendments import Duration
from companion.rules.changes import Kind, change_from, check_change, flattened
from companion.rules.errors import NonsenseError, check_whole
from companion.words.grammar import counted

TITLE = "Matrix Companion house rules"
MOST_RULES = 200
MOST_CHARACTERS = 500_000
SHORT_LINE = 40  # no mail program wraps one this short

_GAP = r"[\s>]{1,40}+"
START = re.compile(
    rf"(?P<marked>Start of )?{TITLE} \((?P<count>\d{{1,3}})\)".replace(" ", _GAP), re.IGNORECASE
)
_END = re.compile(r"(?im)^End\sof\shouse\srules,\scheck\s([0-9a-f]{4}-\s?[0-9a-f]{4})")
_RULE = re.compile(
    r"([a-z]+) (-?\d{1,4}(?:\.\d{1,20})?)([+-]\d\d?)?(?: (this battle|for good))? ?:(.*)",
    re.IGNORECASE,
)
# A dash in a rule's number or in the check, where we write only "-".
_MINUS = rf"(?im)(?:^[a-z]+ \d{{0,4}}(?=.\d{{1,4}}(?: this battle| for good)?:)|check\s[0-9a-f]{{4}})([{DASHES}])"


@dataclass(frozen=True)
class RulesRead:
    rules: tuple[HouseRule, ...]
    unread: tuple[str, ...]
    doubt: str = ""  # what the player should look at before adopting them


def write_rules(rules: Sequence[HouseRule]) -> str:
    lines = [_line(rule) for rule in rules]
    end = f"End of house rules, check {_check(lines)}"
    return "\n".join([f"Start of {TITLE} ({len(lines)})", *lines, end])


def _line(rule: HouseRule) -> str:
    change = flattened(rule.change)
    number = f"{change.value:.12f}".rstrip("0").rstrip(".")
    head = f"{change.kind} {number}{f'{change.plus:+}' if change.plus else ''}"
    short = f"{head}: {change.subject}".rstrip()
    # The first release refuses a line with a duration. It would keep a one-battle rule for good,
    # and lose the end of a wrapped one.
    if rule.duration == "for good" and len(short) <= SHORT_LINE:
        return short
    return f"{head} {rule.duration}: {change.subject}".rstrip()


def _check(lines: Sequence[str]) -> str:
    """Blind to capitals and to the shape of dashes and quotes, which change no meaning."""
    text = unicodedata.normalize("NFKC", re.sub(r" ?: ?", ":", "\n".join(lines))).upper().casefold()
    text = re.sub(f"[{DASHES}-]+", "-", plain_quotes(text))
    digits = f"{zlib.crc32(text.encode(errors='replace')):08x}"
    return f"{digits[:4]}-{digits[4:]}"


def read_rules(text: str) -> RulesRead:
    """The first set of rules in the text, and every other line."""
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(
            f"That is over {MOST_CHARACTERS:,} characters, too long for house rules."
        )
    pasted = unwrap(text, START)
    title = START.match(pasted.body) if pasted else None
    if pasted is None or title is None:
        raise NonsenseError(f"That is not a set of house rules, whose first line says “{TITLE}”.")
    count = check_whole("The number of rules", int(title["count"]), 0, MOST_RULES)
    body = plain_minus("\n".join(lines_of(pasted.body[title.end() :])), _MINUS)
    end, doubt = _END.search(body), ""
    if end and (title["marked"] or not START.search(body[: end.start()])):
        rules = _checked(lines_of(body[: end.start()]), count, re.sub(r"\s", "", end[1].lower()))
        after = lines_of(body[end.end() :])
    elif title["marked"]:
        raise NonsenseError("It is cut short: its last line, “End of house rules”, is not whole.")
    else:
        rules, after = _counted(lines_of(body), count)
        if rules and after and _may_be_wrapped(rules[-1], after[0]):
            doubt = (
                f"“{after[0][:60]}” may be the rest of the last rule. If it is, join the two lines."
            )
    return RulesRead(tuple(map(_rule, rules)), (*lines_of(pasted.before), *after), doubt)


def _checked(lines: list[str], count: int, check: str) -> list[str]:
    """A line that starts no rule carries on the one above. The check shows if that is right."""
    pieces: list[list[str]] = []
    for line in lines:
        if pieces and not _starts_a_rule(line):
            pieces[-1].append(line)
        else:
            pieces.append([line])
    for joint in (" ", ""):  # some scripts have no spaces to wrap at
        rules = [joint.join(piece) for piece in pieces]
        if len(rules) == count and _check(rules) == check:
            return rules
    if len(pieces) != count:
        raise NonsenseError(
            f"It should have {counted(count, 'rule')}, and has {len(pieces)}. Ask for it again."
        )
    raise NonsenseError(
        "Its words or numbers were changed on the way: they do not match the check in its last line."
        " Ask for it again."
    )


def _counted(lines: list[str], count: int) -> tuple[list[str], list[str]]:
    """With no end mark, only a line between two rules is known to belong to them."""
    pieces: list[list[str]] = []
    used = 0
    while used < len(lines) and len(pieces) < count:
        line = lines[used]
        if pieces and not _RULE.fullmatch(line) and _may_be_wrapped(pieces[-1][-1], line):
            pieces[-1].append(line)
        else:
            _rule(line)
            pieces.append([line])
        used += 1
    if len(pieces) < count:
        raise NonsenseError(f"It is cut short: it has {len(pieces)} of its {count} rules.")
    return [" ".join(piece) for piece in pieces], lines[used:]


def _may_be_wrapped(line: str, following: str) -> bool:
    return len(f"{line} {following.split()[0]}") > SHORT_LINE


def _starts_a_rule(line: str) -> bool:
    """A kind from a later version counts if it has a duration, as "turn 3: all flee" has not."""
    parts = _RULE.fullmatch(line)
    return parts is not None and (parts[1].lower() in get_args(Kind) or bool(parts[4]))


def _rule(line: str) -> HouseRule:
    parts = _RULE.fullmatch(line)
    if parts is None or parts[1].lower() not in get_args(Kind):
        raise NonsenseError(f"“{line[:40]}” is not a rule that this version knows.")
    kind, value, plus, duration, subject = parts.groups("")
    change = change_from(cast("Kind", kind.lower()), subject.strip(), float(value), int(plus or 0))
    return HouseRule(check_change(change), cast("Duration", duration.lower() or "for good"))
