"""A page's line outlives its socket, and what is kept for absent pages is bounded."""

import json
import time

import pytest
from websockets.exceptions import ConnectionClosed

from companion.host import limits
from companion.host.lines import FORGOTTEN
from companion.host.opening import A_BATTLE, new_game
from companion.host.outbox import Outbox
from companion.host.phone_line import LEFT
from companion.host.tables import Tables
from tests.host.wire import WirePhone
from tests.store.running import run


@pytest.fixture
def laid(tmp_path):
    return run(Tables(tmp_path / "tables", "test").lay(new_game(A_BATTLE)))


@pytest.fixture
def host(laid, hosts, tmp_path):
    (web := tmp_path / "web").mkdir()
    return hosts(web, tables=tmp_path / "tables")


def seen_and_gone(host, laid, page, code=1001):
    with WirePhone(host, *laid, page=page) as phone:
        phone.wait_for("Live as the umpire")
        phone.socket.close(code)
    time.sleep(0.1)
    return phone


def is_forgotten(host, laid, page, **counts):
    with WirePhone(host, *laid, page=page, **{"heard": 1} | counts) as phone:
        try:
            phone.hear()
        except ConnectionClosed as closed:
            return closed.rcvd.code == FORGOTTEN
    return False


def test_a_tap_sent_again_on_a_new_socket_is_done_once_and_its_answer_comes_again(host, laid):
    with WirePhone(host, *laid, page="a") as old:
        old.tap("Dice")
        old.wait_for("Aircraft")
        heard, frames = old.heard, old.frames
        old.tap("Infantry")
        old.wait_for(r"No.\xa01")
        with WirePhone(host, *laid, page="a", heard=heard, said=1) as new:
            new.keys, new.frames = dict(old.keys), frames
            new.tap("Infantry")
            new.wait_for(r"No.\xa01")
            with pytest.raises(ConnectionClosed):
                old.wait_for("what never comes")
            new.tap("Cavalry")
            new.wait_for(r"No.\xa02")
            assert "Cavalry" in new.unread
            new.tap("Infantry")
            new.wait_for(r"No.\xa03")


def test_an_absent_page_is_drawn_nothing_until_it_is_back(host, laid):
    away = seen_and_gone(host, laid, "a")
    with WirePhone(host, *laid) as other:
        for player in ("Blue", "Red", "Blue"):
            other.tap("Next player")
            other.wait_for(f"{player} to play")
            time.sleep(0.4)
    with WirePhone(host, *laid, page="a", heard=away.heard) as back:
        back.wait_for("Turn 2")
        assert "Turn 1" not in back.unread
        assert "Blue to play" in back.unread


def test_only_the_same_phone_resumes_and_only_from_a_place_that_the_host_has(host, laid):
    seen_and_gone(host, laid, "a")
    assert is_forgotten(host, (laid[0], "0" * 64), "a")
    assert is_forgotten(host, laid, "b")
    assert is_forgotten(host, laid, "a", heard=999)
    assert is_forgotten(host, laid, "a", said=1)
    assert not is_forgotten(host, laid, "a")
    host.stop()
    assert is_forgotten(host.start(), laid, "a")


def test_the_longest_away_is_forgotten_first_and_a_closed_page_at_once(host, laid, monkeypatch):
    monkeypatch.setattr(limits, "MOST_ABSENT", 2)
    for page in "abc":
        seen_and_gone(host, laid, page)
    seen_and_gone(host, laid, "d", LEFT)
    assert [is_forgotten(host, laid, page) for page in "abcd"] == [True, False, False, True]


def test_a_page_that_is_long_away_is_forgotten(host, laid, monkeypatch):
    monkeypatch.setattr(limits, "HOURS_ABSENT", 0)
    seen_and_gone(host, laid, "a")
    assert is_forgotten(host, laid, "a")


def test_what_a_page_says_it_has_heard_is_let_go(host, laid):
    with WirePhone(host, *laid, page="a") as phone:
        phone.wait_for("Live as the umpire")
        phone.socket.send(json.dumps({"heard": (heard := phone.heard)}))
        phone.tap("Dice")
        phone.wait_for("Aircraft")
    assert is_forgotten(host, laid, "a", heard=heard - 1)
    assert not is_forgotten(host, laid, "a", heard=heard)


def test_an_outbox_that_has_lost_a_message_cannot_resume(monkeypatch):
    monkeypatch.setattr(limits, "MOST_UNSENT", 5)
    outbox = Outbox()
    outbox.post(b"12345")
    assert outbox.can_resume_at(0)
    outbox.post(b"6")
    assert (outbox.can_resume_at(0), outbox.size) == (False, 5)
