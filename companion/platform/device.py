"""The port to the phone itself. The browser's page and a native build each fill it."""

from dataclasses import dataclass, replace
from typing import Any, Literal, Protocol

Order = Literal[
    "shown", "navigate", "stored", "vibrate", "stay_awake", "persist", "theme",
    "install", "update", "download", "copy", "share", "pick", "pick_picture", "notices",
    "save_picture", "share_picture", "find_host", "open_table", "visit_table", "keep_copy",
    "countdown",
]  # fmt: skip


class Device(Protocol):
    def __call__(self, order: Order, *details: object) -> None:
        """Ask for something. A device that cannot do it says nothing."""

    async def carry_out(self, order: Order, *details: object) -> bool:
        """Ask, and wait to learn whether it happened. The player can cancel, and the device refuse."""


@dataclass(frozen=True)
class Facts:
    """What the device has told us."""

    build: str = ""
    offline: Literal["pending", "ready", "slow", "insecure", "failed", "native"] = "pending"
    persistent: Literal["unknown", "granted", "refused"] = "unknown"
    update: bool = False
    can_install: bool = False
    can_share: bool = False
    can_vibrate: bool = True
    can_stay_awake: bool = True
    iphone_tab: bool = False
    table: str = ""  # the code of one just opened, or
    table_fault: str = ""  # why none was
    restarted: bool = False  # by itself, after a fault
    csv_separator: str = ","  # what a spreadsheet in this device's locale expects
    reduced_motion: bool = False
    keyboard: bool = False  # is up, and has taken much of the screen
    insets: tuple[float, ...] = (0, 0, 0, 0)
    text_scale: float = 1

    def with_news(self, news: dict[str, Any]) -> "Facts":
        lists: dict[str, Any] = {k: tuple(v) for k, v in news.items() if isinstance(v, list)}
        return replace(self, **news | lists)
