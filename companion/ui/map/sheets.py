"""The map's two pictures, as SVG: one string is far cheaper to send than thousands of shapes."""

from functools import cache, lru_cache

from companion.games.inks import ink
from companion.games.war.drawing import Drawing, Ring
from companion.ui.theme import DARK, LIGHT

HOLDER_TINT = 0.34


@cache
def _outline(drawing: Drawing, name: str) -> str:
    return _path(drawing.shapes.get(name, []))


def _path(rings: list[Ring]) -> str:
    return "".join(f"M{' '.join(map(str, ring))}z" for ring in rings)


def mix(one: str, other: str, share: float) -> str:
    pairs = zip(bytes.fromhex(one[1:]), bytes.fromhex(other[1:]), strict=True)
    return "#" + bytes(round(a * share + b * (1 - share)) for a, b in pairs).hex()


def _sheet(drawing: Drawing, parts: list[str]) -> str:
    width, height = drawing.size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">{"".join(parts)}</g></svg>'
    )


@lru_cache(maxsize=4)
def ground(drawing: Drawing, inks: tuple[tuple[str, int | None], ...], dark: bool) -> str:
    """Land and sea. `inks` gives each province its holder's colour, or None."""
    palette = DARK if dark else LIGHT
    sea = "#16242b" if dark else "#d9e6ea"
    edge = mix(palette.ink, palette.paper, 0.55)
    parts = [f'<rect width="{drawing.size[0]}" height="{drawing.size[1]}" fill="{sea}"/>']
    limits = _path(drawing.sea_limits)
    parts.append(f'<path d="{limits}" stroke="{edge}" stroke-width="2"/>')
    fills = [(_path(drawing.outside), palette.paper), (_path(drawing.mountains), palette.tint)]
    for name, number in inks:
        fill = (
            palette.tint
            if number is None
            else mix(ink(number, dark=dark), palette.paper, HOLDER_TINT)
        )
        fills.append((_outline(drawing, name), fill))
    parts += [
        f'<path d="{path}" fill="{fill}" stroke="{edge}" stroke-width="2.5"/>'
        for path, fill in fills
        if path
    ]
    peaks = "".join(f"M{x - 22} {y + 12}l14-26 14 26m-6-11 9-15 14 26" for x, y in drawing.peaks)
    parts.append(f'<path d="{peaks}" fill="none" stroke="{edge}" stroke-width="4"/>')
    for crossing in drawing.crossings:
        ax, ay, bx, by = crossing["line"]
        parts.append(f'<path d="M{ax} {ay}L{bx} {by}" stroke="{palette.ink}" stroke-width="6"/>')
        parts += [
            f'<circle cx="{x}" cy="{y}" r="9" fill="{palette.ink}"/>'
            for x, y in ((ax, ay), (bx, by))
        ]
    parts += [
        f'<path d="M{x - 11} {y - 11}l22 22m0-22-22 22" stroke="{palette.signal}" stroke-width="8"/>'
        for x, y in drawing.straits.values()
    ]
    return _sheet(drawing, parts)


def marks(
    drawing: Drawing,
    near: tuple[str, ...],
    far: tuple[str, ...],
    contested: tuple[str, ...],
    dark: bool,
) -> str:
    """What lies over the ground: places in reach, and contested ones."""
    palette = DARK if dark else LIGHT
    glow = "#ffd75e" if dark else "#fff3a8"
    lit = f'fill="{glow}" stroke="{palette.ink}"'
    pens = (
        (
            far,
            f'{lit} fill-opacity="{0.14 if dark else 0.5}" stroke-width="5" stroke-dasharray="10 14"',
        ),
        (
            near,
            f'{lit} fill-opacity="{0.3 if dark else 0.85}" stroke-width="7"',
        ),
        (contested, f'fill="none" stroke="{palette.signal}" stroke-width="15"'),
    )
    return _sheet(
        drawing,
        [
            f'<path d="{_outline(drawing, name)}" {pen}/>'
            for names, pen in pens
            for name in names
            if name in drawing.shapes
        ],
    )
