"""A war at a glance: the move, what awaits the umpire, and the map or the list of forces."""

from functools import partial

from companion.games.state.war import War
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import reach
from companion.games.war.moves import AddMove, EndMove
from companion.scenarios.drawing import drawing
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, stack
from companion.ui.kit.widgets import Part, Screen, beside, card, heading, note, text
from companion.ui.map.counters import LEGEND
from companion.ui.map.view import map_view
from companion.ui.screens.war.clash import clash_card
from companion.ui.screens.war.forces import nation_list
from companion.ui.screens.war.selection import orders, selection, tapped
from companion.ui.screens.war.story import summary
from companion.words.war import date_of, move_words, order_words

ELSEWHERE = {
    "Provinces": routes.PROVINCES,
    "Picking order": routes.PICKING_ORDER,
    "Set-up": routes.SET_UP,
    "New campaign": routes.NEW_CAMPAIGN,
}


def overview(app: App) -> Screen:
    war = app.game.the_war
    drawn = drawing(war.map)
    as_list = app.settings.war_as_list or war.over
    selected, to = selection(app)

    title = stack(
        [
            heading("The war is over" if war.over else move_words(war), 22),
            note(date_of(war, war.move)),
        ],
        0,
    )
    view = Button(
        "Map" if as_list else "List",
        do(app.set, war_as_list=not as_list),
        name="Show the map" if as_list else "Show a list",
        share=0,
    )
    top: list[Part] = [
        beside(title, view) if drawn and not war.over else title,
        note("" if war.over else f"Picking order: {order_words(war)}"),
    ]
    waiting = [
        *(clash_card(app, war, clash) for clash in war.clashes),
        *(_offer(app, war, place) for place in war.offers),
    ]
    top += waiting
    on_map = None
    if drawn and not as_list:
        reached = reach(war, selected) if selected else {}
        lit = {to: reached[to]} if to in reached else reached
        on_map = map_view(
            war, war.now, drawn, selected.id if selected else "", lit, partial(tapped, app)
        )
    body: list[Part] = [
        *(summary(app, war) if war.over else []),
        *(_under_map(war) if on_map else _lists(app, war)),
        grid(
            (Button(label, do(app.nav.go, route())) for label, route in ELSEWHERE.items()),
            2,
        ),
        note(
            war.stand_ins
            and f"{war.stand_ins} Each nation's page names its own. Change any under Set-up."
        ),
    ]
    dock = orders(app, war, selected, to) if selected and on_map else [_onward(app, war)]
    news = war.chapter_in_play, war.clashes
    if on_map and app.view.two_panes:
        return Screen([on_map], [*top, *dock, *body])
    if not on_map:
        return Screen([*top, *body], dock, news=news)
    # As aids, the rest cannot come between the map and its orders on a short screen.
    if waiting:
        return Screen([*top, on_map], dock, aids=body, news=news)
    return Screen([], dock, top=[*top, on_map], aids=body, news=news)


def _lists(app: App, war: War) -> list[Part]:
    nations = (nation for nation in war.nations if nation.side or war.forces_of(nation.id))
    return [part for nation in nations for part in nation_list(app, war, nation)]


def _under_map(war: War) -> list[Part]:
    waiting = [nation.name for nation in war.at_war if nation.id not in war.acted]
    return [
        text(f"Yet to act: {', '.join(waiting)}." if waiting else "Every nation has acted.")
        if war.acted
        else None,
        note(f"Tap an army to see where it can go. {LEGEND}"),
    ]


def _offer(app: App, war: War, place: str) -> Part:
    name, taker = war.place(place).name, war.nation(war.offers[place])
    buttons = [
        Button(
            "Captured",
            do(app.sender.send, SetHolder(place, taker.id)),
            look="main",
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


def _onward(app: App, war: War) -> Part:
    story = Button("Story", do(app.nav.go, routes.STORY()), look="main" if war.over else "plain")
    if war.over:
        return grid([Button("Add a move", do(app.sender.send, AddMove(war.last_move))), story], 2)
    end = Button(
        "End move",
        do(
            app.sender.send,
            EndMove(
                war.move,
            ),
        ),
        "and the war" if war.move == war.moves else "",
        "main",
    )
    return grid([Button("Cards", do(app.nav.go, routes.CARDS())), story, end], 3)
