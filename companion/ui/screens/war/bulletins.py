"""The bulletin of the last move, for everyone or as one nation's briefing."""

import flet as ft

from companion.games.state.forces import Nation
from companion.games.state.knowing import WATCHING
from companion.games.war.secrecy import seen_by
from companion.platform.device import Order
from companion.reports.bulletin import briefing, bulletin, last_move
from companion.reports.map_picture import ground_once, map_svg
from companion.reports.plain import file_name
from companion.store.pictures import read_picture
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.choices import one_of
from companion.ui.kit.panes import fill
from companion.ui.kit.widgets import Screen, card, text
from companion.ui.map.view import Camera, map_view
from companion.ui.parts.exports import NOT_DONE, ways_to_send
from companion.ui.parts.maps import picture_for
from companion.words.war import chapter_name


def bulletins(app: App) -> Screen:
    war = app.game.the_war
    # A briefing is private, so the choice lasts for one visit. No stored draft can hold a Nation.
    form = app.form(attempt=f"visit {app.view.arrivals}")
    readers: dict[Nation | None, str] = {None: "Everyone"}
    readers |= {n: n.name for n in war.at_war if app.role.judges or n.id == app.role.seat}
    reader = form.pick("for", list(readers), None)
    game = seen_by(reader.id if reader else WATCHING, app.table.game)
    war = game.the_war
    chapter = last_move(war)
    words = briefing(game, chapter, reader) if reader else bulletin(game, chapter)
    name = file_name(game.name, "png", chapter_name(chapter)).removesuffix(".png")

    async def with_the_map(way: Order, *more: str) -> None:
        picture = await read_picture(app.home.library.shelf, war.picture)
        if not await app.device.carry_out(
            way, name, map_svg(war, chapter, ground_once(war, picture)), *more
        ):
            app.notices.warn(NOT_DONE["share" if more else "download"])

    what = f"it for {reader.name} alone" if reader else "it into the chat"
    keys, shown = (
        ways_to_send(app, words, what),
        [one_of(form, "for", readers, reader, "For"), card(text(words))],
    )
    if not war.places:
        return Screen(shown, [grid(keys, 2)], title="Bulletin")
    keys = [keys[0], Button("Save the map", do(with_the_map, "save_picture"))]
    if app.view.facts.can_share:
        keys.append(
            Button("Share", do(with_the_map, "share_picture", words), "text and map", "primary")
        )
    wide = app.view.pane_width
    on_map = map_view(war, chapter, picture_for(app), Camera(wide, wide, whole=True))
    return Screen(
        [
            *shown,
            ft.Container(fill([on_map]), height=wide),
        ],
        [grid(keys, 3)],
        title="Bulletin",
    )
