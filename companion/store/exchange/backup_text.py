"""Finding a backup's JSON in a file or a pasted message, at a cost that junk cannot inflate."""

import codecs
import json
import re
from collections.abc import Iterator

from companion.reading.pasted import (
    DASHES,
    plain_minus,
    plain_quotes,
    unwrap,
    wrapped_at_spaces,
)
from companion.store.errors import DamagedError

MOST_NESTING = 40
STRETCH = 4_000_000  # far longer than any one entry

ENTRY = re.compile(r'kind["”]\s{0,9}:\s{0,9}["“”](?:do|undo|redo)["”]')
_START = re.compile(r'\{[\s>]*+["“]')
_STRING = r'"(?:[^"\\]++|\\.)*+"?'
_TO_A_BRACKET = re.compile(rf'(?:[^"\[\]{{}}]++|{_STRING})*+(.?)', re.DOTALL)
_TO_A_BROKEN_STRING = re.compile(r'(?:[^"]++|"(?:[^"\\\n]++|\\.)*+")*+"')


def text_of(data: bytes | str) -> str:
    """A stretch at a time, so that a big file of something else is given up on at once."""
    stretches = []
    for stretch in _stretches(data):
        stretches.append(stretch)
        if len(stretches) * STRETCH <= len(data) and not (
            ENTRY.search(stretch) or '{"picture":"' in stretch
        ):
            raise DamagedError(
                f"It is not a Matrix Companion backup: {STRETCH // 10**6} MB of it hold no game."
            )
    return "".join(stretches)


def _stretches(data: bytes | str) -> Iterator[str]:
    starts = range(0, len(data), STRETCH)
    if isinstance(data, str):
        yield from (data[at : at + STRETCH] for at in starts)
        return
    try:
        pieces = (data[at : at + STRETCH] for at in starts)
        yield from codecs.iterdecode(pieces, json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data") and b"{" in data[:16]:
            raise DamagedError("It is cut short, in the middle of a character.") from None
        raise DamagedError(
            "It is not text in UTF-8 or UTF-16. If it is text, save it as UTF-8."
        ) from None


def parse_backup(text: str) -> dict[str, object]:
    pasted = unwrap(text, _START)
    if pasted is None:
        if not text.strip("\ufeff \t\r\n"):
            raise DamagedError("It is empty.")
        raise DamagedError('It is not a Matrix Companion backup, which starts with {"app".')
    text = plain_minus(pasted.body, rf'[a-z]["”]:\s?([{DASHES}])\d')
    if re.match(r"\{\s*+“", text):
        text = plain_quotes(text)
    end = _end_of_json(text)
    backup = _loaded(
        _mended(text[:end]) if end else text, pasted.before.count("\n"), whole=bool(end)
    )
    if "app" not in backup and ("entries" in backup or "events" in backup):
        raise DamagedError('Its beginning is missing: a backup starts with {"app".')
    if "app" in backup and (ENTRY.search(text, end) or ENTRY.search(pasted.before)):
        raise DamagedError(
            "It has entries outside its brackets: a second backup, or a stray piece."
        )
    return backup


def _end_of_json(text: str) -> int:
    """Nought if it never ends. Found before parsing: a browser dies if it runs out of stack."""
    depth = 0
    for found in _TO_A_BRACKET.finditer(text):
        if not found[1]:
            break
        depth += 1 if found[1] in "[{" else -1
        if depth > MOST_NESTING:
            raise DamagedError(f"It is nested over {MOST_NESTING} deep, which no backup is.")
        if depth == 0:
            return found.end()
    return 0


def _mended(text: str) -> str:
    """We never break a line inside quotes, so such a break is a mail program's."""
    if not _TO_A_BROKEN_STRING.match(text):
        return text
    lines = text.split("\n")
    if not wrapped_at_spaces(lines):
        raise DamagedError(
            "It has lost a quote, or mail has cut its lines in the middle of words."
            " Send it as an attached file."
        )
    return " ".join(filter(None, map(str.strip, lines)))


def _loaded(text: str, lines_above: int, *, whole: bool) -> dict[str, object]:
    try:
        return dict(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        fault = (
            "It is not valid JSON" if whole else "It is cut short, or has lost a bracket or a quote"
        )
        raise DamagedError(f"{fault}: see line {lines_above + error.lineno}.") from None
    except ValueError:
        raise DamagedError("It holds a number that is far too long.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise DamagedError("It gives one key two values.")
    return found
