"""A field manual: warm paper, ink, and one signal colour."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import flet as ft

SLAB, SYMBOLS = "Slab", "Symbols"
TOUCH = 48
GAP = 5


@dataclass(frozen=True)
class Palette:
    paper: str
    card: str
    tint: str
    ink: str
    faded: str
    signal: str
    edge: str
    rule: str


LIGHT = Palette(
    "#f3ecdc", "#fcf8ee", "#e6dbc2", "#26211a", "#5c5343", "#a63017", "#84795f", "#d4c8ab"
)
DARK = Palette(
    "#171512", "#25221c", "#383226", "#ece3cf", "#b9ae96", "#f08f68", "#827860", "#433d30"
)

# Controls name a role, and the client picks the light or dark colour.
PAPER, CARD, TINT = "surface", "surfacecontainer", "secondarycontainer"
INK, FADED, SIGNAL = "onsurface", "onsurfacevariant", "primary"
EDGE, RULE, CLEAR = "outline", "outlinevariant", "transparent"

Look = Literal["plain", "chosen", "main", "quiet", "marked", "tab"]

_LOOKS: dict[Look, tuple[str, str, str, int]] = {  # text, fill, edge and its width
    "plain": (INK, CARD, EDGE, 1),
    "chosen": (PAPER, INK, INK, 1),
    "main": (PAPER, SIGNAL, SIGNAL, 1),
    "quiet": (INK, CLEAR, CLEAR, 0),
    "marked": (INK, CARD, SIGNAL, 3),
    "tab": (SIGNAL, TINT, CLEAR, 0),
}


@cache
def button_style(look: Look, *, enabled: bool = True) -> ft.ButtonStyle:
    """Shared between buttons, which lets a redraw skip them."""
    text, fill, edge, width = _LOOKS[look]
    if not enabled:
        text, fill, edge = EDGE, CLEAR, CLEAR if look == "quiet" else RULE
    return _style(text, fill, edge, width)


def _style(text: str, fill: str, edge: str, width: int) -> ft.ButtonStyle:
    return ft.ButtonStyle(
        color=text,
        bgcolor=fill,
        side=ft.BorderSide(width, edge),
        shape=ft.RoundedRectangleBorder(radius=6),
        padding=ft.Padding(4, 4, 4, 4),
        animation_duration=0,
    )


def theme(palette: Palette) -> ft.Theme:
    label = ft.TextStyle(font_family=SLAB, size=15, height=1.15, letter_spacing=0)
    plain = _style(palette.ink, palette.card, palette.edge, 1)  # a theme cannot name its own roles
    return ft.Theme(
        font_family="Roboto",
        visual_density=ft.VisualDensity.STANDARD,
        color_scheme=ft.ColorScheme(
            surface=palette.paper,
            surface_container=palette.card,
            secondary_container=palette.tint,
            on_surface=palette.ink,
            on_surface_variant=palette.faded,
            primary=palette.signal,
            on_primary=palette.paper,
            error=palette.signal,
            outline=palette.edge,
            outline_variant=palette.rule,
        ),
        scaffold_bgcolor=palette.paper,
        splash_color=CLEAR,
        text_theme=ft.TextTheme(
            label_large=label,
            body_medium=ft.TextStyle(size=15, height=1.3, letter_spacing=0, color=palette.ink),
        ),
        outlined_button_theme=ft.OutlinedButtonTheme(style=plain),
    )
