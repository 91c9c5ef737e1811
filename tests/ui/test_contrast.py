"""WCAG 2 AA: 4.5 to 1 for text, and 3 to 1 for the edge of a control."""

import pytest

from companion.ui.kit.theme import DARK, LIGHT
from companion.words.inks import DARK_INKS, HOLDER_TINT, LIGHT_INKS, mix


def luminance(colour):
    red, green, blue = (
        c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4
        for c in (b / 255 for b in bytes.fromhex(colour[1:]))
    )
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def contrast(*colours):
    darker, lighter = sorted(map(luminance, colours))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize(("palette", "inks"), [(LIGHT, LIGHT_INKS), (DARK, DARK_INKS)])
def test_contrast(palette, inks):
    pairs = [
        (text, ground)
        for text in (palette.ink, palette.faded, palette.signal)
        for ground in (palette.paper, palette.card, palette.tint)
    ]
    pairs += [(ink, ground) for ink in inks for ground in (palette.paper, palette.card)]
    pairs += [(palette.ink, mix(ink, palette.paper, HOLDER_TINT)) for ink in inks]
    pairs += [
        (mark, palette.tray) for mark in (palette.chalk, palette.dust, palette.hit, palette.saved)
    ]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []
    assert min(contrast(palette.edge, palette.paper), contrast(palette.edge, palette.card)) >= 3
