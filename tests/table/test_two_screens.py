"""A table belongs to the game, and a route, a draft and a notice to one person."""

import asyncio

from companion.games.effects.amending import Amend
from companion.rules.changes import Range
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.home import Home
from tests.examples import example_battle
from tests.store.running import run
from tests.ui.screenless import Player, launched, running


def test_two_screens_share_one_table():
    async def guest_of(table):
        home = Home(Library(MemoryShelf()))
        home.sit_at(table)
        return Player(*await launched(None, "/range", home))

    async def story():
        umpire = Player(*await running(example_battle, "/battle"))
        guest = await asyncio.create_task(guest_of(umpire.app.table))  # in a context of its own
        await guest.type("Distance", "20")
        assert "Rifles, 18 inches" in await guest.labels()

        await umpire.send(Amend(Range("Rifles", 30)))
        assert "Rifles, 30 inches, in range" in await guest.labels()
        assert await guest.value("Distance") == "20"

        await guest.tap("Undo")
        assert "Rifles 30" not in await umpire.words()
        assert (umpire.app.nav.route, umpire.app.notices.current) == ("/battle", None)
        assert guest.app.notices.current.text.startswith("Undone")

    run(story())
