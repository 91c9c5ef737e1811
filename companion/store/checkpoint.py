"""A saved state, so that opening a game replays only its last entries. Only ever a cache."""

import json
import zlib
from contextlib import suppress
from typing import Any

from companion.games.state import Game
from companion.store.codec import decode, encode
from companion.store.database import Database
from companion.store.errors import DamagedError, NewerError
from companion.store.shelf import Shelf


class Checkpoint:
    """`stamp` names the running code: a state that other code worked out is not trusted."""

    def __init__(self, shelf: Shelf, game_id: str, stamp: str) -> None:
        self._shelf, self._game_id, self._stamp = shelf, game_id, stamp

    async def read(self) -> dict[str, Any]:
        with suppress(NewerError):
            return await Database(self._shelf, self._game_id).record("checkpoint")
        return {}

    def state(self, saved: dict[str, Any], entry_id: str) -> Game | None:
        """The game after this entry, if that is what was saved and it is intact."""
        state = saved.get("state")
        if saved.get("entry") != entry_id or not isinstance(state, str):
            return None
        with suppress(DamagedError):
            return (
                decode(json.loads(state), Game) if saved.get("seal") == self._seal(state) else None
            )
        return None

    async def save(self, entry_id: str, game: Game) -> None:
        state = json.dumps(encode(game), separators=(",", ":"))
        db = Database(self._shelf, self._game_id)
        await db.set_record(
            "checkpoint", {"entry": entry_id, "seal": self._seal(state), "state": state}
        )
        await db.storage.commit()

    def _seal(self, state: str) -> str:
        return f"{self._stamp} {zlib.crc32(state.encode('ascii', 'replace'))}"
