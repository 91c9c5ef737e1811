"""A war at a glance: the move, what awaits the umpire, and the map, the forces or the situation."""

import math
from functools import partial

import flet as ft

from companion.games.state.forces import Army
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.focus import place_that_matters
from companion.games.war.follow_ups import latest_proposal
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import reach
from companion.games.war.moves import AddMove, EndMove
from companion.games.war.quick_battles import StandFast
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, icon_button, link, row, stack
from companion.ui.kit.choices import chip, chips, segments
from companion.ui.kit.panes import fill
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.view import View
from companion.ui.kit.widgets import Part, Screen, beside, card, note, text
from companion.ui.map.view import ORDERS, Camera, map_view
from companion.ui.parts.maps import picture_for
from companion.ui.parts.notes import unread_key
from companion.ui.parts.picked_up import map_selection
from companion.ui.parts.results import strip
from companion.ui.parts.rivals import rivals_waiting
from companion.ui.parts.short_handed import others_key
from companion.ui.parts.sights import look_at, sight_in_view, sights_of
from companion.ui.screens.live.short_handed import done_key
from companion.ui.screens.war.clash import clash_card
from companion.ui.screens.war.forces import ledger
from companion.ui.screens.war.selection import orders, tapped
from companion.ui.screens.war.situation import proposal_keys, the_rest, tracks
from companion.ui.screens.war.story import debrief_key, summary
from companion.words.grammar import joined
from companion.words.war import date_of, legend, picking_words, player_word, title

MOST_DOCKED = 6  # with more nations, their keys scroll
ZOOM = 54  # the width of the key beside the sights
SHEET = 160  # about the height of what is above and below the map
KEY_ROW = 56  # and of a row of keys
WAITING = 150  # and of a card that awaits the umpire
STRIP, SIGHTS = 260, 56  # a map that scrolls with the page, and the keys above it


def overview(app: App) -> Screen:
    war = app.game.the_war
    if war.debrief and war.debrief.showing is not None:
        from companion.ui.screens.war.debrief import debrief  # which no launch needs

        return debrief(app, war, war.debrief)
    offered, sight = sights_of(war), sight_in_view(app)
    choices = (chip(each, each == sight, do(look_at, app, each)) for each in offered)
    sights = segments(choices, app.view.pane_width - ZOOM) if offered[1:] else None
    waiting = [
        *filter(None, [unread_key(app)]),
        *filter(None, [rivals_waiting(app)]),
        *(clash_card(app, war, c) for c in war.clashes),
        *(_beaten(app, war, army) for army in war.armies if army.id in war.beaten),
        *(_offer(app, war, p) for p in war.offers),
    ]
    if sight == "Situation":
        return _situation(app, war, sights, waiting)
    waiting += [] if war.scenario or war.chapters else [_setting_up(app)]
    if sight == "Map":
        return _map(app, war, sights, waiting)
    body = [_order(app, war), *waiting, *_armies(app, war)]
    return Screen(body, [_onward(app, war)], top=[sights], news=_news(war))


def _news(war: War) -> object:
    return war.chapter_in_play, war.clashes


def _order(app: App, war: War) -> Part:
    words = joined("\n", date_of(war, war.move), _picking(war))
    return _with_news(app, war, note("" if war.over else words))


def _picking(war: War) -> str:
    return f"Picking order: {picking_words(war)}" if war.cards else ""


def _elsewhere(app: App, war: War) -> Part:
    ways = {
        "Places": routes.PROVINCES if war.places else None,
        "Picking order" if war.cards else "Order of play": routes.PICKING_ORDER,
        "Briefings": routes.BRIEFINGS if app.role.runs_the_table else None,
        "Set-up": routes.SET_UP,
        "New campaign": routes.NEW_CAMPAIGN,
    }
    return chips(*(link(label, do(app.nav.go, route())) for label, route in ways.items() if route))


def _armies(app: App, war: War) -> list[Part]:
    advice = f"Each {war.options.player_word}'s page names its own. Change any under Set-up."
    return [
        *(summary(app, war) if war.over else []),
        *(ledger(app, war) if "Armies" in sights_of(war) else []),
        _elsewhere(app, war),
        note(war.stand_ins and f"{war.stand_ins} {advice}"),
    ]


def _situation(app: App, war: War, sights: Part, waiting: list[Part]) -> Screen:
    keys = proposal_keys(app, war)
    proposing, docked = grid(keys, 3) if keys else None, len(keys) <= MOST_DOCKED
    date = note("" if war.over else date_of(war, war.move))
    verdict = link("The last verdict", do(app.nav.go, routes.VERDICT()))
    is_judged = app.role.judges and latest_proposal(war)
    return Screen(
        [
            beside(date, verdict) if is_judged else _with_news(app, war, date),
            *waiting,
            *(summary(app, war) if war.over and "Armies" not in sights_of(war) else []),
            None if docked else proposing,
            *tracks(app, war),
        ],
        [proposing if docked else None, _onward(app, war)],
        aids=[*the_rest(app, war), _elsewhere(app, war)],
        top=[sights],
        news=(_news(war), "Situation"),
    )


def _map(app: App, war: War, sights: Part, waiting: list[Part]) -> Screen:
    view = app.view
    follows, held, to = map_selection(app)
    form, reached = app.form("war"), reach(war, held) if held else {}
    whole, lit = form.get("whole map", False), {to: reached[to]} if to in reached else reached
    zoom = icon_button(
        Symbol.ZOOM_IN if whole else Symbol.ZOOM_OUT,
        "Zoom in" if whole else "Whole map",
        do(form.set, "whole map", not whole),
    )
    top = [beside(sights, zoom)]
    # With no army to pick up, the map would have no way to propose.
    keys = [] if "Armies" in sights_of(war) else proposal_keys(app, war)
    proposing = grid(keys, 3) if 0 < len(keys) <= MOST_DOCKED else None
    dock = orders(app, war, held, to) if held else [proposing, _onward(app, war)]
    taken = KEY_ROW * math.ceil(len(keys) / 3) if proposing else 0
    taken += KEY_ROW if others_key(app) else 0
    scrolls = not view.two_panes and view.room < 400 + taken + 120 * bool(waiting)  # too little
    camera = _camera(view, scrolls, ORDERS if held else WAITING * bool(waiting), taken)._replace(
        whole=whole, follows=follows, place=place_that_matters(war)
    )
    on_map = map_view(
        war, war.now, picture_for(app), camera, held.id if held else "", lit, partial(tapped, app)
    )
    if view.two_panes:
        body = [strip(app, app.game.latest("proposal")), _order(app, war), *waiting]
        body += [*_armies(app, war), note(legend(war) if war.forces else "")]
        return Screen(body, dock, top=top, stage=on_map, news=_news(war))
    body = [] if held else [*waiting[:1], _with_news(app, war, note(_under_map(app, len(waiting))))]
    if scrolls:
        return Screen(
            [ft.Container(fill([on_map]), height=STRIP), *body], dock, top=top, pins_dock=math.inf
        )
    return Screen(body, dock, top=top, stage=on_map, notice_below=True)


def _camera(view: View, scrolls: bool, beneath: float, taken: float) -> Camera:
    scale = view.facts.text_scale
    if view.two_panes:
        height = (view.room - 14) * scale
        return Camera(view.stage_width, max(STRIP, height), covered=max(0, STRIP - height))
    if scrolls:
        below_the_fold = STRIP - (view.room - SIGHTS) * scale
        return Camera(view.pane_width, STRIP, covered=max(0, min(below_the_fold, STRIP / 2)))
    return Camera(
        view.width, max(STRIP, (view.room - SHEET - taken) * scale), covered=beneath * scale
    )


def _yet_to_act(war: War) -> list[str]:
    return [nation.name for nation in war.at_war if nation.id not in (*war.acted, *war.app_played)]


def _under_map(app: App, waiting: int) -> str:
    war = app.game.the_war
    to_act = _yet_to_act(war)
    acting = (
        f"Yet to act: {', '.join(to_act)}." if to_act else f"Every {player_word(war)} has acted."
    )
    first = date_of(war, war.move) if not war.acted else acting
    yours = [n.name for n in war.at_war if n.id not in war.app_plays]
    # Playing alone, there is nobody to show a newcomer how to begin.
    is_alone = war.app_plays and len(yours) == 1 and not app.role.is_live
    is_new = is_alone and war.move == 1 and yours[0] in to_act
    return joined(
        "\n",
        f"You play {yours[0]}. Tap a counter to give an order." if is_new and not waiting else "",
        f"{waiting - 1} more to settle after this." if waiting > 1 else first,
        _picking(war),
    )


def _onward(app: App, war: War) -> Part:
    story = Button("Story", do(app.nav.go, routes.STORY()))
    # A seat has its briefing where the umpire has a key that is not for seats.
    own = None if app.role.runs_the_table else look_up(war.nations, app.role.seat or "")
    briefing = own and Button("Briefing", do(app.nav.go, routes.BRIEFING(own.id)))
    if war.over:
        return grid(
            [
                briefing
                if briefing and not app.role.by_dice
                else Button("Add a move", do(app.sender.send, AddMove(war.last_move))),
                story._replace(look="primary"),
                debrief_key(app, war),
            ],
            3,
        )
    others = others_key(app)
    to_judge = f"{len(war.queue)} waiting" if war.queue else ""
    orders_key = Button(
        "Orders", do(app.nav.go, routes.ORDERS()), to_judge, "suggested" if to_judge else "key"
    )
    cards = [Button("Cards", do(app.nav.go, routes.CARDS()))] if war.cards else []
    if app.role.by_dice and briefing:  # no order waits, and the seats end the move
        orders_key, briefing = briefing, done_key(app, war)
    keys = grid([*cards, orders_key, story, briefing or end_move_key(app, war)], 4)
    return stack([row(others), keys]) if others else keys


def end_move_key(app: App, war: War) -> Button:
    last = f"and the {'war' if war.forces else 'game'}" if war.move == war.moves else ""
    is_early, end = war.app_plays and _yet_to_act(war), do(app.sender.send, EndMove(war.move))
    return Button("End move", end, last, "key" if is_early else "primary")


def _with_news(app: App, war: War, words: Part) -> Part:
    """Until the next move gets going, the last one's bulletin is at hand."""
    if war.app_played and not war.umpired:
        return beside(words, link("The others", do(app.nav.go, routes.OTHERS())))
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
