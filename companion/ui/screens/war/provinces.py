"""Provinces and seas: who holds each, and who is there."""

from companion.games.state.forces import Place
from companion.games.state.war import War
from companion.games.war.holdings import SetHolder
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.lists import rows
from companion.ui.kit.widgets import Screen, heading, note, text
from companion.ui.screens.war.forces import force_button
from companion.ui.screens.war.situation import marker_lines
from companion.ui.screens.war.situation_forms import place_a_marker
from companion.words.grammar import listed


def _holder(war: War, place: Place) -> str:
    holder = (
        war.nation(war.holders[place.id]).name
        if place.id in war.holders
        else "Sea"
        if place.is_sea
        else "Nobody"
    )
    return f"{holder}, contested" if war.is_contested(place.id) else holder


def provinces(app: App) -> Screen:
    war = app.game.the_war
    places = sorted(war.places, key=lambda place: (place.is_sea, place.name))
    buttons = (
        Button(
            p.name,
            do(app.nav.go, routes.PROVINCE(p.id)),
            _holder(war, p),
            "suggested" if war.is_contested(p.id) else "key",
        )
        for p in places
    )
    return Screen([grid(buttons, 2)], title="Places")


def province(app: App, place_id: str) -> Screen:
    war = app.game.the_war
    place, holder = war.place(place_id), war.holders.get(place_id, "")
    forces = (
        force_button(war, f, do(app.nav.go, routes.FORCE(f.id)), titled=True)
        for f in war.forces
        if f.place == place_id
    )
    holders = {**{nation.id: nation.name for nation in war.nations}, "": "Nobody"}
    choices = (
        chip(name, n == holder, do(app.sender.send, SetHolder(place_id, n)), name=f"Held by {name}")
        for n, name in holders.items()
    )
    neighbours = listed(war.place(other).name for other in (*place.borders, *place.seas))
    return Screen(
        [
            text("Contested." if war.is_contested(place_id) else ""),
            note(neighbours and f"Next to {neighbours}."),
            rows(*forces),
            *marker_lines(app, war, [m for m in war.situation.markers if m.at == place_id]),
            chips(link("Place a marker", do(place_a_marker, app, place_id)))
            if app.role.runs_the_table
            else None,
            *([] if place.is_sea else [heading("Held by"), chips(*choices)]),
            row(Button("Edit this place", do(app.nav.go, routes.PLACE(place_id)))),
        ],
        title=place.name,
    )
