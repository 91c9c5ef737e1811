"""A live table with phones at it, and no host or screen."""

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.flow import Hearing
from companion.games.core.opening import begin, open_game
from companion.rules.dice import ScriptedDice
from companion.scenarios.built_in import scenarios
from companion.store.exchange.backup import Backup, SavedGame
from companion.store.format.entries import Entry
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.live.guest import Guest
from companion.table.live.invitation import Invitation
from companion.table.live.live_table import LiveTable, phone_id
from companion.table.live.rights import WATCHING, seats_in
from tests.games.playing import aimed, in_words


def backup_of(kind):
    war = scenarios()["First Balkan War"]
    outcomes = (
        begin(open_game("Ours", "war", war))
        if kind == "war"
        else begin(open_game("Ours", "battles"), StartBattle())
    )
    entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]
    return Backup([SavedGame("0123456789ab", entries, outcomes[-1].game)])


def guest(live, secret):
    return Guest(live, phone_id(secret), Invitation(live.code, "http://localhost"))


async def seated(kind, shelf=None):
    """The umpire's phone, one for each of the first two seats, and a watcher's."""
    shelf = shelf or MemoryShelf()
    await LiveTable.lay(shelf, backup_of(kind), "umpire")
    live = await LiveTable.open("ACFGHJ", Library(shelf))
    seats = [*list(seats_in(live.table.game))[:2], WATCHING]
    for seat in seats:
        await live.sit(phone_id(seat), seat)
    return [guest(live, secret) for secret in ("umpire", *seats)]


async def send(phone, command, *faces, allow=False):
    with in_words():
        return await phone.send(aimed(command, phone.game), Hearing(ScriptedDice(faces), allow))
