"""The Live table page: in the app, how to open one; at a table, its code and its seats."""

from collections.abc import Sequence
from functools import partial

import flet as ft

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.names import numbered
from companion.games.core.opening import begin, open_game
from companion.games.state.war import War
from companion.platform.device import Order
from companion.reports.plain import file_name
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.table.backups import backup_text, gather
from companion.table.live.guest import Guest
from companion.table.live.rights import WATCHING
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, link, row, stack
from companion.ui.kit.choices import chips
from companion.ui.kit.lists import rows
from companion.ui.kit.theme import SIGNAL, SLAB
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Part, Screen, caption, card, note, text
from companion.ui.parts.exports import download, ways_to_send
from companion.ui.screens.live.addresses import address_picker
from companion.ui.screens.live.joining import home_of, seat_keys, whom_to_ask
from companion.ui.screens.live.seats import keys_for_chosen_seat, offered_link, qr_code, seat_list
from companion.ui.screens.live.short_handed import empty_seats

GETTING_A_HOST = (
    "A live table needs a host, and this address only serves the app.\n"
    "1. On a laptop, install Matrix Companion and run: companion --lan\n"
    "2. Back this game up, under Menu, Backups.\n"
    "3. On the same Wi-Fi, open the address that it prints with table on the end, and choose the backup."
)


def live_table(app: App) -> Screen:
    return _at_the_table(app, app.guest) if app.guest else _opening(app)


def _opening(app: App) -> Screen:
    has_host = app.loads.get("host", partial(app.device.carry_out, "find_host"))
    about = "Every player's phone joins the same game. It needs no account, and no internet."
    body = [empty_tray("One game, many phones", about, False)]
    if not has_host:
        return Screen(
            [*body, text(GETTING_A_HOST if has_host is False else "Looking for a host…")],
            title="Live table",
        )
    if app.game.kind == "quick":
        return _choosing_a_game(app, body)
    moves = f"{app.game.name} goes to the host, with you as its umpire. Keep a copy brings it back."
    keys = [Button("Open a live table", do(_open, app), look="primary")]
    if code := app.settings.at_table.get(app.table.id):
        moves = f"{app.game.name} is already at table {code}."
        sure = f"Its players will stay at table {code}, and this phone will forget that code."
        keys = [
            Button("Open another", do(app.notices.warn, sure, "Yes, open", do(_open, app))),
            Button("Back to the table", do(app.device, "visit_table", code), look="primary"),
        ]
    return Screen([*body, text(moves)], [row(*keys)], title="Live table")


def _choosing_a_game(app: App, body: Sequence[Part]) -> Screen:
    async def open_with(name: str, war: War | None) -> None:
        name = numbered(name, await app.home.library.names_taken())
        outcomes = (
            begin(open_game(name, "war", war))
            if war
            else begin(open_game(name, "battles"), StartBattle())
        )
        if await app.own_games.adopt(outcomes):
            await _open(app)

    games = {"Red against Blue": None, **scenarios()}
    keys = [
        Button(name, do(open_with, name, war), "A campaign" if war else "A battle", "row")
        for name, war in games.items()
    ]
    own = {
        "New battle": routes.NEW_BATTLE,
        "New campaign": routes.NEW_CAMPAIGN,
        "Games": routes.GAMES,
    }
    return Screen(
        [
            *body,
            text("Quick play has no seats. Which game shall the table play?"),
            rows(*keys),
            note("Or set up one of your own, and come back to Menu, Live table."),
            chips(*(link(label, do(app.nav.go, route())) for label, route in own.items())),
        ],
        title="Live table",
    )


async def _open(app: App) -> None:
    game_id = app.table.id
    backup = await backup_text(
        app.home, await gather(app.own_games, everything=False), with_armies=True
    )
    if not await app.device.carry_out("open_table", backup):
        raise NonsenseError(f"No table was opened. {app.view.facts.table_fault}")
    await app.set(at_table=app.settings.at_table | {game_id: app.view.facts.table})
    app.device("visit_table", app.view.facts.table, routes.LIVE_TABLE())


def _at_the_table(app: App, guest: Guest) -> Screen:
    if offer := offered_link(app, guest):
        return offer
    live, invitation, keeps = guest.live, guest.invitation, guest.live.keeps(guest.phone)
    code = ft.Text(
        f"{live.code[:3]} {live.code[3:]}",
        size=30,
        font_family=SLAB,
        semantics_label=f"Table code {live.code}",
    )
    qr = qr_code(invitation.qr, 150)
    how = stack([caption("Scan, or enter"), code, note(invitation.link)], 2, expand=True)
    alone = (
        "Only this machine can reach that address. For phones, run the host with --lan, on their network."
        if invitation.is_local
        else ""
    )
    # This comes first, since a small phone shows only the start of a long question.
    reveals = " and reveal all aims and unjudged orders" if guest.game.war else ""
    closing = do(
        app.notices.warn,
        f"Close the table{reveals}? Nobody can play on at it, and anyone with its code can keep a copy.",
        "Yes, close",
        do(_close, app, guest),
    )
    ways = ways_to_send(app, invitation.link, "the link to the players")
    can_move = not guest.game.war or guest.seat == WATCHING
    return Screen(
        [
            card(ft.Row([qr, how], spacing=12), note(alone, SIGNAL))
            if invitation.qr
            else card(code),
            grid((way._replace(label=f"{way.label} the link") for way in ways), 2),
            *address_picker(guest),
            *seat_list(app, guest),
            *empty_seats(app, guest),
            note(whom_to_ask(guest)),
            *([caption("Change your seat"), grid(seat_keys(app, guest), 3)] if can_move else []),
            grid(
                [
                    Button("Download a copy", do(_keep, app, guest, "download")),
                    Button(
                        "Close the table", closing if keeps and not live.seating.closed else None
                    ),
                ],
                2,
            ),
        ],
        [
            *keys_for_chosen_seat(app, guest),
            row(
                Button("Keep a copy", do(_keep, app, guest, "keep_copy")),
                Button("To the game", do(app.nav.leave_for, home_of(guest.game)), look="primary"),
            ),
        ],
        title="Live table",
    )


async def _close(app: App, guest: Guest) -> None:
    await guest.live.close(guest.phone)
    app.notices.say("")


async def _keep(app: App, guest: Guest, way: Order) -> None:
    copy = await guest.copy()
    if way == "download":
        await download(app, file_name(guest.game.name, "json"), "application/json", copy)
    elif not await app.device.carry_out(
        way, {"backup": copy, "code": "" if guest.live.seating.closed else guest.live.code}
    ):
        app.notices.warn("This browser would not store it. Download a copy instead.")
