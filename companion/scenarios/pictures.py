"""A map's picture: what kind of file it is, its size, and the id that it is stored under."""

import hashlib
import struct

from companion.games.state.war import Picture
from companion.rules.errors import NonsenseError

MOST_PICKED = 25_000_000  # bytes, before a browser scales it down
MOST_STORED = 1_000_000
MOST_PIXELS = 4_096  # along a side
UNITS = 2_400  # of the map, along its longer side


def picture_kind(data: bytes) -> str:
    return "image/png" if data.startswith(b"\x89PNG") else "image/jpeg"


def picture_of(data: bytes) -> Picture:
    if len(data) > MOST_STORED:
        raise NonsenseError(
            f"The picture is over {MOST_STORED // 10**6} MB. Make it smaller first."
        )
    try:
        width, height = (
            struct.unpack_from(">II", data, 16) if data.startswith(b"\x89PNG") else _jpeg_size(data)
        )
    except (struct.error, ValueError):
        raise NonsenseError(
            "That is not a picture that can be read. Use a JPEG or a PNG."
        ) from None
    if not (0 < min(width, height) * 8 >= max(width, height) <= MOST_PIXELS):
        raise NonsenseError(
            f"The picture is {width:,} by {height:,} pixels: too large, or too narrow for a map."
        )
    size = round(width * UNITS / max(width, height)), round(height * UNITS / max(width, height))
    return Picture(hashlib.sha256(data).hexdigest()[:24], size)


def _jpeg_size(data: bytes) -> tuple[int, int]:
    at = 2
    while data.startswith(b"\xff\xd8") and data[at : at + 1] == b"\xff":
        kind, length, _, height, width = struct.unpack_from(">BHBHH", data, at + 1)
        if kind in (0xC0, 0xC1, 0xC2):
            return width, height
        at += 2 + length
    raise ValueError
