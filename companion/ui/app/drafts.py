"""Every unsent form of one player. Each belongs to one attempt, and ends with it."""

from contextlib import suppress
from functools import partial
from typing import Any

from companion.store.drafts import read_drafts, store_drafts
from companion.store.errors import StoreError
from companion.store.shelves.shelf import Shelf
from companion.ui.kit.form import Form


class Drafts:
    def __init__(self, shelf: Shelf, *, shared: bool = False) -> None:
        self.edits = 0  # counts changes, so that an offer can tell that its form has moved on
        self._shelf, self._shared = shelf, shared
        self._forms: dict[str, Form] = {}
        self._stored: dict[str, Any] = {}
        self._changed: set[str] = set()
        self._storing = False

    async def load(self) -> None:
        self._stored = await read_drafts(self._shelf)
        for key, draft in self._stored.items():
            self._form(key).resume(draft)

    def form(self, game_id: str, name: str, attempt: str | None = None) -> Form:
        """Asked for a different attempt than before, it is empty again."""
        form = self._form(f"{game_id} {name}")
        if attempt is not None and attempt != form.attempt:
            form.clear()
            form.attempt = attempt
        return form

    def take_back_lent(self) -> None:
        for form in self._forms.values():
            if form.lent:
                form.clear()
                form.lent = False

    @property
    def need_storing(self) -> bool:
        return bool(self._changed) and not self._storing

    async def store(self) -> None:
        """One write at a time, so that fast typing makes few. A full device only loses the copy."""
        if self._storing:
            return
        self._storing = True
        try:
            while self._changed:
                drafts = {key: self._forms[key].draft() for key in self._changed}
                self._changed.clear()
                if drafts := {k: v for k, v in drafts.items() if v != self._stored.get(k)}:
                    with suppress(StoreError):
                        await store_drafts(self._shelf, drafts)
                        self._stored |= drafts
        finally:
            self._storing = False

    def _form(self, key: str) -> Form:
        if key not in self._forms:
            self._forms[key] = Form(partial(self._note_change, key), self._shared)
        return self._forms[key]

    def _note_change(self, key: str) -> None:
        self.edits += 1
        self._changed.add(key)
