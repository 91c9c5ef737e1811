"""Who sits where, and what can be done with a seat: add a phone, free it, or make it the umpire."""

from typing import NamedTuple

import flet as ft

from companion.table.live.guest import Guest
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seat_name
from companion.table.live.seat_links import LINK_MINUTES, link_to
from companion.ui.app.app import App
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, grid, link, row
from companion.ui.kit.choices import chips
from companion.ui.kit.lists import rows
from companion.ui.kit.widgets import Part, Screen, caption, heading, note, text
from companion.ui.parts.exports import ways_to_send
from companion.ui.screens.live.joining import seat_ink
from companion.words.grammar import counted


class Offer(NamedTuple):
    """Not a plain value, so no draft puts the token on disk."""

    seat: str
    token: str


def qr_code(picture: str, size: int) -> ft.Control:
    image = ft.Image(picture, exclude_from_semantics=True)
    return ft.Container(image, width=size, height=size, bgcolor="white")


def seat_list(app: App, guest: Guest) -> list[Part]:
    live, form, chosen = guest.live, app.form(), _chosen(app, guest)
    lines = [
        Button(
            name,
            do(form.set, "seat", seat)
            if seat != chosen and seat in _managed(guest)
            else do(form.clear),
            _presence(guest, seat),
            "row on" if seat == chosen else "row",
            ink=seat_ink(app, seat),
        )
        for seat, name in live.seats.items()
    ]
    watchers = [p for p in live.connected if live.seat_of(p) == WATCHING and p != guest.phone]
    links = []
    if guest.seat in live.seats and not chosen:
        links.append(link("Add a phone to your seat", do(_offer, app, guest, guest.seat)))
    if live.may_know_all(guest.phone) and len(watchers) == 1:
        who = "the one watcher, which may be the big screen,"
        links.append(link("Make the watcher umpire", _handing_over(app, guest, watchers[0], who)))
    return [
        caption("Seats"),
        rows(*lines),
        note(f"{len(watchers)} watching." if watchers else ""),
        chips(*links) if links else None,
    ]


def keys_for_chosen_seat(app: App, guest: Guest) -> list[Part]:
    """They go at the foot of the screen, which shows however long the list is."""
    if not (seat := _chosen(app, guest)):
        return []
    live, name = guest.live, seat_name(guest.game, seat)
    others = [phone for phone in live.phones_at(seat) if phone != guest.phone]
    knows = live.may_know_all(guest.phone)
    may_add = knows or seat == guest.seat
    keys = [Button("Add a phone", do(_offer, app, guest, seat) if may_add else None)]
    if others and live.keeps(guest.phone):
        label = "Drop the other phones" if seat == guest.seat else "Free the seat"
        keys.append(Button(label, do(_free, app, guest, seat)))
        if knows and seat not in (guest.seat, UMPIRE_SEAT):
            keys.append(Button("Make them umpire", _handing_over(app, guest, others[0], name)))
    return [grid(keys, len(keys))]


def offered_link(app: App, guest: Guest) -> Screen | None:
    form, live = app.form(), guest.live
    offer: Offer | None = form.get("offer", None)
    if offer is None:
        return None

    async def is_spent() -> bool:
        return await live.links.seat_for(offer.token) is None

    done = Button("Done", do(form.clear), look="primary")
    title = f"Add a phone for {seat_name(guest.game, offer.seat)}"
    if app.loads.get(f"spent {offer.token}", is_spent, key=live.seating):
        again = Button("Another link", do(_offer, app, guest, offer.seat))
        spent = text("That link has been used, or has lapsed.")
        return Screen([heading(title), spent], [row(again, done)], title="Live table")
    address = link_to(guest.invitation.link, offer.token)
    picture = guest.invitation.draw(address)
    ways = ways_to_send(app, address, "the link to that phone only")
    return Screen(
        [
            heading(title),
            text(
                f"It works once, within {LINK_MINUTES} minutes."
                " Whoever uses it plays this seat and sees its secrets."
            ),
            ft.Row([qr_code(picture, 220)], ft.MainAxisAlignment.CENTER) if picture else None,
            note(address),
            grid((way._replace(label=f"{way.label} the link") for way in ways), 2),
        ],
        [row(done)],
        title="Live table",
    )


def _managed(guest: Guest) -> list[str]:
    return [
        seat for seat in guest.live.seats if seat == guest.seat or guest.live.keeps(guest.phone)
    ]


def _chosen(app: App, guest: Guest) -> str:
    return app.form().pick("seat", _managed(guest), "")


def _presence(guest: Guest, seat: str) -> str:
    live = guest.live
    phones = live.phones_at(seat)
    if not phones and (war := guest.game.war):
        if seat in war.app_plays:
            return "Open: the app plays it"
        if seat == UMPIRE_SEAT:
            return "None: the dice judge"
    if not phones:
        return "Open: the umpire plays it" if UMPIRE_SEAT in live.taken else "Open"
    if guest.phone in phones:
        return f"This phone and {counted(len(phones) - 1, 'other')}" if phones[1:] else "This phone"
    here = sum(phone in live.connected for phone in phones)
    if phones[1:] and here:
        return f"Live on {here} of {len(phones)} phones"
    return "Live" if here else "Away"


async def _offer(app: App, guest: Guest, seat: str) -> None:
    app.form().set("offer", Offer(seat, await guest.live.invite(guest.phone, seat)))


async def _free(app: App, guest: Guest, seat: str) -> None:
    await guest.live.free(guest.phone, seat)
    app.form().clear()


def _handing_over(app: App, guest: Guest, phone: str, who: str) -> Action:
    async def hand_over() -> None:
        await guest.live.hand_over(guest.phone, phone)
        app.form().clear()
        app.notices.say("")

    swap = " and swap seats" if guest.seat == UMPIRE_SEAT else ""
    sure = (
        f"Make {who} the umpire{swap}? They will see every secret, and only they can hand it back."
    )
    return do(app.notices.warn, sure, "Yes, hand over", do(hand_over))
