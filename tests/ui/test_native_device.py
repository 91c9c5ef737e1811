"""What a native build makes of its system's answers."""

import io
from types import SimpleNamespace
from unittest.mock import AsyncMock

import flet as ft
import pytest
from PIL import ExifTags, Image

from companion.platform.native import NativeDevice
from companion.scenarios.pictures import MOST_PICKED, MOST_STORED, picture_of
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


def picked(monkeypatch, content, *order):
    async def pick():
        device = NativeDevice(SimpleNamespace(web=False))
        device.hear = heard.update
        await device.carry_out(*order or ("pick_picture", MOST_PICKED, MOST_STORED))

    heard, file = {}, SimpleNamespace(bytes=content, size=len(content))
    monkeypatch.setattr(ft.FilePicker, "pick_files", AsyncMock(return_value=[file]))
    run(pick())
    return heard["file"]


def saved(picture, kind, **options):
    file = io.BytesIO()
    picture.save(file, kind, **options)
    return file.getvalue()


def test_a_big_photo_taken_on_its_side_is_stored_small_and_upright(monkeypatch):
    photo, tags = Image.effect_noise((2400, 1800), 90).convert("RGB"), Image.Exif()
    photo.paste("red", (0, 0, 200, 200))
    tags[ExifTags.Base.Orientation] = 6  # to be turned clockwise
    taken = saved(photo, "JPEG", exif=tags)
    stored = picked(monkeypatch, taken)
    assert len(stored) <= MOST_STORED < len(taken)
    assert picture_of(stored).size == (1800, 2400)
    upright = Image.open(io.BytesIO(stored))
    assert upright.getpixel((-20, 20)) == pytest.approx((255, 0, 0), abs=5)
    assert not upright.getexif()


@pytest.mark.parametrize("mode", ["RGBA", "LA"])
def test_what_is_clear_in_a_scan_is_white(monkeypatch, mode):
    stored = picked(monkeypatch, saved(Image.new(mode, (40, 30)), "PNG"))
    assert Image.open(io.BytesIO(stored)).getpixel((0, 0)) == (255, 255, 255)


def test_only_pictures_are_scaled_and_what_is_none_is_left_to_be_refused(monkeypatch):
    cut_short = saved(Image.effect_noise((400, 300), 90), "JPEG")[:2000]
    assert picked(monkeypatch, cut_short) == picked(monkeypatch, b"words") == b""
    assert picked(monkeypatch, b"words", "pick_picture", 4, 2) is None
    assert picked(monkeypatch, b"words", "pick", 5) == b"words"
