"""The map's bitmap agrees with its outlines, and takes its holders' colours."""

from io import BytesIO

import pytest
from PIL import Image

from companion.scenarios.built_in import scenarios
from companion.scenarios.drawing import drawing
from companion.ui.kit.theme import DARK, LIGHT
from companion.ui.map.ground import SHADES, ground, patches
from companion.words.inks import HOLDER_TINT, ink, mix

MAPS = sorted({war.map for war in scenarios().values() if war.map})


@pytest.mark.parametrize("name", MAPS)
def test_what_is_seen_is_what_a_tap_finds(name):
    drawn = drawing(name)
    picture, names = Image.open(BytesIO(drawn.picture)), list(patches(drawn))
    assert list(picture.size) == drawn.size
    seen = set()
    for x in range(20, drawn.size[0], 61):
        for y in range(20, drawn.size[1], 61):
            patch, shade = divmod(picture.getpixel((x, y)), SHADES)
            if not shade:  # not on a line
                seen.add(names[patch])
                assert drawn.place_at(x, y) == (names[patch] if patch > 1 else None), (x, y)
    assert seen == set(names)


@pytest.mark.parametrize("dark", [False, True])
def test_each_province_has_its_holders_colour(dark):
    drawn, palette = drawing("balkans"), DARK if dark else LIGHT
    picture = Image.open(BytesIO(ground(drawn, (("sofia", 1), ("varna", 2), ("nis", None)), dark)))

    def colour(place):
        return "#" + bytes(picture.convert("RGB").getpixel(tuple(drawn.anchors[place]))).hex()

    assert [colour(place) for place in ("sofia", "varna", "nis")] == [
        *(mix(ink(number, dark=dark), palette.paper, HOLDER_TINT) for number in (1, 2)),
        palette.tint,
    ]
