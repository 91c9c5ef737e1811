"""One device's games and settings, and the table at which its current game is played."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from companion.games.core.flow import Outcome
from companion.store.errors import DamagedError, NewerError, RefusedError, StoreError
from companion.store.library import Library
from companion.store.settings import QUICK, read_settings
from companion.store.shelves.shelf import MemoryShelf
from companion.table.person import Person
from companion.table.table import Table


class Home(Person):
    def __init__(self, library: Library) -> None:
        super().__init__(library)
        self.on_switch: Callable[[], None] = lambda: None

    async def start(self) -> None:
        """Open the game last played. Whatever is wrong, there is a Quick play to roll in."""
        with suppress(RefusedError):
            self.settings = await read_settings(self.library.shelf)
        await self._open_or_quick_play(self.settings.game)

    async def table_for(self, game_id: str) -> Table:
        """Any game's, without making it the current one."""
        if game_id == self.table.id:
            return self.table
        return Table(self.library, await self.library.open(game_id))

    async def switch(self, game_id: str) -> None:
        self.sit_at(Table(self.library, await self.library.open(game_id)))
        with suppress(StoreError):  # the game is open; only the bookmark is lost
            await self.set(lambda settings: replace(settings, game=game_id))
            self.on_switch()

    async def adopt(self, outcomes: Sequence[Outcome]) -> bool:
        """A new game is opened, unless the player has opened another while it was stored."""
        left, game_id = self.table.id, await self.library.add(outcomes)
        if self.table.id == left:
            await self.switch(game_id)
        return self.table.id == game_id

    async def delete(self, game_id: str) -> None:
        await self.library.delete(game_id)
        if game_id == self.table.id:
            await self.switch(QUICK)

    async def refresh(self) -> None:
        """Catch up with what another tab has written, or with storage that works again."""
        if self.not_saving:
            return await self._resume_saving()
        try:
            if self.table.unsaved:
                return None
            if not await self.library.is_deleted(self.table.id):
                return await self.table.catch_up()
        except RefusedError:
            return None  # the game is not at fault, and its next write checks that it is current
        except StoreError as error:
            self.library.warnings.append(f"A game could not be opened. {error}")
        return await self._open_or_quick_play(QUICK)

    async def follow(self) -> None:
        """As `refresh`, and on to whichever game another tab has opened since."""
        with suppress(StoreError):
            current = (await read_settings(self.library.shelf)).game
            if current != self.table.id and await self._open_unless_deleted(current):
                self.settings = replace(self.settings, game=current)
                return
        await self.refresh()

    async def _resume_saving(self) -> None:
        """If storage still fails, the game in memory goes on as it is."""
        with suppress(StoreError):
            settings, played = await read_settings(self.library.shelf), self.table.can_undo
            for candidate in dict.fromkeys([settings.game, QUICK]):
                with suppress(DamagedError, NewerError):
                    if await self._open_unless_deleted(candidate):
                        self.settings = settings
                        if played:
                            gone = "Saving works again. What was played without it is gone."
                            self.library.warnings.append(gone)
                        return

    async def _open_unless_deleted(self, game_id: str) -> bool:
        if await self.library.is_deleted(game_id):
            return False
        self.sit_at(Table(self.library, await self.library.open(game_id)))
        return True

    async def _open_or_quick_play(self, game_id: str) -> None:
        fault = ""
        for candidate in dict.fromkeys([game_id, QUICK]):
            try:
                if await self._open_unless_deleted(candidate):
                    return
            except StoreError as error:
                fault = str(error)
                self.library.warnings.append(f"A game could not be opened. {fault}")
        in_memory = Library(MemoryShelf())
        self.sit_at(Table(in_memory, await in_memory.open(QUICK)))
        self.not_saving = fault
