"""What a release stored must open, whole, in every later one. Never regenerate these fixtures."""

import json
import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.store.backup import read_backup
from companion.store.codec import encode
from companion.store.file_shelf import FileShelf
from companion.store.transfer import gather
from tests.store.contract import opened
from tests.store.running import run

FORMATS = sorted((Path(__file__).parents[1] / "fixtures").glob("format-*"))


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_the_backup_and_the_stored_files_still_open(fixture, tmp_path):
    printed = CliRunner().invoke(app, ["check", str(fixture / "backup.json")]).output
    assert printed == (fixture / "check.txt").read_text("utf-8")

    async def stored():
        shelf = FileShelf(shutil.copytree(fixture / "stored", tmp_path / "stored"))
        library = await opened(shelf, "a later release")
        games = await gather(library, everything=True)
        assert not library.warnings
        return games

    assert run(stored()) == read_backup((fixture / "backup.json").read_bytes())


@pytest.mark.parametrize("fixture", FORMATS, ids=lambda path: path.name)
def test_each_game_is_in_the_state_that_its_release_worked_out(fixture):
    """The record was written by that release's own code."""
    record = json.loads(fixture.with_name(f"states-of-{fixture.name}.json").read_text("utf-8"))
    games = read_backup((fixture / "backup.json").read_bytes())
    assert [saved.id for saved in games] == list(record)
    for saved in games:
        assert_kept(record[saved.id], json.loads(json.dumps(encode(saved.game))))


def assert_kept(then, now, key=""):
    """Today's state may know more. What else differs is a correction, and is named here."""
    if isinstance(then, dict):
        now = {**now, "duration": "this turn"} if now.get("woken") else now
        for key in set(then) - {"results_before", "results_before_go", "results"}:
            assert_kept(then[key], now[key], key)
        if "results" in then:  # a battle's results are kept apart from loose ones
            assert (
                then["results"][-1] in [*now["results"], now["battle_result"]] or not now["battle"]
            )
    elif key == "deeds":  # the story tells more, but all that it told, in order
        told, then = iter(now), [deed.replace(" 1 men", " 1 man") for deed in then]
        assert all(any(line.startswith(deed) for line in told) for deed in then)
    elif isinstance(then, list):
        for old, new in zip(then, now, strict=True):
            assert_kept(old, new, key)
    else:
        assert then == now, key
