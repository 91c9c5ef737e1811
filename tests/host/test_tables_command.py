"""`companion tables`, on the folder of a released host, with and without a host running."""

import asyncio
import json
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from typer.testing import CliRunner

from companion.cli import app
from companion.games.core.opening import RenameGame
from companion.games.refusals import ImpossibleError
from companion.host import tables as running
from companion.host import tenancy as tenancies
from companion.host.table_folder import TableFolder
from companion.host.tables import Tables
from companion.host.tenancy import Whereabouts, tenancy
from companion.store.errors import RefusedError
from companion.store.exchange.backup import read_whole_backup
from companion.table.live.live_table import phone_id
from companion.table.live.rights import UMPIRE_SEAT, WATCHING
from tests.host.wire import WirePhone
from tests.store.running import run
from tests.table.seated import guest, send

FIXTURE = Path(__file__).parents[1] / "fixtures" / "second-release"
((CODE, SECRETS),) = json.loads((FIXTURE / "test-secrets.json").read_text("utf-8")).items()


@pytest.fixture
def home(tmp_path):
    copy = shutil.copytree(FIXTURE / "tables", tmp_path / "tables", copy_function=shutil.copy)
    return Path(copy)


@pytest.fixture
def host(hosts, home, tmp_path, monkeypatch):
    monkeypatch.setattr(running, "FOLLOW", 0.02)
    (web := tmp_path / "web").mkdir()
    return hosts(web, tables=home)


def companion(*words, answer=None):
    invoking = asyncio.to_thread(CliRunner().invoke, app, list(map(str, words)), input=answer)
    result = run(invoking)
    assert isinstance(result.exception, SystemExit | None), result.exception
    return result


def tables(home, *words, status=0, answer=None):
    result = companion("tables", "--tables", home, *words, answer=answer)
    assert result.exit_code == status, result.output
    return result.output


def files(home):
    return {path: path.read_bytes() for path in home.rglob("*.json")}


def test_a_code_may_be_typed_in_two_halves_as_phones_show_it(home, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tables(home, "backup", CODE[:3], CODE[3:].lower(), "one")
    tables(home, "backup", CODE, "two")
    assert (tmp_path / "one").is_file() and (tmp_path / "two").is_file()
    assert tables(home, "close", CODE[:3], CODE[3:]).startswith(f"{CODE} is closed")


def test_the_list_tells_of_each_table_and_changes_nothing(home):
    (home / "AAAAAA/table").mkdir(parents=True)
    (home / "AAAAAA/table/seats.json").write_text("{")
    before = files(home)
    _, damaged, whole = (re.split(r"\s{2,}", row) for row in tables(home).splitlines())
    assert damaged[:2] == ["AAAAAA", "unreadable"]
    code, game, state, played, seats = whole
    assert (code, state, seats) == (CODE, "open", "3 of 6: Umpire, Turkey, Bulgaria")
    assert re.search(r"(?i)move 2", game)
    assert re.fullmatch(r"20\d\d-\d\d-\d\d", played)
    assert files(home) == before


def test_the_folder_can_be_named_anywhere_and_the_code_as_it_is_said(home):
    said = f"{CODE[:3].lower()}-{CODE[3:]}"
    assert "is closed, and" in companion("--tables", home, "tables", "close", said).output
    assert "closed already" in companion("tables", "close", said, "--tables", home).output
    assert "closed 20" in tables(home)


@pytest.mark.parametrize("command", ["link", "backup", "close", "reopen", "remove"])
@pytest.mark.parametrize("code", ["AAAAAA", "..", ""])
def test_a_code_with_no_table_is_refused_and_nothing_is_made(tmp_path, command, code):
    assert "There is no table" in tables(tmp_path / "none", command, code, status=1)
    assert "There are no tables" in tables(tmp_path / "none")
    assert list(tmp_path.iterdir()) == []


def test_a_folder_that_cannot_be_read_is_not_said_to_be_empty(home):
    assert "directory" in tables(home / CODE / "table/seats.json", status=1)


def test_a_link_makes_one_phone_the_umpire_and_unseats_nobody(home):
    async def story():
        live = await Tables(home, "test").get(CODE)
        token = re.search(r"#/seat/(\w+)", tables(home, "link", CODE))[1]
        assert not any(token in f"{path} {text}" for path, text in files(home).items())
        await live.accept(phone_id("new"), token)
        with pytest.raises(ImpossibleError):
            await live.accept(phone_id("late"), token)
        again = await Tables(home, "test").get(CODE)
        assert [guest(again, secret).seat for secret in ("new", "late")] == [UMPIRE_SEAT, None]
        assert [guest(again, secret).seat for secret in SECRETS.values()] == list(SECRETS)

    run(story())


def test_a_link_is_to_where_the_host_is_now(home, monkeypatch):
    def sites(*options):
        said = tables(home, "link", CODE, *options)
        return re.findall(rf"(\S+)/table/{CODE}#", said), "not running" in said

    monkeypatch.setattr(tenancies, "addresses_now", lambda s, p: [f"{s}://a:{p}", f"{s}://b:{p}"])
    assert sites() == (["http://a:8550", "http://b:8550"], True)
    with tenancy(home, Whereabouts("https", 9, lan=True)):
        assert sites() == (["https://a:9", "https://b:9"], False)
        assert sites("--address", "http://club.test/") == (["http://club.test"], False)
    with tenancy(home, Whereabouts("http", 9)):
        assert "Only this machine" in tables(home, "link", CODE)
    with tenancy(home, Whereabouts("http", 9, address="https://games.test")):
        pass
    assert sites() == (["https://games.test"], True)
    for address in ("club:8550", "http://club/table"):
        refusal = tables(home, "link", CODE, "--address", address, status=1)
        assert "starts with http:// or https:// and has no path" in refusal


def test_a_backup_is_the_umpires_copy_and_overwrites_nothing(home, tmp_path):
    async def umpires():
        return await guest(await Tables(home, "test").get(CODE), SECRETS[UMPIRE_SEAT]).copy()

    before = files(home)
    tables(home, "backup", CODE, tmp_path)
    (file,) = tmp_path.glob(f"{CODE}-*.json")
    assert files(home) == before
    written = read_whole_backup(file.read_bytes())
    assert (written, len(written.armies)) == (read_whole_backup(run(umpires())), 2)
    file.write_text("mine")
    assert "there already" in tables(home, "backup", CODE, file, status=1)
    assert "Cannot write" in tables(home, "backup", CODE, tmp_path / "no/where.json", status=1)
    assert file.read_text() == "mine"


def test_a_released_tables_phones_are_seated_and_see_it_close_and_reopen(host, home):
    with (
        WirePhone(host, CODE, SECRETS[UMPIRE_SEAT]) as umpire,
        WirePhone(host, CODE, SECRETS["Turkey"]) as turk,
    ):
        umpire.wait_for("Live as the umpire")
        turk.wait_for("Live as Turkey")
        tables(home, "close", CODE)
        for phone in (umpire, turk):
            phone.wait_for("This table is closed")
            phone.unread = ""
        assert "open again" in tables(home, "reopen", CODE)
        turk.wait_for("Live as Turkey")
    assert "open already" in tables(home, "reopen", CODE)


def test_a_host_that_has_not_yet_noticed_overwrites_nothing(home, monkeypatch):
    async def story():
        monkeypatch.setattr(running, "FOLLOW", 1_000)
        live = await Tables(home, "test").get(CODE)
        tables(home, "close", CODE)
        assert not live.seating.closed
        await live.sit(phone_id("new"), WATCHING)
        stored = await TableFolder(home / CODE).seating()
        assert stored.closed
        assert stored.phones[phone_id("new")] == WATCHING

    run(story())


def test_removing_asks_first_and_a_running_host_brings_nothing_back(home, monkeypatch):
    async def story():
        monkeypatch.setattr(running, "FOLLOW", 1_000)
        host = Tables(home, "test")
        umpire, before = guest(await host.get(CODE), SECRETS[UMPIRE_SEAT]), files(home)
        for answer in ("n\n", "\n", ""):
            assert "Bulgaria" in tables(home, "remove", CODE, answer=answer, status=1)
        assert files(home) == before
        tables(home, "remove", CODE, answer="y\n")
        with pytest.raises(RefusedError, match="removed"):
            await send(umpire, RenameGame("Late"))
        assert (host.has(CODE), list(home.iterdir())) == (False, [])

    run(story())


def test_phones_at_a_removed_table_are_stopped(host, home):
    with WirePhone(host, CODE, SECRETS["Turkey"]) as turk:
        turk.wait_for("Live as Turkey")
        tables(home, "remove", CODE, "--yes")
        turk.wait_for("This table is closed")
    host.stop()
    assert list(home.iterdir()) == []


def test_a_second_host_on_the_folder_refuses_to_start(home):
    with tenancy(home, Whereabouts("http", 9)):
        second = companion("--no-open", "--port", 0, "--tables", home)
    assert (second.exit_code, f"{home} is in use" in second.output) == (1, True)
    assert tenancies.last_whereabouts(home).port == 9


def test_a_killed_host_leaves_the_folder_free(home):
    hosting = (
        "import pathlib, sys; from companion.host.tenancy import *\n"
        "with tenancy(pathlib.Path(sys.argv[1]), Whereabouts('http', 9)): print(flush=True); input()"
    )
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", hosting, home], **pipes) as first:
        first.stdout.readline()
        assert tenancies.is_running(home)
        first.kill()
    with tenancy(home, Whereabouts("http", 10)):
        assert tenancies.last_whereabouts(home).port == 10
