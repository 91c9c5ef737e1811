"""Storage that fails for a while, as on a phone coming back from the background."""

from dataclasses import replace

import pytest

from companion.store.errors import RefusedError
from companion.store.shelves.shelf import MemoryShelf
from tests.store.contract import game_of, opened, roll
from tests.store.running import run


class FickleShelf(MemoryShelf):
    works = True

    def _check(self):
        if not self.works:
            raise RefusedError("The browser refused storage.")

    async def keys(self, prefix=""):
        self._check()
        return await super().keys(prefix)

    async def read(self, key):
        self._check()
        return await super().read(key)

    async def write(self, texts, expect):
        self._check()
        await super().write(texts, expect)


def test_a_game_stays_open_while_storage_is_away():
    async def check():
        shelf = FickleShelf()
        home = await game_of(shelf, 1)
        shelf.works = False
        await home.refresh()
        assert (home.game.name, home.not_saving, home.library.warnings) == ("Game", "", [])
        with pytest.raises(RefusedError):
            await roll(home)
        shelf.works = True
        await roll(home)
        assert (await opened(shelf)).game == home.game

    run(check())


def test_a_start_without_storage_returns_to_the_game_and_the_settings_once_it_can():
    async def check():
        shelf = FickleShelf()
        await (await game_of(shelf, 2)).set(lambda settings: replace(settings, unit="cm"))
        shelf.works = False
        home = await opened(shelf)
        await roll(home)
        await home.refresh()
        assert home.not_saving
        assert home.game.shown == 1
        shelf.works = True
        await home.refresh()
        assert (home.game.name, home.settings.unit, home.not_saving) == ("Game", "cm", "")
        assert "Saving works again" in home.library.warnings[-1]

    run(check())
