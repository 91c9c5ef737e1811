"""The game that a new table starts with: one of the host's, or one from a file."""

import json
import re

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.flow import Outcome, new_id
from companion.games.core.opening import begin, open_game
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.scenarios.reading import read_scenarios
from companion.store.errors import DamagedError
from companion.store.exchange.backup import Backup, SavedGame, read_whole_backup
from companion.store.format.entries import Entry

A_BATTLE = "A battle, Red against Blue"
_SCENARIO = re.compile(r"^[ \t]*(\[+[ \t]*(wars|places|inks)\b|wars[ \t]*[.=])", re.MULTILINE)


def new_game(name: str) -> Backup:
    if name == A_BATTLE:
        return Backup([_saved(begin(open_game("Red against Blue", "battles"), StartBattle()))])
    if name in scenarios():
        return Backup([_saved(begin(open_game(name, "war", scenarios()[name])))])
    raise NonsenseError("This host has no such game to start.")


def game_in(file: bytes) -> Backup:
    """The first one with seats, in a backup or a scenario file."""
    try:
        backup = read_whole_backup(file)
    except DamagedError:
        if (words := _scenario_in(file)) is None:
            raise
        (war, *_), picture = read_scenarios(words)
        saved = _saved(begin(open_game(war.scenario or "Our campaign", "war", war)))
        return Backup([saved], pictures=[picture] if picture else [])
    games = [saved for saved in backup.games if saved.game.kind != "quick"]
    if not games:
        raise NonsenseError("It holds only Quick play, which has no seats. Open a new game.")
    return backup._replace(games=games[:1])


def _scenario_in(file: bytes) -> str | None:
    encoding = json.detect_encoding(file)
    if not _SCENARIO.search(file.decode(encoding, "replace")):
        return None
    try:
        return file.decode(encoding)
    except UnicodeDecodeError:
        raise NonsenseError(
            "That scenario is not UTF-8 or UTF-16 text. Save it as UTF-8."
        ) from None


def _saved(outcomes: list[Outcome]) -> SavedGame:
    entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
    return SavedGame(new_id(), entries, outcomes[-1].game)
