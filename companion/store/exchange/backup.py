"""The backup file: writing it, and reading its games back. docs/backups.md has the format."""

import json
import time
from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.state.game import Game
from companion.store.errors import DamagedError
from companion.store.exchange.backup_text import parse_backup, text_of
from companion.store.exchange.shape import check_entry, check_game, check_words
from companion.store.format.entries import Entry, replay
from companion.store.format.version import FORMAT, check_format
from companion.store.settings import GAME_ID

APP = "matrix-companion"
MOST_BYTES = 100_000_000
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
    backup = parse_backup(text_of(data))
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


def _game(number: int, game: object) -> SavedGame:
    game_id, rows = (
        (game.get("id"), game.get("entries")) if isinstance(game, dict) else (None, None)
    )
    if not isinstance(game_id, str) or not GAME_ID.fullmatch(game_id):
        raise DamagedError(f"Game {number} has no proper id.")
    if not isinstance(rows, list) or not rows:
        raise DamagedError(f"Game {number} has no entries.")
    entries: list[Entry] = []
    ids: set[str] = set()

    def read() -> Iterable[Entry]:
        for row in rows:
            entry = Entry.from_row(row)
            if entry.id in ids:
                raise DamagedError("It has the id of an earlier entry.")
            check_entry(entry)
            ids.add(entry.id)
            entries.append(entry)
            yield entry

    sound, last = 0, Game()
    try:
        for number_read, state in enumerate(replay(read()), start=1):
            if entries[-1].kind == "do":
                check_words(entries[-1], last)
            sound, last = number_read, state
    except DamagedError as fault:
        raise DamagedError(f"{last.name or f'Game {number}'}, entry {sound + 1}: {fault}") from None
    check_game(last)
    if game_id == "quick" and last.kind != "quick":
        raise DamagedError(f"{last.name} has the id that belongs to Quick play.")
    return SavedGame(game_id, entries, last)
