"""The umpire arranges a campaign's own map: moving, joining and adding places, over any picture."""

import math
from dataclasses import replace
from functools import partial

import flet as ft

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.ids import look_up
from companion.games.war.charting import JoinPlaces, MovePlace, SetPicture, are_joined
from companion.games.war.diagram import CELL
from companion.games.war.marching import NORMAL
from companion.games.war.setup import SetPlace
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name
from companion.scenarios.drawing import map_of
from companion.scenarios.pictures import MOST_PICKED, MOST_STORED
from companion.store.pictures import keep_picture
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.choices import chips, option
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.panes import fill
from companion.ui.kit.theme import INK, SIGNAL
from companion.ui.kit.widgets import Part, Screen, halves, note
from companion.ui.map.pieces import handle
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.maps import picture_for


def edit_map(app: App) -> Screen:
    war, form, view = app.game.the_war, app.form(), app.view
    if war.map:
        raise ImpossibleError(Why.MAP_IS_DRAWN)
    held, spot = look_up(war.places, form.get("held", "")), form.get("spot", tuple[int, ...]())

    def handles(scale: float) -> list[ft.Control]:
        return [
            handle(
                (x, y),
                scale,
                do(_tapped, app, form, None, place, (x, y)),
                partial(_moving, app, form, place),
            )
            for place, (x, y) in map_of(war).anchors.items()
        ]

    dock: list[Part]
    if spot:
        add = do(
            app.sender.submit,
            lambda: SetPlace(
                form.read("name", read_name), form.shown("sea", False), at=(spot[0], spot[1])
            ),
            "",
        )
        keys = [Button("Cancel", do(form.clear)), Button("Add it", add, look="primary")]
        dock = [
            halves(
                text_field(form, "name", "The new place", on_enter=add),
                chips(option(form, "sea", "A sea")),
                shares=(5, 2),
            ),
            grid(keys, 2),
        ]
    elif held:
        keys = [
            Button("Edit it", do(app.nav.go, routes.PLACE(held.id))),
            Button("Let go", do(form.clear)),
        ]
        dock = [
            note(
                f"{held.name}: tap another place to join or part them, or the ground to move it there.",
                INK,
            ),
            grid(keys, 2),
        ]
    else:
        keys = [
            Button("Paste places", do(app.nav.go, routes.PASTE_PLACES())),
            Button("Choose a picture", do(_pick, app)),
        ]
        if war.picture:
            keys.append(Button("No picture", do(app.sender.send, SetPicture(None))))
        dock = [
            note(
                "Drag a place to move it, or tap it to join it to others. Tap the ground to add one.",
                INK,
            ),
            grid(keys, 3),
        ]
    camera = Camera(
        view.stage_width if view.two_panes else view.width,
        max(260, (view.room - 170) * view.facts.text_scale),
    )
    lit = {held.id: NORMAL} if held else {}
    marker = (lambda scale: [_marker(spot, scale)]) if spot else handles
    on_map = map_view(
        war,
        replace(war.now, armies=(), navies=()),
        picture_for(app),
        camera,
        "",
        lit,
        partial(_tapped, app, form),
        marker,
        margin=CELL[0],
    )
    if view.room < 380 and not view.two_panes:
        return Screen(
            [ft.Container(fill([on_map]), height=260)], dock, title="The map", pins_dock=math.inf
        )
    return Screen([], dock, title="The map", stage=on_map, notice_below=True, dock_has_field=True)


def _marker(spot: tuple[int, ...], scale: float) -> ft.Control:
    return ft.Container(
        bgcolor=SIGNAL,
        width=16,
        height=16,
        border_radius=8,
        left=spot[0] * scale - 8,
        top=spot[1] * scale - 8,
    )


def _moving(app: App, form: Form, place: str, to: tuple[int, int]) -> Action:
    return do(app.sender.send_quietly, MovePlace(place, to), after=do(form.clear))


async def _tapped(
    app: App, form: Form, _force: str | None, place: str | None, spot: tuple[int, int]
) -> None:
    war = app.game.the_war
    held = look_up(war.places, form.shown("held", ""))
    if held and place and place != held.id:
        await app.sender.send(JoinPlaces(held.id, place, not are_joined(held, war.place(place))))
    elif held and not place:
        await _moving(app, form, held.id, spot)()
    else:
        form.fill(held="" if held else place or "", spot=() if place else spot)


def _pick(app: App) -> None:
    app.loads.on_file = lambda content: do(_set_picture, app, content)
    app.device("pick_picture", MOST_PICKED, MOST_STORED)


async def _set_picture(app: App, content: bytes | None) -> None:
    if content is None:
        raise NonsenseError(
            f"That picture is over {MOST_PICKED // 10**6} MB. Choose a smaller one."
        )
    await app.sender.send(SetPicture(await keep_picture(app.home.library.shelf, content)))
