"""Who is let in when a club shares one address, and what a table can be opened with."""

import json
from contextlib import ExitStack
from dataclasses import replace

import pytest
from limits import parse

from companion.games.core.opening import begin, open_game
from companion.host import door, limits
from companion.host.opening import _saved, game_in
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.scenarios.writing import write_scenario
from companion.store.exchange.backup import write_backup
from tests.host.test_host import ask, closing, host, laid  # noqa: F401
from tests.host.wire import WirePhone
from tests.table.seated import backup_of

# ruff: noqa: F811
SCENARIO = write_scenario("Ours", scenarios()["First Balkan War"], None)


def test_wrong_codes_shut_out_no_seat_and_then_tell_a_guesser_nothing(host, monkeypatch):
    monkeypatch.setattr(door, "PAUSE", 0)
    code, secret = laid(host)
    assert [ask(host, "/table/AAAAAA")[0] for _ in range(10)] == [404] * 10
    for page in ("", "/ways"):
        assert ask(host, f"/table/AAAAAA{page}") == ask(host, f"/table/{code}{page}")
    for tried, key in ((code, ""), ("AAAAAA", ""), ("AAAAAA", secret)):
        with WirePhone(host, tried, key) as phone:
            assert closing(phone).reason == door.TOO_MANY_TRIES
    with WirePhone(host, code, secret) as umpire:
        umpire.wait_for("Live as the umpire")


@pytest.mark.parametrize("limit", [("CONNECTIONS", parse("1/minute")), ("MOST_CONNECTIONS", 1)])
def test_strangers_connections_shut_out_no_seat(host, monkeypatch, limit):
    monkeypatch.setattr(limits, *limit)
    code, secret = laid(host)
    with WirePhone(host, code) as first:
        first.wait_for("Pick a seat")
        with WirePhone(host, code) as second, WirePhone(host, code, secret) as umpire:
            assert closing(second).reason == door.TOO_BUSY
            umpire.wait_for("Live as the umpire")


def test_a_sixth_tab_is_told_of_the_other_five_and_the_fifth_resumes(host):
    code, secret = laid(host)
    with ExitStack() as tabs:
        for page in "abcde":
            tab = tabs.enter_context(WirePhone(host, code, secret, page=page))
            tab.wait_for("Live as")
        with WirePhone(host, code, secret) as sixth:
            assert "open in 5 other tabs" in closing(sixth).reason
        with WirePhone(host, code, secret, page="e", heard=tab.heard) as resumed:
            resumed.keys, resumed.frames = tab.keys, tab.frames
            resumed.tap("Dice")
            resumed.wait_for("Aircraft")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_scenario_file_opens_a_table(host, encoding):
    status, answer = ask(host, "/table", SCENARIO.replace("\n", "\r\n").encode(encoding))
    assert status == 201, answer
    with WirePhone(host, json.loads(answer)["code"]) as phone:
        phone.wait_for("Play Serbia")


def test_a_broken_scenario_is_blamed_as_a_scenario():
    with pytest.raises(NonsenseError, match="not TOML"):
        game_in(f"{SCENARIO}\n[".encode())


def test_quick_play_is_passed_over_for_a_game_with_seats():
    quick = replace(_saved(begin(open_game("Quick play", "quick"))), id="quick")
    (battle,) = backup_of("battle").games
    assert [each.id for each in game_in(write_backup([quick, battle]).encode()).games] == [
        battle.id
    ]
    with pytest.raises(NonsenseError, match="only Quick play"):
        game_in(write_backup([quick]).encode())
