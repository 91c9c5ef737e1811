"""What a host that is left running closes, removes and keeps."""

import errno
import os
import threading
import time

import pytest

from companion.games.core.opening import RenameGame
from companion.games.refusals import ImpossibleError
from companion.host import limits
from companion.host import tables as running
from companion.host.table_folder import TableFolder
from companion.host.tables import FullError, Tables
from companion.store.errors import RefusedError
from companion.store.journal.card import DAY
from companion.table.live.live_table import phone_id
from tests.store.running import run
from tests.table.seated import backup_of, guest, send


def age(folder, days):
    for path in (folder, *folder.rglob("*")):
        os.utime(path, (time.time() - days * DAY,) * 2)


def test_an_idle_table_makes_room_and_is_kept_whole_until_it_is_reopened(tmp_path, monkeypatch):
    async def story():
        monkeypatch.setattr(limits, "MOST_TABLES", 2)
        tables = Tables(tmp_path, "test")
        (idle, secret), (busy, busys) = [await tables.lay(backup_of("battle")) for _ in range(2)]
        game = (await tables.get(idle)).table.game
        age(tmp_path, limits.DAYS_IDLE - 1)
        with pytest.raises(FullError):
            await tables.lay(backup_of("battle"))
        age(tmp_path, limits.DAYS_IDLE + 1)
        await send(guest(await tables.get(busy), busys), RenameGame("Still on"))
        await tables.lay(backup_of("battle"))
        assert [bool((await tables.get(c)).seating.closed) for c in (idle, busy)] == [True, False]

        with monkeypatch.context() as later:
            then = time.time() + 3_000 * DAY
            later.setattr(time, "time", lambda: then)
            assert await Tables(tmp_path, "test").sweep() == 0
        await TableFolder(tmp_path / idle).reopen()
        assert await tables.sweep() == 1
        umpire = guest(await tables.get(idle), secret)
        assert umpire.game == game
        await send(umpire, RenameGame("Back on"))

    run(story())


def test_an_idle_war_gives_no_player_its_secrets(tmp_path):
    async def story():
        tables = Tables(tmp_path, "test")
        code, secret = await tables.lay(backup_of("war"))
        await (await tables.get(code)).sit(phone_id("turk"), "Turkey")
        age(tmp_path, limits.DAYS_IDLE + 1)
        assert await tables.sweep() == 0
        live = await tables.get(code)
        assert await guest(live, secret).copy()
        with pytest.raises(ImpossibleError):
            await guest(live, "turk").copy()

    run(story())


def test_a_running_host_sweeps_again_and_again(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "SWEEP", 0.01)
    tables, sweeps = Tables(tmp_path, "test"), threading.Semaphore(0)

    async def sweep():
        sweeps.release()

    monkeypatch.setattr(tables, "sweep", sweep)
    with tables.swept():
        assert all(sweeps.acquire(timeout=20) for _ in range(3))


def test_an_upload_that_the_disk_refuses_leaves_nothing(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(RefusedError):
        run(Tables(tmp_path, "test").lay(backup_of("battle")))
    assert list(tmp_path.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "files", "days", "stays"),
    [
        ("AAAAAA", ["lock", "0123456789ab/page-000000.draft"], 1, False),
        ("AAAAAA", ["lock", "0123456789ab/card.json", "table/seats.draft"], 1, False),
        ("AAAAAA", ["lock", "0123456789ab/page-000000.json"], 0, True),  # still arriving
        ("AAAAAA", ["lock", "0123456789ab/page-000000.json", "table/"], 1, True),  # lost its seats
        ("CHARTS", ["maps/thrace.json"], 1, True),
        ("backup", ["lock"], 1, True),
    ],
)
def test_only_what_a_killed_upload_left_is_swept(tmp_path, name, files, days, stays):
    for file in files:
        path = tmp_path / name / file
        path.parent.mkdir(parents=True, exist_ok=True)
        path.mkdir() if file.endswith("/") else path.touch()
    age(tmp_path, days)
    assert (run(Tables(tmp_path, "test").sweep()), (tmp_path / name).exists()) == (0, stays)
