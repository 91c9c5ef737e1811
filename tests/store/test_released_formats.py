"""What a release stored must open, whole, in every later one. Never regenerate these fixtures."""

import json
import re
import shutil
import subprocess
import sys
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.games.refusals import Refusal
from companion.games.state.battle import Argument, ArgumentToGrade
from companion.games.state.game import Game
from companion.games.state.results import Result
from companion.games.state.war import Chapter, Deed
from companion.rules.amendments import Effect
from companion.rules.changes import Change
from companion.scenarios.examples import example_battle, example_war
from companion.store.exchange.backup import SavedGame, read_backup, write_backup
from companion.store.format.codec import encode
from companion.store.format.entries import Entry
from companion.store.shelves.files import FileShelf
from companion.table.backups import gather
from companion.words.battle import outcome_words
from companion.words.log.lines import deed_lines, report_lines
from companion.words.results import roll_words
from tests.store.contract import opened
from tests.store.running import run

PUBLIC_BOUND = ("companion.rules.rulebook", "MOST_DICE")
FORMATS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_the_backup_and_the_stored_files_still_open(fixture, tmp_path):
    printed = CliRunner().invoke(app, ["check", str(fixture / "backup.json")]).output
    assert printed == (fixture / "check.txt").read_text("utf-8")

    async def stored():
        shelf = FileShelf(shutil.copytree(fixture / "stored", tmp_path / "stored"))
        home = await opened(shelf, "a later release")
        games = await gather(home, everything=True)
        assert not home.library.warnings
        return games

    assert run(stored()) == read_backup((fixture / "backup.json").read_bytes())


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_each_game_is_in_the_state_that_its_release_worked_out(fixture):
    """The record was written by that release's own code."""
    record = json.loads(fixture.with_name(f"states-of-{fixture.name}.json").read_text("utf-8"))
    games = read_backup((fixture / "backup.json").read_bytes())
    assert [saved.id for saved in games] == list(record)
    for saved in games:
        assert_kept(record[saved.id], in_the_records_terms(saved.game))


def in_the_records_terms(value):
    """Format 1's states held sentences where today's hold facts."""
    if isinstance(value, tuple):
        return [in_the_records_terms(each) for each in value]
    if isinstance(value, dict):
        return {key: in_the_records_terms(each) for key, each in value.items()}
    if isinstance(value, Deed):
        return deed_lines([value])[0]
    if isinstance(value, Result):
        words = roll_words(value.roll, value.before)._asdict()
        words |= {"area": value.area, "number": value.number}
        return json.loads(json.dumps(words | {"rows": [row._asdict() for row in words["rows"]]}))
    if isinstance(value, Effect | Refusal):
        return json.loads(json.dumps(encode(value)))
    if not is_dataclass(value) or isinstance(value, Change):
        return value
    parts = {part.name: in_the_records_terms(getattr(value, part.name)) for part in fields(value)}
    match value:
        case Game(volley=volley):
            parts |= {"hits": volley.hits, "lost_to_hits": volley.lost}
        case Chapter():
            parts |= {"report": report_lines(value)}
        case Argument():
            parts |= encode(value) | {"outcome": outcome_words(value.outcome)}
        case ArgumentToGrade():
            parts |= {"hits": 0}
    return json.loads(json.dumps(parts))


def reworded(line):
    """Format 1's sentences, as they are put now that a name may be plural."""
    for old, new in (
        (" 1 men", " 1 man"),
        (r"^(.+) proposes:", r"Proposal by \1:"),
        (r"^(.+) passes to", r"Control of \1 passes to"),
    ):
        line = re.sub(old, new, line)
    return line


def assert_kept(then, now, key=""):
    """Today's state may know more. What else differs is a correction, and is named here."""
    if isinstance(then, dict):
        now = {**now, "duration": "this turn"} if now.get("woken") else now
        for key in set(then) - {"results_before", "results_before_go", "results"}:
            assert_kept(then[key], now[key], key)
        if "results" in then:  # a battle's results are kept apart from loose ones
            last = then["results"][-1]
            last = {**last, "notes": [reworded(note) for note in last["notes"]]}
            assert last in [*now["results"], now["battle_result"]] or not now["battle"]
    elif key == "deeds":  # the story tells more, but all that it told, in order
        told, then = iter(now), map(reworded, then)
        assert all(any(line.startswith(deed) for line in told) for deed in then)
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_kept(old, new, key)
    else:
        assert then == now, key


def test_tightening_a_limit_of_play_shuts_no_game_out(monkeypatch):
    backup = (FORMATS[0] / "backup.json").read_bytes()
    before = read_backup(backup)
    limits = [
        (module, name)
        for path, module in list(sys.modules.items())
        if path.startswith(("companion.games", "companion.rules"))
        for name in vars(module)
        if name.startswith(("MOST_", "LONGEST_")) and (path, name) != PUBLIC_BOUND
    ]
    assert len(limits) > 20
    for module, name in limits:
        monkeypatch.setattr(module, name, 0)
    assert read_backup(backup) == before


def test_the_release_reads_the_state_of_a_game_played_today(released, tmp_path):
    """Players swap backups before all of them have updated."""
    games = [
        SavedGame(f"{n:012}", [Entry.of(each, k) for k, each in enumerate(made)], made[-1].game)
        for n, made in enumerate([example_battle(), example_war()])
    ]
    (file := tmp_path / "today.json").write_text(write_backup(games))
    theirs = subprocess.check_output(
        [sys.executable, "-m", "companion", "check", file], cwd=released, text=True
    )
    assert theirs == CliRunner().invoke(app, ["check", str(file)]).output
