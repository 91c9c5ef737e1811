"""A short-handed table's keys: empty seats for the app, playing with no umpire, and being done."""

from companion.games.state.war import War
from companion.games.war.short_handed import HandToApp, playable
from companion.table.live.guest import Guest
from companion.table.live.rights import UMPIRE_SEAT, still_ordering
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.widgets import Part, caption, note
from companion.ui.screens.live.joining import first_screen, seat_ink


def empty_seats(app: App, guest: Guest) -> list[Part]:
    war, taken = guest.game.war, guest.live.taken
    if not (war and guest.may(HandToApp(()))):
        return []
    handed = [
        chip(
            n.name,
            n.id in war.app_plays,
            do(app.sender.send, HandToApp((n.id,), n.id not in war.app_plays)),
            f"The app plays {n.name}",
        )
        for n in playable(war)
        if n.id not in taken or n.id in war.app_plays
    ]
    parts: list[Part] = [caption("The app plays"), chips(*handed)] if handed else []
    free = [n for n in war.at_war if n.id not in taken]
    if guest.seat != UMPIRE_SEAT or not free:
        return parts

    async def play(seat: str) -> None:
        await guest.live.give_up_umpiring(guest.phone, seat)
        app.notices.say("")
        app.nav.leave_for(first_screen(guest))

    sure = "Stop umpiring for good, and play {}? You will see no more of the others' secrets."
    keys = (
        Button(
            f"Play {n.name}",
            do(app.notices.warn, sure.format(n.name), "Yes, play", do(play, n.id)),
            ink=seat_ink(app, n.id),
        )
        for n in free
    )
    rest = ", and the app plays the empty seats" if playable(war) else ""
    return [*parts, caption("Play with no umpire"), note(f"The dice judge{rest}."), grid(keys, 3)]


def done_key(app: App, war: War) -> Button | None:
    """With no umpire it stands in for End move, until the other seats are done."""
    if (guest := app.guest) is None:
        return None
    live = guest.live
    if not still_ordering(war, live.taken, {*live.done, guest.seat or ""}):
        return None
    if guest.seat in live.done:
        return Button("Not done", do(guest.say_done, war.move, False))
    return Button("I'm done", do(guest.say_done, war.move, True), "this move")
