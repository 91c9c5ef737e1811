"""Picking a seat."""

from companion.games.state.game import Game
from companion.table.live.guest import Guest
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seats_in
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Screen
from companion.words.inks import ink, player_inks


def home_of(game: Game) -> str:
    return (
        routes.BATTLE()
        if game.battle or game.kind == "battles"
        else routes.WAR()
        if game.war
        else routes.DICE()
    )


def seat_keys(app: App, guest: Guest) -> list[Button]:
    async def sit(seat: str, then: str = "") -> None:
        await guest.live.sit(guest.phone, seat)
        app.nav.leave_for(then or home_of(guest.game))

    keys = [
        Button(
            f"Play {name}",
            None if seat in guest.live.taken else do(sit, seat),
            "taken" if seat in guest.live.taken else "",
            ink=seat_ink(app, seat),
        )
        for seat, name in seats_in(guest.game).items()
    ]
    if guest.phone == guest.live.seating.keeper and UMPIRE_SEAT not in guest.live.taken:
        keys.append(Button("Be the umpire", do(sit, UMPIRE_SEAT)))
    return [
        *keys,
        Button("Watch", do(sit, WATCHING)),
        Button("Big screen", do(sit, WATCHING, routes.BIG_SCREEN())),
    ]


def seat_ink(app: App, seat: str) -> str:
    game = app.game
    inks = {nation.id: nation.ink for nation in game.war.nations} if game.war else {}
    inks |= player_inks(game, game.battles[-1]) if game.battles else {}
    return ink(inks[seat], dark=app.view.dark) if seat in inks else ""


def pick_a_seat(app: App, guest: Guest) -> Screen:
    about = f"Table {guest.live.code}. This phone keeps its seat until the umpire frees it."
    return Screen([empty_tray("Pick a seat", about, False)], [grid(seat_keys(app, guest), 2)])
