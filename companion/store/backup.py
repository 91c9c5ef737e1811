"""The backup file: writing it, and reading whatever comes back. docs/backups.md has the format."""

import json
import re
import time
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate

from companion.games.state import Game
from companion.store.database import FORMAT, check_format
from companion.store.entries import Entry, replay
from companion.store.errors import DamagedError

APP = "matrix-companion"
MOST_BYTES = 100_000_000
MOST_NESTING = 40
TOO_BIG = f"It is over {MOST_BYTES // 10**6} MB, far more than any backup."


@dataclass(frozen=True)
class SavedGame:
    id: str
    entries: list[Entry]
    game: Game


def write_backup(games: Iterable[SavedGame]) -> str:
    """Plain ASCII with an entry a line, which no editor's choice of encoding can harm."""
    parts = (
        f'{{"id":{json.dumps(saved.id)},"entries":[\n'
        + ",\n".join(json.dumps(entry.row(), separators=(",", ":")) for entry in saved.entries)
        + "\n]}"
        for saved in games
    )
    head = f'{{"app":"{APP}","format":{FORMAT},"made":{int(time.time())},"games":[\n'
    return head + ",\n".join(parts) + "\n]}\n"


def read_backup(data: bytes | str) -> list[SavedGame]:
    """Every game, replayed in full. Raises DamagedError or NewerError, naming the cause."""
    if len(data) > MOST_BYTES:
        raise DamagedError(TOO_BIG)
    backup = _parse(data if isinstance(data, str) else _decode(data))
    if backup.get("app") != APP:
        raise DamagedError("It is JSON, but not a Matrix Companion backup.")
    check_format(backup.get("format"))
    listed = backup.get("games")
    if not isinstance(listed, list) or not listed:
        raise DamagedError("It lists no games.")
    games = [_game(number, game) for number, game in enumerate(listed, start=1)]
    if len({saved.id for saved in games}) < len(games):
        raise DamagedError("It lists one game twice.")
    return games


def _decode(data: bytes) -> str:
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        if error.end >= len(data) - 3 and b"{" in data[:16]:
            raise DamagedError("It is cut short, in the middle of a character.") from None
        raise DamagedError("It is not text in UTF-8 or UTF-16, so it is not a backup.") from None


def _parse(text: str) -> dict[str, object]:
    # Mail turns indents into no-break spaces.
    text = re.sub(r"(?m)^[ \xa0]+", "", text.lstrip("\ufeff")).strip()
    text = re.sub(r"\A```\w*|```\Z", "", text).strip()  # as a chat fences it
    if not text:
        raise DamagedError("It is empty.")
    if not text.startswith("{"):
        raise DamagedError("It is not a Matrix Companion backup, which starts with {.")
    # Checked before parsing, since the browser does not survive running out of stack.
    brackets = re.sub(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', "", text)
    depth = 0
    for depth in accumulate(1 if bracket in "[{" else -1 for bracket in brackets):
        if depth > MOST_NESTING:
            raise DamagedError(f"It is nested over {MOST_NESTING} deep, which no backup is.")
    try:
        return dict(json.loads(text, object_pairs_hook=_without_repeats))
    except json.JSONDecodeError as error:
        fault = (
            "It is cut short, or has lost a bracket or a quote"
            if depth > 0
            else "It is not valid JSON"
        )
        raise DamagedError(f"{fault}: see line {error.lineno}.") from None
    except ValueError:
        raise DamagedError("It holds a number that is far too long.") from None


def _without_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found = dict(pairs)
    if len(found) < len(pairs):
        raise DamagedError("It gives one key two values.")
    return found


def _game(number: int, game: object) -> SavedGame:
    game_id, rows = (
        (game.get("id"), game.get("entries")) if isinstance(game, dict) else (None, None)
    )
    # The id becomes a folder's name.
    if not isinstance(game_id, str) or not re.fullmatch(r"quick|[0-9a-f]{12}", game_id):
        raise DamagedError(f"Game {number} has no proper id.")
    if not isinstance(rows, list) or not rows:
        raise DamagedError(f"Game {number} has no entries.")
    entries: list[Entry] = []

    def read() -> Iterable[Entry]:
        for row in rows:
            entries.append(Entry.from_row(row))
            yield entries[-1]

    sound, last = 0, Game()
    try:
        for state in replay(read()):
            sound, last = sound + 1, state
    except DamagedError as fault:
        raise DamagedError(f"{last.name or f'Game {number}'}, entry {sound + 1}: {fault}") from None
    if game_id == "quick" and last.kind != "quick":
        raise DamagedError(f"{last.name} has the id that belongs to Quick play.")
    return SavedGame(game_id, entries, last)
