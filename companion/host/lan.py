"""This machine's addresses on the local network, read from its own adapters."""

import io
import socket
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr
import qrcode

# Linux and macOS give an adapter a short name, known by its start. Windows describes it in words.
_VIRTUAL_STARTS = (
    "br-", "bridge", "cni", "docker", "feth", "ipsec", "lxc", "lxd", "podman", "ppp", "tap", "tun",
    "utun", "vbox", "veth", "virbr", "vmenet", "vmnet", "vnic", "wg", "zt",
)  # fmt: skip
_VIRTUAL_WORDS = (
    "hamachi", "hyper-v", "loopback", "tailscale", "tunnel", "virtual", "vmware", "vpn", "wintun",
    "wireguard", "zerotier",
)  # fmt: skip
# What Windows, macOS and NetworkManager call themselves on a hotspot of their own.
_HOTSPOTS = ("192.168.137.1", "192.168.2.1", "10.42.0.1")


def addresses_now(scheme: str, port: int) -> list[str]:
    """Where phones may find this host, the likeliest first. Its name is last: not all can look it up."""
    numbers = lan_addresses()
    return [f"{scheme}://{host}:{port}" for host in [*numbers, local_name()] if numbers]


def local_name() -> str:
    return f"{socket.gethostname().lower().partition('.')[0]}.local"


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return rank((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses that a phone could reach, the likeliest Wi-Fi one first."""
    found = [(name.lower(), IPv4Address(address)) for name, address in adapters]
    # Whatever its name, a machine is usually number 1 only on a network that it made itself.
    ranked = sorted(
        (_is_virtual(name, ip), not ip.is_private, ip.packed[3] == 1, ip.packed[0] != 192, str(ip))
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return list(dict.fromkeys(row[-1] for row in ranked))


def _is_virtual(name: str, ip: IPv4Address) -> bool:
    if str(ip) in _HOTSPOTS:  # its adapter is a virtual one, but real phones join it
        return False
    return name.startswith(_VIRTUAL_STARTS) or any(word in name for word in _VIRTUAL_WORDS)


def qr_code(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    return drawing.getvalue()


@lru_cache(maxsize=256)
def qr_picture(url: str) -> str:
    code = qrcode.QRCode(border=3)
    code.add_data(url)
    rows = code.get_matrix()
    dots = "".join(
        f"M{x} {y}h1v1h-1z" for y, row in enumerate(rows) for x, on in enumerate(row) if on
    )
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {len(rows)} {len(rows)}"><path d="{dots}"/></svg>'
