"""The debrief on every phone of a live table."""

import asyncio

import pytest

from companion.games.war.debrief import BeginDebrief, JudgeAim, TurnDebrief, aims_of
from companion.rules import NonsenseError
from tests.store.running import run
from tests.table.seated import seated, send
from tests.ui.screenless import Player, launched


async def screen(phone):
    async def opened():
        return Player(*await launched(None, "/campaign", phone))

    return await asyncio.create_task(opened())  # in a context of its own


def test_every_phone_follows_the_umpire_and_speaks_only_for_itself():
    async def story():
        phones = await seated("war")
        first, second = (phones[0].game.war.nation(phone.seat) for phone in phones[1:3])
        for command in (BeginDebrief(), TurnDebrief(0), JudgeAim(second.id, second.aims, "met")):
            with pytest.raises(NonsenseError, match=r"umpire|Turkey"):
                await send(phones[1], command)
        umpire, own, other, watcher = [await screen(phone) for phone in phones]
        await umpire.tap("Story", "Debrief")
        assert phones[0].game.war.debrief is None
        await umpire.tap("Reveal all")
        for each in (own, other, watcher):
            words = await each.words()
            assert first.aims in words
            assert second.aims in words
            assert "Later" not in words

        await umpire.tap("Aims")
        await own.tap(*aims_of(first))
        await own.type("Why", "We took Scutari")
        await umpire.tap(*aims_of(second), "Not met", "Earlier")
        assert "Debrief: Move 1" in await watcher.words()
        assert await own.value("Why") == "We took Scutari"
        await own.tap("Met")
        await umpire.tap("Later")
        assert "Met. We took Scutari." in await watcher.words()
        assert "Not met." in await other.words()

    run(story())


def test_a_team_mates_verdict_is_not_written_over_unseen():
    async def story():
        umpire, seat, *_ = await seated("war")
        await send(umpire, BeginDebrief())
        nation, own = seat.game.war.nation(seat.seat), await screen(seat)
        await own.go(f"/campaign/aim/{nation.id}/1")
        await own.type("Why", "Mine")
        await send(seat, JudgeAim(nation.id, nation.aims, "met", "Theirs"))
        assert await own.value("Why") == "Mine"
        assert "changed to “Theirs”" in await own.words()

    run(story())
