"""What a release stored must open, whole, in every later one. Never regenerate these fixtures."""

import shutil
from dataclasses import replace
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

    async def stored(stamp):
        shelf = FileShelf(shutil.copytree(fixture / "stored", tmp_path / stamp))
        library = await opened(shelf, stamp)
        games = await gather(library, everything=True)
        assert not library.warnings
        return games

    today = read_backup((fixture / "backup.json").read_bytes())
    assert run(stored("a later release")) == today
    # Under the fixture's own stamp its checkpoints are trusted, and show what it then worked out.
    for then, now in zip(run(stored("code")), today, strict=True):
        assert comparable(then.game) == comparable(now.game)


def comparable(game):
    """Less what is now worked out further: who has had their go, and the dice of the renamed."""

    def plain(battle):
        return battle and replace(battle, played=(), results_before_go=0)

    faces = [sum(counts) for counts in zip(*game.tally.values(), strict=True)]
    game = replace(
        game, battle=plain(game.battle), fought=tuple(map(plain, game.fought)), tally=faces
    )
    return repr(game).replace(" 1 recruits:", " 1 recruit:")  # a story is told in today's words
