"""What lies over the ground, as SVG: one string is far cheaper to send than hundreds of shapes."""

from companion.scenarios.drawing import Drawing
from companion.ui.kit.theme import DARK, LIGHT

Places = tuple[str, ...]


def marks(drawing: Drawing, near: Places, far: Places, contested: Places, dark: bool) -> str:
    palette = DARK if dark else LIGHT
    lit = f'fill="{"#ffd75e" if dark else "#fff3a8"}" stroke="{palette.ink}"'
    dashed = 'stroke-width="5" stroke-dasharray="10 14"'
    pens = (
        (far, f'{lit} fill-opacity="{0.08 if dark else 0.25}" {dashed}'),
        (near, f'{lit} fill-opacity="{0.2 if dark else 0.5}" stroke-width="9"'),
        (contested, f'fill="none" stroke="{palette.signal}" stroke-width="11"'),
    )
    paths = "".join(
        f'<path d="{_outline(drawing, name)}" {pen}/>'
        for names, pen in pens
        for name in names
        if name in drawing.shapes
    )
    width, height = drawing.size
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}">'
        f'<g fill-rule="evenodd" stroke-linejoin="round" stroke-linecap="round">{paths}</g></svg>'
    )


def _outline(drawing: Drawing, name: str) -> str:
    return "".join(f"M{' '.join(map(str, ring))}z" for ring in drawing.shapes[name])
