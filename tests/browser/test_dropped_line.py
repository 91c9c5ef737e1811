"""A phone whose socket drops, or never opens."""

import re

import pytest

from companion.host.opening import A_BATTLE, new_game
from companion.host.tables import Tables
from tests.host.relay import Relay
from tests.host.wire import WirePhone
from tests.store.running import run

NO_STORAGE = """Object.defineProperty(window, "localStorage", {
    get() { throw new DOMException("Access is denied", "SecurityError"); },
})"""


@pytest.fixture
def laid(tmp_path):
    return run(Tables(tmp_path / "tables", "test").lay(new_game(A_BATTLE)))


@pytest.fixture
def host(laid, hosts, built, tmp_path):
    return hosts(built, tables=tmp_path / "tables")


@pytest.fixture
def relay(host):
    with Relay(host.port) as relay:
        yield relay


def loads_of(phone):
    loads = []
    phone.launch().page.on("domcontentloaded", lambda _: loads.append(1))
    return loads


def cover(phone):
    return phone.page.locator("#loading")


def test_a_phone_cut_off_ten_times_never_reloads(phones, host, relay, laid):
    red = phones(f"{relay.url}table/{laid[0]}", size=(390, 600))
    loads = loads_of(red)
    red.open().tap("Play Red", "Dice")
    for number, lost in enumerate([("up",), ("down",), ("up", "down"), ()] * 2, start=1):
        relay.lose(*lost)
        red.tap("Infantry")
        relay.cut()
        red.sees(re.compile(rf"No\.\s{number}\b"))

    red.tap("Judge", "In your own words")
    red.type("Reason 3", "They d")
    place = red.box(red.field("Reason 3"))
    relay.lose("up", "down")  # with no word to either end
    red.page.keyboard.insert_text("ig")
    with red.page.expect_websocket():
        red.page.keyboard.insert_text(" i")

    relay.is_down = True
    relay.cut()
    cover(red).get_by_text("Reconnecting").wait_for()
    with WirePhone(host, *laid) as umpire:
        umpire.tap("Dice")
        umpire.tap("All six")
        umpire.wait_for(r"No.\xa09")
    relay.is_down = False
    cover(red).wait_for(state="hidden")
    red.page.keyboard.insert_text("n")
    red.settle()
    assert red.field("Reason 3").input_value() == "They dig in"
    assert red.box(red.field("Reason 3")) == place
    red.tap("Dice")
    red.sees(re.compile(r"No\.\s9\b"))
    red.tap("Judge")
    red.reach(red.field("Reason 3"))
    assert red.typed_in("Reason 3") == "They dig in"
    assert len(loads) == 1


def test_a_name_that_the_host_does_not_know_is_named_and_other_addresses_offered(
    phones, hosts, built, laid, tmp_path
):
    others = ["http://192.168.1.9:8550", "http://laptop.local:8550"]
    host = hosts(built, tables=tmp_path / "tables", on_lan=lambda: others)
    phone = phones(f"http://laptop.localhost:{host.port}/table/{laid[0]}")
    loads = loads_of(phone)
    phone.page.goto(phone.url)
    cover(phone).get_by_text(f"--address http://laptop.localhost:{host.port}").wait_for()
    links = cover(phone).get_by_role("link").all()
    assert [link.get_attribute("href") for link in links] == [
        f"{address}/table/{laid[0]}" for address in others
    ]
    assert len(loads) == 1


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        ("", "blocking WebSockets"),
        ("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})", "Safari"),
    ],
    ids=["filter", "Safari"],
)
def test_a_blocked_socket_is_explained_and_can_be_tried_again(phones, relay, laid, script, cause):
    relay.blocks_sockets = True
    phone = phones(f"{relay.url}table/{laid[0]}")
    loads = loads_of(phone)
    phone.context.add_init_script(script)
    phone.page.goto(phone.url)
    cover(phone).get_by_text(cause).wait_for()
    relay.blocks_sockets = False
    cover(phone).get_by_role("button", name="Try again").click()
    phone.wake().sees("Pick a seat")
    assert len(loads) == 1


def test_blocked_storage_is_named(phones, host, laid):
    phone = phones(f"{host.url}table/{laid[0]}").launch()
    phone.context.add_init_script(NO_STORAGE)
    phone.page.goto(phone.url)
    cover(phone).get_by_text("blocking site data").wait_for()
