"""A field manual beside a dice tray: warm paper, ink, green baize and one signal colour."""

from dataclasses import dataclass
from functools import cache
from typing import Literal

import flet as ft

SLAB, SYMBOLS = "Slab", "Symbols"
TOUCH = 48
GAP = 6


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
    tray: str
    chalk: str = "#f3ecdc"  # these four are on the tray, in either theme
    dust: str = "#b4c0ae"
    hit: str = "#ffad94"
    saved: str = "#a5d8f0"


LIGHT = Palette(
    "#f3ecdc",
    "#fcf8ee",
    "#e6dbc2",
    "#26211a",
    "#5c5343",
    "#a63017",
    "#84795f",
    "#d4c8ab",
    "#26382c",
)
DARK = Palette(
    "#171512",
    "#25221c",
    "#383226",
    "#ece3cf",
    "#b9ae96",
    "#f08f68",
    "#827860",
    "#433d30",
    "#1c2d23",
)

# Controls name a role, and the client picks the light or dark colour.
PAPER, CARD, TINT = "surface", "surfacecontainer", "secondarycontainer"
INK, FADED, SIGNAL = "onsurface", "onsurfacevariant", "primary"
EDGE, RULE, CLEAR = "outline", "outlinevariant", "transparent"
TRAY, CHALK, DUST = "tertiarycontainer", "ontertiarycontainer", "ontertiary"
HIT, SAVED = "tertiary", "inverseprimary"

# A key rolls or acts, a chip sets an option, and a segment chooses one of a few.
KeyLook = Literal["key", "primary", "suggested"]
Look = KeyLook | Literal["chip", "chip on", "segment", "segment on", "link", "row", "row on", "tab"]
_LOOKS: dict[Look, tuple[str, str, str, int, int]] = {  # text, fill, edge, its width, corner
    "key": (INK, CARD, RULE, 1, 12),
    "primary": (PAPER, SIGNAL, SIGNAL, 1, 12),
    "suggested": (INK, CARD, SIGNAL, 2, 12),
    "chip": (INK, CLEAR, CLEAR, 0, 24),
    "chip on": (PAPER, CLEAR, CLEAR, 0, 24),
    "segment": (FADED, CLEAR, CLEAR, 0, 24),
    "segment on": (INK, CLEAR, CLEAR, 0, 24),
    "link": (SIGNAL, CLEAR, CLEAR, 0, 12),
    "row": (INK, CLEAR, CLEAR, 0, 0),
    "row on": (INK, TINT, CLEAR, 0, 0),
    "tab": (SIGNAL, CLEAR, CLEAR, 0, 0),
}


@cache
def button_style(look: Look, *, enabled: bool = True) -> ft.ButtonStyle:
    """Shared between buttons, which lets a redraw skip them."""
    text, fill, edge, width, corner = _LOOKS[look]
    if not enabled:
        text, fill, edge = EDGE, CLEAR, CLEAR if edge == CLEAR else RULE
    return _style(text, fill, edge, width, corner)


def _style(text: str, fill: str, edge: str, width: int, corner: int) -> ft.ButtonStyle:
    return ft.ButtonStyle(
        color=text,
        bgcolor=fill,
        side=ft.BorderSide(width, edge),
        shape=ft.RoundedRectangleBorder(radius=corner),
        padding=ft.Padding(4, 4, 4, 4) if corner == 12 else ft.Padding(0, 0, 0, 0),
        animation_duration=0,
    )


def theme(palette: Palette) -> ft.Theme:
    label = ft.TextStyle(font_family=SLAB, size=15, height=1.15, letter_spacing=0)
    plain = _style(
        palette.ink, palette.card, palette.rule, 1, 12
    )  # a theme cannot name its own roles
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
            tertiary_container=palette.tray,
            on_tertiary_container=palette.chalk,
            on_tertiary=palette.dust,
            tertiary=palette.hit,
            inverse_primary=palette.saved,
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
