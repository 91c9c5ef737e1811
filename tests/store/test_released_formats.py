"""What a release stored must open, whole, in every later one. Never regenerate these fixtures."""

import shutil
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.store.backup import read_backup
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
        library = await opened(FileShelf(shutil.copytree(fixture / "stored", tmp_path / "games")))
        games = await gather(library, everything=True)
        assert not library.warnings
        return games

    assert run(stored()) == read_backup((fixture / "backup.json").read_bytes())
