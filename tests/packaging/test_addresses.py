"""The addresses at which phones find a laptop."""

import socket

import pytest

from companion.host import lan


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
