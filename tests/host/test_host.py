"""The host's guards, tried against a server of our own on loopback."""

import errno
import json
import os
import subprocess
import sys
import time
from contextlib import suppress
from http.client import HTTPConnection

import pytest
from limits import parse
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from companion.games.battle.arguments import Argue
from companion.host import limits
from companion.host.tables import Tables
from companion.store.errors import StoreError
from companion.store.exchange.backup import write_backup
from companion.table.live.live_table import phone_id
from tests.games.playing import NOW
from tests.host.wire import WirePhone
from tests.store.running import run
from tests.table.seated import backup_of, guest, send

BACKUP = write_backup(backup_of("battle").games)


@pytest.fixture
def host(hosts, tmp_path):
    (web := tmp_path / "web").mkdir()
    (web / "index.html").write_text('<base href="./"><script src="boot.js"></script>')
    return hosts(web, tables=tmp_path / "tables")


def ask(host, path, body=None, **headers):
    line = HTTPConnection("127.0.0.1", host.port, timeout=20)
    ours = {"Host": f"localhost:{host.port}", "Origin": host.url.rstrip("/")}
    line.request("GET" if body is None else "POST", path, body, ours | headers)
    with line.getresponse() as answer:
        said = answer.status, answer.read().decode()
    line.close()
    return said


def laid(host):
    status, answer = ask(host, "/table", BACKUP)
    assert status == 201, answer
    return json.loads(answer).values()


def closing(phone):
    with pytest.raises(ConnectionClosed) as closed:
        phone.wait_for("what never comes")
    return closed.value.rcvd


def test_a_seat_outlives_the_host_and_its_secret_is_in_no_file(host):
    code, secret = laid(host)
    with WirePhone(host, code, secret) as umpire:
        umpire.wait_for("Live as the umpire")
    host.stop()
    with WirePhone(host.start(), code, secret) as umpire, WirePhone(host, code) as stranger:
        umpire.wait_for("Live as the umpire")
        stranger.wait_for("Pick a seat")
    assert not any(secret in f"{path} {path.read_text()}" for path in host.tables.rglob("*.json"))


def test_other_sites_cannot_post_a_game_or_open_the_socket(host):
    code, _ = laid(host)
    rebound = {"Host": f"other.test:{host.port}", "Origin": f"http://other.test:{host.port}"}
    for headers in ({"Origin": "http://other.test"}, {"Origin": "null"}, {"Origin": ""}, rebound):
        assert ask(host, "/table", BACKUP, **headers)[0] == 403
    for origin in ("http://other.test", "http://localhost:1", None):
        with pytest.raises(InvalidStatus):
            connect(f"ws://localhost:{host.port}/table/{code}/socket", origin=origin, proxy=None)


def test_codes_are_read_as_said_and_wrong_ones_are_limited(host):
    code, _ = laid(host)
    assert ask(host, f"/table/{code[:3].lower()}-{code[3:]}")[0] == 307
    assert ask(host, f"/table/{code}")[0] == 200
    assert [ask(host, "/table/AAAAAA")[0] for _ in range(11)] == [404] * 10 + [200]
    with WirePhone(host, code) as phone:
        assert "Too many wrong codes" in closing(phone).reason


def test_no_path_leads_to_a_tables_files(host):
    code, _ = laid(host)
    for path in (
        "/../tables",
        "/table/files/../tables",
        "/table/files/%2e%2e/tables",
        "/tables",
        "/table",
    ):
        assert ask(host, f"{path}/{code}/table/seats.json")[0] == 404


def test_bad_large_and_too_many_uploads_are_refused_by_name(host, monkeypatch):
    monkeypatch.setattr(limits, "MOST_TABLES", 1)
    monkeypatch.setattr(limits, "MOST_UPLOAD", 10**6)
    monkeypatch.setattr(limits, "NEW_TABLES", parse("4/hour"))
    assert "not a Matrix Companion backup" in ask(host, "/table", "a,b")[1]
    assert ask(host, "/table", " " * (10**6 + 1))[0] == 413
    laid(host)
    assert "1 tables open" in ask(host, "/table", BACKUP)[1]
    assert ask(host, "/table", BACKUP)[0] == 429


def test_a_full_table_refuses_a_newcomer_but_not_a_player(host, monkeypatch):
    monkeypatch.setattr(limits, "MOST_PHONES", 1)
    code, secret = laid(host)
    with WirePhone(host, code) as first:
        first.wait_for("Pick a seat")
        with WirePhone(host, code) as second, WirePhone(host, code, secret) as umpire:
            assert "its most" in closing(second).reason
            umpire.wait_for("Live as the umpire")


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{}"] * 900, 4000),
        ([b"\0" * (limits.MOST_MESSAGE + 1)], 1009),
        ([b"\0\0\0\0\0\xc1"], 1011),
        (["["], 1011),
    ],
    ids=["flood", "large", "damaged frame", "damaged news"],
)
def test_one_phones_flood_or_fault_ends_only_its_own_line(host, messages, code):
    with WirePhone(host, *laid(host)) as calm, WirePhone(host, *laid(host)) as wild:
        wild.wait_for("Live as")
        with suppress(ConnectionClosed):
            for message in messages:
                wild.socket.send(message)
        closed = closing(wild)
        assert (
            closed.code == code if closed else code == 1009
        )  # which may cut the sender off mid-word
        calm.tap("Dice")
        calm.tap("All six")
        calm.wait_for("the umpire")


def test_a_repeated_tap_is_applied_once(host):
    code, secret = laid(host)
    with WirePhone(host, code, secret) as umpire:
        umpire.tap("Red argues")
        umpire.tap("Stupid", times=3)
        umpire.wait_for("fails")
        umpire.tap("Log")
        umpire.wait_for("Back")
    live = run(Tables(host.tables, "test").get(code))
    assert len(live.table.game.battle.arguments) == 1


def test_a_damaged_table_stops_no_other(host):
    (broken, secret), whole = laid(host), laid(host)
    (host.tables / broken / "table/seats.json").write_text("{")
    with WirePhone(host, broken, secret) as first, WirePhone(host, *whole) as second:
        assert "cannot be opened" in closing(first).reason
        second.wait_for("Live as the umpire")


def test_an_action_that_a_full_disk_refuses_is_not_shown_and_nothing_is_harmed(
    tmp_path, monkeypatch
):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    async def story():
        tables = Tables(tmp_path, "test")
        code, secret = await tables.lay(backup_of("battle"))
        umpire = guest(await tables.get(code), secret)
        before = umpire.game
        with monkeypatch.context() as disk, pytest.raises(StoreError, match=r"space|full"):
            disk.setattr(os, "fsync", full)
            await send(umpire, Argue(NOW, before.battle.active))
        assert umpire.game == (await Tables(tmp_path, "test").get(code)).table.game == before
        await send(umpire, Argue(NOW, before.battle.active))
        assert (await Tables(tmp_path, "test").get(code)).table.game.battle.pending

    run(story())


def test_a_closed_table_is_kept_for_its_days(tmp_path, monkeypatch):
    async def story():
        tables = Tables(tmp_path, "test", "K")
        (closed, secret), (left_open, _) = [await tables.lay(backup_of("battle")) for _ in range(2)]
        await (await tables.get(closed)).close(phone_id(secret))
        now = time.time()
        for days, kept in ((limits.DAYS_KEPT - 1, True), (limits.DAYS_KEPT + 1, False)):
            monkeypatch.setattr(time, "time", lambda days=days: now + days * 86_400)
            assert await Tables(tmp_path, "test").sweep() == 1
            assert (tables.has(closed), tables.has(left_open), closed[0]) == (kept, True, "K")

    run(story())


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(os, "fork"), reason="It forks.")
def test_six_random_players_lose_and_double_nothing_in_200_kills(tmp_path):
    done = subprocess.run(
        [sys.executable, "-m", "tests.table.host_kills", tmp_path, "200"],
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.stdout.startswith("200 kills"), done.stderr
    assert "from 6 seats" in done.stdout
