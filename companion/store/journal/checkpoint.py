"""A saved state, so that opening a game replays only its last entries. Only ever a cache.

It is pickled, since a state shares most of its parts with the earlier ones that its story holds.
No checkpoint comes from outside: a backup holds only entries.
"""

import base64
import io
import pickle
import zlib
from contextlib import suppress
from typing import Any

from companion.games.state.game import Game
from companion.store.errors import StoreError
from companion.store.shelves.database import Database
from companion.store.shelves.shelf import Shelf


class _StateReader(pickle.Unpickler):
    def find_class(self, module: str, name: str) -> Any:
        if not module.startswith(("companion.games.", "companion.rules.")) or "." in name:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a game.")
        found = super().find_class(module, name)
        if not isinstance(found, type) or found.__module__ != module:
            raise pickle.UnpicklingError(f"{module}.{name} is no part of a game.")
        return found


class Checkpoint:
    """`stamp` names the running code: a state that other code worked out is not trusted."""

    def __init__(self, shelf: Shelf, game_id: str, stamp: str) -> None:
        self._shelf, self._game_id, self._stamp = shelf, game_id, stamp

    async def read(self) -> dict[str, Any]:
        with suppress(StoreError):
            return await Database(self._shelf, self._game_id).record("checkpoint")
        return {}

    def state(self, saved: dict[str, Any], entry_id: str) -> Game | None:
        """The game after this entry, if this very code saved it and it loads."""
        state = saved.get("state")
        if saved.get("entry") != entry_id or not isinstance(state, str):
            return None
        if saved.get("seal") != self._seal(state):
            return None
        with suppress(Exception):  # unpickling can raise anything, and the journal has it all
            game = _StateReader(io.BytesIO(zlib.decompress(base64.b64decode(state)))).load()
            return game if isinstance(game, Game) else None
        return None

    async def save(self, entry_id: str, game: Game) -> None:
        state = base64.b64encode(zlib.compress(pickle.dumps(game), 1)).decode()
        row = {"entry": entry_id, "seal": self._seal(state), "state": state}
        await Database(self._shelf, self._game_id).store_record("checkpoint", row)

    def _seal(self, state: str) -> str:
        return f"{self._stamp} {zlib.crc32(state.encode('ascii', 'replace'))}"
