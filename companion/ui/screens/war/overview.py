"""A war at a glance: the move, what awaits the umpire, and the map or the list of forces."""

import math
from functools import partial

import flet as ft

from companion.games.state.forces import Army
from companion.games.state.war import War
from companion.games.war.focus import place_that_matters
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import reach
from companion.games.war.moves import AddMove, EndMove
from companion.games.war.quick_battles import StandFast
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, link
from companion.ui.kit.choices import chip, chips, segments
from companion.ui.kit.panes import fill
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.view import View
from companion.ui.kit.widgets import Part, Screen, beside, card, note, text
from companion.ui.map.pieces import LEGEND
from companion.ui.map.view import ORDERS, Camera, map_view
from companion.ui.parts.maps import picture_for
from companion.ui.parts.picked_up import map_selection
from companion.ui.parts.results import strip
from companion.ui.screens.war.clash import clash_card
from companion.ui.screens.war.forces import ledger
from companion.ui.screens.war.selection import orders, tapped
from companion.ui.screens.war.story import summary
from companion.words.grammar import joined
from companion.words.war import date_of, picking_words, title

ELSEWHERE = {
    "Provinces": routes.PROVINCES,
    "Picking order": routes.PICKING_ORDER,
    "Set-up": routes.SET_UP,
    "New campaign": routes.NEW_CAMPAIGN,
}


SHEET = 160  # about the height of what is above and below the map
WAITING = 150  # and of a card that awaits the umpire
STRIP, SIGHTS = 260, 56  # a map that scrolls with the page, and the keys above it


def overview(app: App) -> Screen:
    war, view = app.game.the_war, app.view
    drawn = not war.over and bool(war.places)
    waiting = [
        *(clash_card(app, war, c) for c in war.clashes),
        *(_beaten(app, war, army) for army in war.armies if army.id in war.beaten),
        *(_offer(app, war, p) for p in war.offers),
        *([] if war.scenario or war.chapters else [_setting_up(app)]),
    ]
    order = note(
        ""
        if war.over
        else joined("\n", date_of(war, war.move), f"Picking order: {picking_words(war)}")
    )
    armies: list[Part] = [
        *(summary(app, war) if war.over else []),
        *ledger(app, war),
        chips(*(link(label, do(app.nav.go, route())) for label, route in ELSEWHERE.items())),
        note(war.stand_ins and f"{war.stand_ins} Each nation's page names its own. Change any under Set-up."),
    ] if view.two_panes or app.settings.war_as_list or not drawn else []  # fmt: skip
    order = _with_news(app, war, order)
    news = war.chapter_in_play, war.clashes
    as_list = app.settings.war_as_list
    sights = segments(
        chip(label, as_list == is_list, do(app.set, war_as_list=is_list))
        for label, is_list in (("Map", False), ("Armies", True))
    )
    if not drawn or as_list:
        return Screen(
            [order, *waiting, *armies],
            [_onward(app, war)],
            top=[sights if drawn else None],
            news=news,
        )

    follows, held, to = map_selection(app)
    form, reached = app.form("war"), reach(war, held) if held else {}
    whole, lit = form.get("whole map", False), {to: reached[to]} if to in reached else reached
    zoom = icon_button(
        Symbol.ZOOM_IN if whole else Symbol.ZOOM_OUT,
        "Zoom in" if whole else "Whole map",
        do(form.set, "whole map", not whole),
    )
    top = [beside(sights, zoom)]
    dock = orders(app, war, held, to) if held else [_onward(app, war)]
    scrolls = not view.two_panes and view.room < 400 + 120 * bool(waiting)  # too little to share
    camera = _camera(view, scrolls, ORDERS if held else WAITING * bool(waiting))._replace(
        whole=whole, follows=follows, place=place_that_matters(war)
    )
    on_map = map_view(
        war, war.now, picture_for(app), camera, held.id if held else "", lit, partial(tapped, app)
    )
    if view.two_panes:
        body = [strip(app, app.game.latest("proposal")), order, *waiting, *armies, note(LEGEND)]
        return Screen(body, dock, top=top, stage=on_map, news=news)
    body = [] if held else [*waiting[:1], _with_news(app, war, note(_under_map(war, len(waiting))))]
    if scrolls:
        return Screen(
            [ft.Container(fill([on_map]), height=STRIP), *body], dock, top=top, pins_dock=math.inf
        )
    return Screen(body, dock, top=top, stage=on_map, notice_below=True)


def _camera(view: View, scrolls: bool, beneath: float) -> Camera:
    scale = view.facts.text_scale
    if view.two_panes:
        height = (view.room - 14) * scale
        return Camera(view.stage_width, max(STRIP, height), covered=max(0, STRIP - height))
    if scrolls:
        below_the_fold = STRIP - (view.room - SIGHTS) * scale
        return Camera(view.pane_width, STRIP, covered=max(0, min(below_the_fold, STRIP / 2)))
    return Camera(view.width, max(STRIP, (view.room - SHEET) * scale), covered=beneath * scale)


def _under_map(war: War, waiting: int) -> str:
    to_act = [nation.name for nation in war.at_war if nation.id not in war.acted]
    acting = f"Yet to act: {', '.join(to_act)}." if to_act else "Every nation has acted."
    first = date_of(war, war.move) if not war.acted else acting
    return joined(
        "\n",
        f"{waiting - 1} more to settle after this." if waiting > 1 else first,
        f"Picking order: {picking_words(war)}",
    )


def _onward(app: App, war: War) -> Part:
    story = Button("Story", do(app.nav.go, routes.STORY()))
    if war.over:
        return grid(
            [
                Button("Add a move", do(app.sender.send, AddMove(war.last_move))),
                story._replace(look="primary"),
            ],
            2,
        )
    last = "and the war" if war.move == war.moves else ""
    end = Button("End move", do(app.sender.send, EndMove(war.move)), last, "primary")
    to_judge = f"{len(war.queue)} waiting" if war.queue else ""
    orders_key = Button(
        "Orders", do(app.nav.go, routes.ORDERS()), to_judge, "suggested" if to_judge else "key"
    )
    return grid([Button("Cards", do(app.nav.go, routes.CARDS())), orders_key, story, end], 4)


def _with_news(app: App, war: War, words: Part) -> Part:
    """Until the next move gets going, the last one's bulletin is at hand."""
    is_news = len(war.chapters) > 1 and not war.acted
    return beside(words, link("Bulletin", do(app.nav.go, routes.BULLETIN()))) if is_news else words


def _setting_up(app: App) -> Part:
    ways = {
        "Paste places": routes.PASTE_PLACES,
        "Paste armies": routes.PASTE_ARMIES,
        "Edit the map": routes.EDIT_MAP,
    }
    return grid((Button(label, do(app.nav.go, route())) for label, route in ways.items()), 3)


def _beaten(app: App, war: War, army: Army) -> Part:
    name = title(war, army)
    keys = [
        Button(
            "Retreat",
            do(app.nav.go, routes.RETREAT(army.id)),
            look="suggested",
            name=f"Retreat: {name}",
        ),
        Button(
            "It stays", do(app.sender.send_quietly, StandFast(army.id)), name=f"It stays: {name}"
        ),
    ]
    return card(text(f"Beaten: {name}."), grid(keys, 2), marked=True)


def _offer(app: App, war: War, place: str) -> Part:
    name, taker = war.place(place).name, war.nation(war.offers[place])
    buttons = [
        Button(
            "Captured",
            do(app.sender.send, SetHolder(place, taker.id)),
            look="suggested",
            name=f"Captured: {name}",
        ),
        Button(
            "Not yet",
            do(app.sender.send, SetHolder(place, war.holders.get(place, ""))),
            name=f"Not yet: {name}",
        ),
    ]
    words = f"{taker.name} alone occupied {name} when move {war.chapters[-1].move} ended."
    return card(text(words), grid(buttons, 2), marked=True)
