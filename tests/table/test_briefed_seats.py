"""A seat's briefing and notes, on its screen."""

import asyncio

from companion.games.war.setup import SetNation
from tests.store.running import run
from tests.table.seated import guest, seated, send
from tests.ui.screenless import Player, launched


async def screen(phone, route="/campaign"):
    return Player(*await asyncio.create_task(launched(None, route, phone)))


def test_a_seat_opens_on_its_briefing_unless_it_has_only_aims():
    async def story():
        umpire, *_ = await seated("war")
        await send(umpire, SetNation("Serbia", "League", id="Serbia", briefing="Hush"))
        serbia, greece = [await screen(guest(umpire.live, name)) for name in "ab"]
        await serbia.tap("Play Serbia")
        assert "Hush" in await serbia.words()
        await serbia.tap("To the game")
        assert "Hush" not in await serbia.words()
        await serbia.tap("Briefing")
        assert "Hush" in await serbia.words()

        await greece.tap("Play Greece")
        assert greece.app.nav.route == "/campaign"
        await greece.tap("Briefing")
        assert umpire.game.war.nation("Greece").aims in await greece.words()
        await greece.go("/campaign/briefing/Serbia")
        assert "for their own seat" in await greece.words()

    run(story())


def test_a_note_is_announced_until_it_is_read_and_disturbs_no_typing():
    async def story():
        phones = await seated("war")
        umpire, first, second = [await screen(phone) for phone in phones[:3]]
        name = phones[1].seat
        await first.tap("Briefing", "Notes")
        await first.type("A note to the umpire", "May we")
        await umpire.tap("Armies", "Briefings", name, "Notes")
        await umpire.type(f"A note to {name}", "A spy is caught")
        await umpire.tap("Send the note", "Campaign")
        assert "A spy is caught" in await first.words()
        assert await first.value("A note to the umpire") == "May we"

        await first.tap("Send the note")
        assert await first.value("A note to the umpire") == ""
        assert f"A note from {name}: see Campaign" in await umpire.words()
        assert "note" not in await second.words()
        await umpire.go("/campaign")
        await umpire.tap("Open the notes")
        assert "May we" in await umpire.words()
        await umpire.go("/campaign")
        reloaded = await screen(guest(phones[0].live, "umpire"))
        assert "A note from" not in await umpire.words() + await reloaded.words()

    run(story())
