"""Storage that fails for a while, as on a phone coming back from the background."""

from dataclasses import replace

import pytest

from companion.store.errors import RefusedError
from companion.store.shelf import MemoryShelf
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
        library = await game_of(shelf, 1)
        shelf.works = False
        await library.refresh()
        assert (library.game.name, library.not_saving, library.warnings) == ("Game", "", [])
        with pytest.raises(RefusedError):
            await roll(library)
        shelf.works = True
        await roll(library)
        assert (await opened(shelf)).game == library.game

    run(check())


def test_a_start_without_storage_returns_to_the_game_and_the_settings_once_it_can():
    async def check():
        shelf = FickleShelf()
        await (await game_of(shelf, 2)).set(lambda settings: replace(settings, unit="cm"))
        shelf.works = False
        library = await opened(shelf)
        await roll(library)
        await library.refresh()
        assert library.not_saving
        assert library.game.shown == 1
        shelf.works = True
        await library.refresh()
        assert (library.game.name, library.settings.unit, library.not_saving) == ("Game", "cm", "")
        assert "Saving works again" in library.warnings[-1]

    run(check())
