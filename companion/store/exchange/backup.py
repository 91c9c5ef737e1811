"""The backup file: writing it, and reading its games back. docs/backups.md has the format."""

import base64
import json
import time
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from companion.games.state.game import Game
from companion.games.state.rosters import Roster
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.reading import read_name
from companion.scenarios.pictures import picture_of
from companion.store.errors import DamagedError
from companion.store.exchange.backup_text import parse_backup, text_of
from companion.store.exchange.shape import MOST_DRAWN, check_entry, check_game, check_words
from companion.store.format.codec import decode, encode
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


class Backup(NamedTuple):
    games: list[SavedGame]
    armies: Sequence[Roster] = ()
    pictures: Sequence[bytes] = ()


def write_backup(
    games: Iterable[SavedGame], armies: Iterable[Roster] = (), pictures: Iterable[bytes] = ()
) -> str:
    """Plain ASCII with an entry a line, which no editor's choice of encoding can harm."""
    parts = (
        f'{{"id":{json.dumps(saved.id)},"entries":[\n'
        + ",\n".join(json.dumps(entry.row(), separators=(",", ":")) for entry in saved.entries)
        + "\n]}"
        for saved in games
    )
    head = f'{{"app":"{APP}","format":{FORMAT},"made":{int(time.time())},"games":[\n'
    extras = {
        "armies": [json.dumps(encode(army), separators=(",", ":")) for army in armies],
        "pictures": [f'{{"picture":"{base64.b64encode(data).decode()}"}}' for data in pictures],
    }
    tail = "".join(
        f',"{key}":[\n' + ",\n".join(rows) + "\n]" for key, rows in extras.items() if rows
    )
    return head + ",\n".join(parts) + f"\n]{tail}}}\n"


def read_backup(data: bytes | str) -> list[SavedGame]:
    return read_whole_backup(data).games


def read_whole_backup(data: bytes | str) -> Backup:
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
    return Backup(games, *_extras(backup))


def _extras(backup: dict[str, Any]) -> tuple[list[Roster], list[bytes]]:
    try:
        armies = [decode(row, Roster) for row in backup.get("armies", ())]
        for army in armies:
            read_name(army.name)
            check_whole("An army's units", len(army.units), 1, MOST_DRAWN)
            for unit in army.units:
                check_whole("A unit's stands", unit.stands, 1, MOST_DRAWN)
        pictures = [
            base64.b64decode(row["picture"], validate=True) for row in backup.get("pictures", ())
        ]
        for data in pictures:
            picture_of(data)
    except NonsenseError as fault:
        raise DamagedError(f"One of its armies or pictures is damaged. {fault}") from None
    except (TypeError, KeyError, ValueError):
        raise DamagedError("One of its armies or pictures is damaged.") from None
    return armies, pictures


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
