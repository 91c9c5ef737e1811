"""This machine's address on the local network, read from its own adapters."""

import io
from collections.abc import Iterable
from ipaddress import IPv4Address

import ifaddr
import qrcode

_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "hyper-v",
    "virtual",
)


def lan_addresses() -> list[str]:
    adapters = ifaddr.get_adapters()
    return rank((a.nice_name, ip.ip) for a in adapters for ip in a.ips if isinstance(ip.ip, str))


def rank(adapters: Iterable[tuple[str, str]]) -> list[str]:
    """The addresses that a phone could reach, the likeliest Wi-Fi one first."""
    found = [(name.lower(), IPv4Address(address)) for name, address in adapters]
    ranked = sorted(
        (name.startswith(_VIRTUAL), not ip.is_private, ip.packed[0] != 192, str(ip))
        for name, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return list(dict.fromkeys(row[-1] for row in ranked))


def qr_code(url: str) -> str:
    code = qrcode.QRCode(border=2)
    code.add_data(url)
    drawing = io.StringIO()
    code.print_ascii(drawing, invert=True)
    return drawing.getvalue()
