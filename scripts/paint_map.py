"""Paints the ground of each `x.map.json` as `x.map.png`. Needs the `art` extra.

The app colours the picture by replacing its palette: see `companion/ui/map/ground.py`.
"""

from pathlib import Path

from PIL import Image, ImageChops, ImageDraw

from companion.scenarios.drawing import Drawing, Ring, drawing
from companion.ui.map.ground import SHADES, patches

SCENARIOS = Path(__file__).parent.parent / "companion/scenarios"
FINER = 4  # lines are drawn this much larger and then reduced, which smooths them


def fills(drawn: Drawing) -> Image.Image:
    size = drawn.size[0], drawn.size[1]
    picture = Image.new("L", size)
    for number, rings in enumerate(patches(drawn).values()):
        inside = Image.new("1", size)
        for ring in rings:  # a ring inside another is a hole
            one = Image.new("1", size)
            ImageDraw.Draw(one).polygon(ring, fill=1)
            inside = ImageChops.logical_xor(inside, one)
        picture.paste(number * SHADES, mask=inside)
    return picture


def lines(drawn: Drawing) -> Image.Image:
    picture = Image.new("L", (drawn.size[0] * FINER, drawn.size[1] * FINER))
    pen = ImageDraw.Draw(picture)

    def line(points: Ring, width: int) -> None:
        pen.line([n * FINER for n in points], 255, width * FINER, joint="curve")

    for rings in patches(drawn).values():
        for ring in rings:
            line([*ring, *ring[:4]], 3)
    for x, y in drawn.peaks:
        line([x - 22, y + 12, x - 8, y - 14, x + 6, y + 12], 4)
        line([x, y + 1, x + 9, y - 14, x + 23, y + 12], 4)
    return picture.reduce(FINER).point(lambda cover: round(cover / 255 * (SHADES - 1)))


def main() -> None:
    for source in SCENARIOS.glob("*.map.json"):
        drawn = drawing(source.name.removesuffix(".map.json"))
        assert drawn
        if len(patches(drawn)) * SHADES > 256:
            raise SystemExit(f"{source.name} has more places than a palette can colour.")
        picture = ImageChops.add(fills(drawn), lines(drawn))
        picture.putpalette([level for level in range(256) for _ in "rgb"])
        picture.save(source.with_suffix(".png"), compress_level=9)


if __name__ == "__main__":
    main()
