"""What every scene has: a heading, and a line at the foot. The page itself draws the countdown.

A scene is laid out on a board of a fixed height, which is then magnified to fill the screen.
"""

from collections.abc import Callable
from typing import NamedTuple

import flet as ft

from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.ui.kit.buttons import stack
from companion.ui.kit.placards import LEADING, lettering, lines_for
from companion.ui.kit.theme import FADED, SLAB
from companion.ui.kit.view import current_view
from companion.words.inks import ink

HEIGHT, NARROWEST = 576, 740
GAP, LABEL, FIGURE, COUNTDOWN = 8, 24, 140, 130
Body = Callable[[float, float], ft.Control]  # given its width and height


class Scene(NamedTuple):
    label: str
    heading: str
    body: Body
    foot: str = ""
    figure: str = ""  # large, beside the heading
    ink: str = FADED


def ink_of(war: War, nation_id: str) -> str:
    nation = look_up(war.nations, nation_id)
    return ink(nation.ink, dark=current_view().dark) if nation else FADED


def board(scene: Scene, width: float, height: float) -> ft.Control:
    zoom = min(height / HEIGHT, width / NARROWEST)
    width, height = width / zoom, height / zoom
    beside = [lettering(scene.figure, 48, font=SLAB)] if scene.figure else []
    room = width - FIGURE * len(beside)
    size = 30 if lines_for(scene.heading, 33, room) == 1 else 21
    lines = min(2, lines_for(scene.heading, size * 1.1, room))
    above = LABEL + max(34, lines * size * LEADING)
    foot_lines = min(2, lines_for(scene.foot, 21, width))
    below = foot_lines * 19 * LEADING + GAP if scene.foot else 0
    clear = ft.Padding(0, 0, room - width / 2 + COUNTDOWN / 2, 0)
    words = [
        ft.Container(lettering(scene.label, 17, 1, scene.ink, SLAB), height=LABEL, padding=clear),
        lettering(scene.heading, size, lines, font=SLAB),
    ]
    between = height - above - below - GAP
    parts = [
        ft.Row([stack(words, 0, expand=True), *beside], spacing=16, height=above),
        ft.Container(scene.body(width, between), height=between),
        lettering(scene.foot, 19, foot_lines, font=SLAB) if scene.foot else None,
    ]
    return magnified(stack(parts, GAP), width, height, zoom)


def magnified(content: ft.Control, width: float, height: float, zoom: float) -> ft.Control:
    scale = ft.Scale(zoom, alignment=ft.Alignment.TOP_LEFT)
    sheet = ft.Container(content, left=0, top=0, width=width, height=height, scale=scale)
    return ft.Stack(
        [sheet], width=width * zoom, height=height * zoom, clip_behavior=ft.ClipBehavior.NONE
    )
