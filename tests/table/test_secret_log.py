"""What a seat at a live table is told of a secret by its log, its notices and its refusals."""

import asyncio
from dataclasses import replace

import pytest

from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.war.debrief import BeginDebrief
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.setup import SetNation
from companion.games.war.situation.tracks import SetTrack
from companion.rules import NonsenseError
from companion.rules.methods import Finding
from tests.games.playing import NOW
from tests.table.seated import guest, seated, send


async def latest(phone):
    return (await phone.log(0, 1))[0].text


def test_each_seat_reads_its_own_line_of_the_log_and_of_an_undo():
    async def play():
        umpire, ours, theirs, watcher = await seated("war")
        umpire.unfolded = True
        umpire.unfolded = True
        talks = Propose(
            NOW,
            ours.seat,
            "Talks",
            None,
            Finding(method="leverage", given=(1,), allows=True),
            known_to=(),
        )
        await send(umpire, talks, allow=True)
        await send(umpire, SetTrack("Bomb", 0, 5, 0, known_to=(ours.seat,)))
        public = f"A secret proposal was made, by {ours.game.war.nation(ours.seat).name}."
        assert await latest(theirs) == await latest(watcher) == public
        assert await ours.log(0, 2) == await umpire.log(0, 2)
        assert guest(ours.live, ours.seat).game is ours.game
        undone = await umpire.undo()
        assert await theirs.line_of(undone) == "A secret step."
        assert "Bomb" in await ours.line_of(undone)
        await send(umpire, BeginDebrief(), allow=True)
        assert await watcher.log(0, 9) == await umpire.log(0, 9)

    asyncio.run(play())


def test_a_line_that_a_release_stored_gives_no_aims_away():
    async def play():
        umpire, ours, theirs, _ = await seated("war")
        umpire.unfolded = True
        nation = ours.game.war.nation(ours.seat)
        await send(umpire, SetNation(nation.name, nation.side, aims="The coast", id=nation.id))
        entry = umpire.table.journal.last
        for stored in (entry, replace(entry, lines={})):
            assert "The coast" in stored.line_for(ours.seat)
            assert "The coast" not in stored.line_for(theirs.seat)

    asyncio.run(play())


def test_naming_a_secret_is_refused_just_as_naming_nothing_is():
    async def play():
        umpire, ours, theirs, _ = await seated("war")
        umpire.unfolded = True
        await send(umpire, SetTrack("Bomb", 0, 5, 0, known_to=(ours.seat,)))
        secret = ours.game.war.situation.tracks[0].id

        def order(phone, track):
            ends = (Consequence("track", track, by=1),)
            return QueueOrders(NOW, (WrittenOrder(phone.seat, "other", consequences=ends),))

        refusals = set()
        for track in (secret, "nothing"):
            with pytest.raises(NonsenseError) as refused:
                await send(theirs, order(theirs, track))
            refusals.add(str(refused.value))
        assert len(refusals) == 1
        assert (await send(ours, order(ours, secret))).events

    asyncio.run(play())
