"""Picking a seat."""

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.reports.briefings import has_more_than_aims
from companion.table.live.guest import Guest
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seat_name, seats_in
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Screen, text
from companion.words.inks import ink, player_inks
from companion.words.refusals import explained


def home_of(game: Game) -> str:
    return (
        routes.BATTLE()
        if game.battle or game.kind == "battles"
        else routes.WAR()
        if game.war
        else routes.DICE()
    )


def first_screen(guest: Guest) -> str:
    """A seat opens on its briefing, unless that is only its aims or play is elsewhere."""
    game, seat = guest.game, guest.seat or ""
    in_play = game.war and not (game.battle or game.war.over) and seat in seats_in(game)
    return routes.BRIEFING(seat) if in_play and has_more_than_aims(game, seat) else home_of(game)


def seat_keys(app: App, guest: Guest) -> list[Button]:
    async def sit(seat: str, then: str = "") -> None:
        await guest.live.sit(guest.phone, seat)
        app.nav.leave_for(then or first_screen(guest))

    the_apps = guest.game.war.app_plays if guest.game.war else ()
    keys = [
        Button(
            f"Play {name}",
            None if seat in guest.live.taken else do(sit, seat),
            "taken" if seat in guest.live.taken else "from the app" if seat in the_apps else "",
            ink=seat_ink(app, seat),
        )
        for seat, name in seats_in(guest.game).items()
    ]
    if guest.live.may_know_all(guest.phone) and UMPIRE_SEAT not in guest.live.taken:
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


def whom_to_ask(guest: Guest) -> str:
    """For one who has no seat, when none is free."""
    live = guest.live
    if live.is_seated(guest.phone) or not seats_in(guest.game).keys() <= live.taken:
        return ""
    keeper = seat_name(guest.game, live.seat_of(live.seating.keeper) or WATCHING)
    who = keeper if live.seat_of(live.seating.keeper) != WATCHING else "whoever opened the table"
    return (
        f"No seat is free. Ask {who} to free one, or ask a player to add your phone to theirs."
        " Both are under Menu, Live table."
    )


def pick_a_seat(app: App, guest: Guest) -> Screen:
    live = guest.live
    about = (
        "Your player is not in the new battle, so this phone has lost its seat."
        if live.has_lost_seat(guest.phone)
        else f"Table {live.code}. This phone keeps its seat until it is freed."
    )
    return Screen(
        [empty_tray("Pick a seat", about, False), text(whom_to_ask(guest))],
        [grid(seat_keys(app, guest), 2)],
    )


def by_link(app: App, token: str) -> Screen:
    """Only a tap spends the link, so a preview or a reload does not."""
    if (guest := app.guest) is None:
        why = "A link to a seat opens at its live table. Scan the table's code, or ask for a new link."
        return Screen([empty_tray("Not at a live table", why, False)], title="A seat")
    live, carry_on = guest.live, do(app.nav.leave_for, home_of(guest.game))

    async def offered() -> str:
        return await live.links.seat_for(token) or ""

    async def accept() -> None:
        await live.accept(guest.phone, token)
        app.nav.leave_for(first_screen(guest))

    seat = app.loads.get("link", offered, key=(token, live.seating))
    if seat is None:
        return Screen([text("Reading the link…")])
    if seat == guest.seat or seat not in live.seats:
        why = (
            "This phone has that seat already. Open the link on the other phone."
            if seat == guest.seat
            else explained(ImpossibleError(Why.LINK_SPENT))
        )
        keys = row(Button("To the game", carry_on, look="primary"))
        return Screen([empty_tray(f"Table {live.code}", why, False)], [keys])
    about = f"Table {live.code}. The link works once."
    if guest.seat in live.seats:
        about += f" This phone will stop playing {seat_name(guest.game, guest.seat or '')}."
    return Screen(
        [empty_tray(f"Join as {seat_name(guest.game, seat)}", about, False)],
        [row(Button("Not now", carry_on), Button("Take the seat", do(accept), look="primary"))],
    )
