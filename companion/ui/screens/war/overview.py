"""A war at a glance: the move, what awaits the umpire, and the map or the list of forces."""

from companion.games.war.drawing import drawing
from companion.games.war.forces import Army, Force
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import hindrances, reach
from companion.games.war.moves import AddMove, EndMove
from companion.games.war.state import War
from companion.ui.actions import do
from companion.ui.app import App
from companion.ui.buttons import Button, grid, icon_button, item, stack
from companion.ui.map.counters import LEGEND
from companion.ui.map.view import map_view
from companion.ui.screens.war.clash import clash_card
from companion.ui.screens.war.forces import nation_list, order_buttons
from companion.ui.screens.war.orders import destination_key
from companion.ui.screens.war.story import summary
from companion.ui.symbols import Symbol
from companion.ui.widgets import Part, Screen, beside, card, heading, note, text

SHORT_NOTICE = 170  # characters: with more, a map held in place would leave no room to scroll
ELSEWHERE = {
    "Provinces": "provinces",
    "Picking order": "order",
    "Set-up": "setup",
    "New campaign": "new",
}


def overview(app: App) -> Screen:
    war, form = app.game.the_war, app.form("war")
    drawn = drawing(war.map)
    as_list = form.get("list", False) or war.over
    selected = next(
        (force for force in war.forces if force.id == form.get(_selection(app), "")), None
    )

    title = stack(
        [heading("The war is over" if war.over else war.progress, 22), note(war.date_of(war.move))],
        0,
    )
    view = Button(
        "Map" if as_list else "List",
        do(form.set, "list", not as_list),
        name="Show the map" if as_list else "Show a list",
        share=0,
    )
    top: list[Part] = [
        beside(title, view) if drawn and not war.over else title,
        note("" if war.over else f"Picking order: {war.picking_order}"),
    ]
    waiting = [
        *(clash_card(app, war, clash) for clash in war.clashes),
        *(_offer(app, war, place) for place in war.offers),
    ]
    top += waiting
    on_map = drawn and not as_list
    if drawn and on_map:
        lit = reach(war, selected) if selected else {}
        top.append(
            map_view(app, war, war.now, drawn, selected.id if selected else "", lit, _tapped)
        )
    body: list[Part] = [
        *(summary(app, war) if war.over else []),
        note(f"Tap an army to see where it can go. {LEGEND}" if on_map else ""),
        *(
            part
            for nation in war.nations
            if nation.side or war.forces_of(nation.id)
            for part in nation_list(app, war, nation)
        ),
        grid(
            (Button(label, do(app.go, f"/campaign/{route}")) for label, route in ELSEWHERE.items()),
            2,
        ),
        note(
            war.stand_ins
            and f"{war.stand_ins} Each nation's page names its own. Change any under Set-up."
        ),
    ]
    dock = _orders(app, war, selected) if selected and on_map else [_onward(app, war)]
    crowded = waiting or (app.notice and (app.notice.offer or len(app.notice.text) > SHORT_NOTICE))
    return Screen(body, dock, top=top) if on_map and not crowded else Screen([*top, *body], dock)


def _selection(app: App) -> str:
    """A selection lasts until something happens."""
    return f"selected at {app.library.journal.length}"


def _tapped(app: App, force_id: str | None, place: str | None) -> None:
    war, form = app.game.the_war, app.form("war")
    selected = next(
        (force for force in war.forces if force.id == form.get(_selection(app), "")), None
    )
    if force_id:
        touched = war.force(force_id)
        if not (
            selected and touched.nation != selected.nation and touched.place in reach(war, selected)
        ):
            form.clear(keep=("list",))
            form.set(_selection(app), "" if touched == selected else force_id)
            app.say("")
            return
        place = touched.place
    if place is None or not any(known.id == place for known in war.places):
        return
    if (
        selected
        and place != selected.place
        and war.place(place).is_sea != isinstance(selected, Army)
    ):
        app.go(f"/campaign/march/{selected.id}")
        app.form().set(destination_key(war), place)
    elif selected:
        form.forget(_selection(app))
    else:
        app.go(f"/campaign/province/{place}")


def _orders(app: App, war: War, force: Force) -> list[Part]:
    hint = " ".join(
        hindrances(war, force)
    ) or "Tap a lit place to go there." + " A dashed one takes a Forced March." * isinstance(
        force, Army
    )
    more = Button(
        war.title(force),
        do(app.go, f"/campaign/force/{force.id}"),
        f"{force.status(war.move)}",
        name=f"All orders for {war.title(force)}. {force.status(war.move)}",
    )
    close = icon_button(
        Symbol.CROSS, "Put the counter down", do(app.form("war").forget, _selection(app))
    )
    return [
        item(more, close),
        note(hint),
        grid([*order_buttons(app, force)[:5], Button("More", more.action)], 3),
    ]


def _offer(app: App, war: War, place: str) -> Part:
    name, taker = war.place(place).name, war.nation(war.offers[place])
    buttons = [
        Button(
            "Captured",
            do(app.send, SetHolder(place, taker.id)),
            look="main",
            name=f"Captured: {name}",
        ),
        Button(
            "Not yet",
            do(app.send, SetHolder(place, war.holders.get(place, ""))),
            name=f"Not yet: {name}",
        ),
    ]
    return card(text(f"{taker.name} alone occupies {name}."), grid(buttons, 2), marked=True)


def _onward(app: App, war: War) -> Part:
    onward = (
        Button("Add a move", do(app.send, AddMove()))
        if war.over
        else Button("End move", do(app.send, EndMove()), look="main")
    )
    return grid(
        [
            Button("Cards", do(app.go, "/campaign/cards")),
            Button("Story", do(app.go, "/campaign/story")),
            onward,
        ],
        3,
    )
