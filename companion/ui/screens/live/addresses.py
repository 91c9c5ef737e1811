"""The umpire's choice of the address that a table's links and QR codes name."""

from urllib.parse import urlsplit

from companion.table.live.guest import Guest
from companion.ui.kit.actions import do
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.widgets import Part, caption


def address_picker(guest: Guest) -> list[Part]:
    invitation = guest.invitation
    if not guest.role.runs_the_table or len(invitation.addresses) < 2:
        return []

    def pick(address: str) -> None:
        invitation.picks[invitation.code] = address
        guest.live.table.tell_watchers()

    choices = (
        chip(urlsplit(each).hostname or each, each == invitation.address, do(pick, each))
        for each in invitation.addresses
    )
    return [caption("If phones cannot join, try another address"), chips(*choices)]
