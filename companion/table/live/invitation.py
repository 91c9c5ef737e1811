"""The link that brings phones to a table. It is worked out at each look, since networks change."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from urllib.parse import urlsplit


def is_local(address: str) -> bool:
    """Only the host's own machine can open it."""
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Invitation:
    code: str
    came_by: str  # the address that this phone used
    of_host: Callable[[], Sequence[str]] = list
    draw: Callable[[str], str] = lambda _link: ""  # a QR code, as SVG
    picks: dict[str, str] = field(default_factory=dict)  # each table's umpire's, by code

    @property
    def addresses(self) -> list[str]:
        """One that has brought a phone here is likelier than any guess."""
        proven = [] if is_local(self.came_by) else [self.came_by]
        return list(dict.fromkeys([*proven, *self.of_host()])) or [self.came_by]

    @property
    def address(self) -> str:
        addresses, picked = self.addresses, self.picks.get(self.code, "")
        return picked if picked in addresses else addresses[0]

    @property
    def link(self) -> str:
        return f"{self.address}/table/{self.code}"

    @property
    def qr(self) -> str:
        return self.draw(self.link)

    @property
    def is_local(self) -> bool:
        return is_local(self.address)
