import subprocess
import sys
from pathlib import Path

import pytest

from companion.games.core.flow import Hearing
from companion.games.core.opening import RenameGame
from companion.store.errors import RefusedError
from companion.store.journal.rescue import raw_data, set_aside
from companion.store.settings import Settings
from companion.store.shelves.database import encode_table
from companion.store.shelves.files import FileShelf
from companion.table.backups import gather
from tests.store.contract import game_of, opened, roll
from tests.store.running import run


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_on_a_full_disk_the_game_stands_dice_roll_and_a_backup_can_be_taken(tmp_path):
    async def check():
        home = await game_of(FileShelf(tmp_path), 1)
        good, draft = home.game, tmp_path / home.table.journal.id / "page-000000.draft"
        for attempt in (home.table.send(RenameGame("Lost"), Hearing()), roll(home)):
            draft.symlink_to("/dev/full")
            with pytest.raises(RefusedError, match="No space left"):
                await attempt
        assert (home.game.name, home.game.shown) == ("Game", 2)
        assert (
            (await gather(home, everything=True))[0].game
            == (await opened(home.library.shelf)).game
            == good
        )
        await roll(home)
        assert (await opened(home.library.shelf)).game == home.game

    run(check())


def test_with_no_storage_at_all_dice_still_roll(tmp_path):
    async def check():
        (tmp_path / "file").touch()
        home = await opened(FileShelf(tmp_path / "file"))
        await roll(home)
        assert "refused" in home.not_saving
        assert (await gather(home, everything=True))[0].game.shown == 1

    run(check())


def test_bytes_that_are_not_text_are_set_aside_as_they_are(tmp_path):
    async def check():
        home = await game_of(FileShelf(tmp_path), 1)
        (tmp_path / home.table.journal.id / "page-000000.json").write_bytes(b"\xff\x00\xfe")
        home = await opened(home.library.shelf)
        (aside,) = await set_aside(home.library.shelf)
        assert (aside.name, aside.recovered, home.game.kind) == ("Game", 0, "quick")
        assert (
            r"\udcff\u0000\udcfe"
            in (await raw_data(home.library.shelf, aside.id))[f"{aside.id}/raw"]
        )

    run(check())


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL")
@pytest.mark.parametrize(("storage", "kills"), [("file", 20), ("browser", 4)])
@pytest.mark.slow
def test_nothing_shown_as_done_is_lost_to_a_kill(storage, kills):
    command = [
        sys.executable,
        "-m",
        "scripts.kills",
        "--storage",
        storage,
        "--kills",
        str(kills),
        "--seed",
        "1",
    ]
    result = subprocess.run(command, capture_output=True, text=True, cwd=Path(__file__).parents[2])
    assert f"{storage}: {kills} kills" in result.stdout, result.stderr
    assert result.stdout.endswith(" 0 lost\n")


@pytest.mark.parametrize("game", ["", "/", "a\0b", "**x", "../elsewhere"])
def test_settings_that_name_no_possible_game_open_quick_play_and_keep_the_rest(game, tmp_path):
    async def check():
        shelf = FileShelf(tmp_path)
        await shelf.write({"app/settings": encode_table({"1": {"game": game, "unit": "cm"}})}, {})
        home = await opened(shelf)
        assert (home.game.kind, home.settings, home.library.warnings) == (
            "quick",
            Settings(unit="cm"),
            [],
        )

    run(check())


def test_settings_with_an_endless_row_number_do_not_stop_the_start(tmp_path):
    async def check():
        shelf = FileShelf(tmp_path)
        await shelf.write({"app/settings": encode_table({"9" * 5000: {}})}, {})
        home = await opened(shelf)
        await home.set(lambda _: Settings(unit="cm"))
        assert (await opened(shelf)).settings.unit == "cm"

    run(check())
