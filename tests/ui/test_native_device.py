"""What a native build makes of its system's answers."""

from types import SimpleNamespace
from unittest.mock import AsyncMock

import flet as ft
import pytest

from companion.platform.native import NativeDevice
from tests.store.running import run

FILE = ("games.json", "application/json", "{}")
SHARED = ft.ShareResult(ft.ShareResultStatus.SUCCESS, "")
DISMISSED = ft.ShareResult(ft.ShareResultStatus.DISMISSED, "")


@pytest.mark.parametrize(
    ("order", "service", "call", "good", "bad"),
    [
        (("share", *FILE), ft.Share, "share_files", SHARED, DISMISSED),
        (("share", "", "text/plain", "Rules"), ft.Share, "share_text", SHARED, DISMISSED),
        (("download", *FILE), ft.FilePicker, "save_file", "Download/games.json", None),
        (("copy", "{}"), ft.Clipboard, "set", None, RuntimeError("refused")),
    ],
)
def test_what_is_cancelled_or_refused_did_not_happen(monkeypatch, order, service, call, good, bad):
    async def twice():
        device = NativeDevice(SimpleNamespace(web=False))
        return [await device.carry_out(*order), await device.carry_out(*order)]

    monkeypatch.setattr(service, call, AsyncMock(side_effect=[good, bad]))
    assert run(twice()) == [True, False]
