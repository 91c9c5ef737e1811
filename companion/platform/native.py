"""The operating system, through Flet's services."""

import asyncio
import hashlib
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import flet as ft

from companion.platform.device import Order


def data_folder() -> Path:
    """Native builds name a folder that the system keeps and backs up."""
    return (
        Path(os.environ.get("FLET_APP_STORAGE_DATA") or Path.home() / ".matrix-companion") / "games"
    )


def code_stamp(package: Path = Path(__file__).parent.parent) -> str:
    """Of the whole package, since the codec and its upgrades shape a state as the rules do."""
    digest = hashlib.sha256()
    for path in sorted(package.rglob("*.py*")):
        if "__pycache__" not in path.parts:
            digest.update(path.relative_to(package).as_posix().encode() + path.read_bytes())
    return digest.hexdigest()[:12]


class NativeDevice:
    def __init__(self, page: ft.Page) -> None:
        self._page = page
        self.hear: Callable[[dict[str, Any]], None] = lambda _news: None
        self._haptics, self._wakelock, self._files = (
            ft.HapticFeedback(),
            ft.Wakelock(),
            ft.FilePicker(),
        )
        self._clipboard, self._share = ft.Clipboard(), ft.Share()
        self._tasks: set[asyncio.Task[bool]] = set()

    def __call__(self, order: Order, *details: object) -> None:
        task = asyncio.create_task(self.carry_out(order, *details))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def carry_out(self, order: Order, *details: object) -> bool:
        try:
            return await self._obey(order, *details)
        except (RuntimeError, TimeoutError):
            return False

    async def _obey(self, order: Order, *details: Any) -> bool:
        match order, details:
            case "vibrate", ():
                await self._haptics.light_impact()
            case "stay_awake", (wanted,):
                await (self._wakelock.enable() if wanted else self._wakelock.disable())
            case "download", (name, _, text):
                path = await self._files.save_file(file_name=name, src_bytes=text.encode())
                return path is not None or self._page.web  # a browser never names the path
            case "pick" | "pick_picture", (most, *stored_as):
                for file in await self._files.pick_files(with_data=True):
                    content = (file.bytes or b"") if file.size <= most else None
                    if content and stored_as:
                        from companion.platform.photos import scaled_down  # Pillow is slow to load

                        content = await asyncio.to_thread(scaled_down, content, *stored_as)
                    self.hear({"file": content})
            case "save_picture", (name, svg):  # only a browser can turn it into a PNG
                return await self._obey("download", f"{name}.svg", "image/svg+xml", svg)
            case "share_picture", (_, _, text):
                return await self._obey("share", "", "text/plain", text)
            case "find_host", ():
                return False
            case "copy", (text,):
                await self._clipboard.set(text)
            case "share", ("", _, text):
                return _was_shared(await self._share.share_text(text))
            case "share", (name, kind, text):
                shared = ft.ShareFile.from_bytes(text.encode(), mime_type=kind, name=name)
                return _was_shared(await self._share.share_files([shared]))
        return True


def _was_shared(result: ft.ShareResult) -> bool:
    """Some systems cannot tell, and are given the benefit of the doubt."""
    return result.status != ft.ShareResultStatus.DISMISSED
