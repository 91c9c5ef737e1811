"""The addresses at which phones find a laptop."""

import socket

import pytest

from companion.host import addresses, lan
from companion.table.live.invitation import Invitation
from companion.ui.app import routes
from tests.host.test_host import laid
from tests.host.wire import WirePhone

WIFI, HOTSPOT, NAME = "http://192.168.1.9:8550", "http://10.42.0.1:8550", "http://ann.local:8550"


@pytest.mark.parametrize(
    "hotspot",
    [
        ("Microsoft Wi-Fi Direct Virtual Adapter #2", "192.168.137.1"),
        ("bridge100", "192.168.2.1"),
        ("wlan0", "10.42.0.1"),
    ],
)
def test_a_laptops_own_hotspot_comes_before_adapters_that_no_phone_joins(hotspot):
    others = [("WireGuard Tunnel", "10.0.0.2"), ("vboxnet0", "192.168.56.1"), ("eth0", "81.2.3.4")]
    assert lan.rank([*others, hotspot])[0] == hotspot[1]


def test_the_addresses_are_those_of_the_moment_and_end_with_the_name(monkeypatch):
    numbers = ["192.168.1.9"]
    monkeypatch.setattr(lan, "lan_addresses", lambda: numbers)
    monkeypatch.setattr(socket, "gethostname", lambda: "Anns-Laptop.lan")
    assert lan.addresses_now("http", 80) == ["http://192.168.1.9:80", "http://anns-laptop.local:80"]
    numbers[:] = ["10.42.0.1"]
    assert lan.addresses_now("https", 8550)[0] == "https://10.42.0.1:8550"
    numbers.clear()
    assert lan.addresses_now("http", 8550) == []


@pytest.mark.parametrize(
    ("came_by", "of_host", "picked", "address"),
    [
        ("http://localhost:8550", [], "", "http://localhost:8550"),
        ("http://localhost:8550", [WIFI, NAME], "", WIFI),
        (HOTSPOT, [WIFI, HOTSPOT], "", HOTSPOT),
        (HOTSPOT, [WIFI, HOTSPOT], WIFI, WIFI),
        ("http://localhost:8550", [WIFI, NAME], HOTSPOT, WIFI),
    ],
)
def test_a_link_names_the_pick_or_else_what_has_worked(came_by, of_host, picked, address):
    invitation = Invitation("ACFGHJ", came_by, lambda: of_host, picks={"ACFGHJ": picked})
    assert invitation.link == f"{address}/table/ACFGHJ"
    assert invitation.is_local == (not of_host)


def test_an_open_page_follows_the_network_and_the_umpires_pick(hosts, tmp_path, monkeypatch):
    monkeypatch.setattr(addresses, "LOOK_EVERY", 0.05)
    network = []
    host = hosts(tmp_path, tables=tmp_path / "tables", on_lan=network.copy)
    code, secret = laid(host)
    with WirePhone(host, code, secret, routes.LIVE_TABLE()) as umpire:
        umpire.wait_for("Only this machine")
        network[:] = [WIFI, NAME]
        umpire.wait_for(lan.qr_picture(f"{WIFI}/table/{code}"))
        umpire.tap("ann.local")
        umpire.wait_for(lan.qr_picture(f"{NAME}/table/{code}"))
        network[:] = [HOTSPOT]
        umpire.wait_for(f"{HOTSPOT}/table/{code}")
