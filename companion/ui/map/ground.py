"""Land and sea, as a bitmap: drawing their thousands of corners made every frame slow.

Each patch of ground has its own run of the PNG's palette, from its fill to the colour of its
edge. So a province changes hands by a new palette, and no pixel is touched.
"""

import zlib
from functools import lru_cache

from companion.scenarios.drawing import Drawing, Ring
from companion.ui.kit.theme import DARK, LIGHT
from companion.words.inks import HOLDER_TINT, SEA, ink, mix

SHADES = 4

Inks = tuple[tuple[str, int | None], ...]  # each province, and its holder's colour


def patches(drawing: Drawing) -> dict[str, list[Ring]]:
    """In the order of the palette."""
    return {"outside": drawing.outside, "mountains": drawing.mountains, **drawing.shapes}


@lru_cache(maxsize=4)
def ground(drawing: Drawing, inks: Inks, dark: bool) -> bytes:
    palette = DARK if dark else LIGHT
    sea = SEA[dark]
    edge = mix(palette.ink, palette.paper, 0.55)
    fills = {"outside": palette.paper, "mountains": palette.tint}
    for name, number in inks:
        held = number is not None and mix(ink(number, dark=dark), palette.paper, HOLDER_TINT)
        fills[name] = held or palette.tint
    colours = (
        mix(edge, fills.get(name, sea), shade / (SHADES - 1))[1:]
        for name in patches(drawing)
        for shade in range(SHADES)
    )
    return _with_palette(drawing.picture, bytes.fromhex("".join(colours)))


def _with_palette(png: bytes, colours: bytes) -> bytes:
    start = png.index(b"PLTE") - 4
    end = start + 12 + int.from_bytes(png[start : start + 4])
    chunk = b"PLTE" + colours
    checked = len(colours).to_bytes(4) + chunk + zlib.crc32(chunk).to_bytes(4)
    return png[:start] + checked + png[end:]
