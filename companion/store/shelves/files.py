"""Storage on desktops and in native builds: a folder per game, a file per table."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from filelock import FileLock, Timeout

from companion.store.errors import RefusedError, StaleError
from companion.store.shelves.shelf import Texts

LOCK_PATIENCE = 10.0  # seconds
# Windows refuses a file while a virus scanner or the indexer has it open. Elsewhere no means no.
SCANNER_PATIENCE = 3.0 if sys.platform == "win32" else 0.0
_RETRY = 0.002

T = TypeVar("T")


class FileShelf:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    async def keys(self, prefix: str = "") -> list[str]:
        game = prefix.partition("/")[0] if "/" in prefix else "*"
        with _refusals():
            keys = (f"{p.parent.name}/{p.stem}" for p in self.folder.glob(f"{game}/*.json"))
            return sorted(key for key in keys if key.startswith(prefix))

    async def read(self, key: str) -> str | None:
        with _refusals():
            return self._read(key)

    async def write(self, texts: Texts, expect: Texts) -> None:
        self.write_now(texts, expect)

    def write_now(self, texts: Texts, expect: Texts) -> None:
        with self.locked():
            if any(self._read(key) != text for key, text in expect.items()):
                raise StaleError
            drafts = {key: self._path(key).with_suffix(".draft") for key in texts}
            try:
                # Every draft first, so that a full disk changes nothing.
                for key, text in texts.items():
                    if text is not None:
                        _write_durably(drafts[key], text)
                for key, text in texts.items():
                    if text is None:
                        _patiently(self._path(key).unlink, True)
                    else:
                        _patiently(drafts[key].replace, self._path(key))
            finally:
                for draft in drafts.values():
                    with suppress(OSError):  # one that is left is written over next time
                        draft.unlink()
            for folder in {self.folder, *(draft.parent for draft in drafts.values())}:
                _sync_folder(folder)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _read(self, key: str) -> str | None:
        try:
            # Junk bytes survive the trip, so that damaged data can be set aside as it is.
            return _patiently(self._path(key).read_bytes).decode("utf-8", "surrogateescape")
        except FileNotFoundError:
            return None

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Nobody else writes meanwhile. The system drops a killed process's lock."""
        with _refusals():
            self.folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self.folder / "lock", LOCK_PATIENCE, poll_interval=_RETRY):
                yield


def _patiently(act: Callable[..., T], *details: object) -> T:
    deadline, pause = time.monotonic() + SCANNER_PATIENCE, _RETRY
    while time.monotonic() < deadline:
        with suppress(PermissionError):
            return act(*details)
        time.sleep(pause)
        pause = min(2 * pause, 0.1)
    return act(*details)


def _write_durably(path: Path, text: str) -> None:
    path.parent.mkdir(exist_ok=True)
    with path.open("wb") as file:
        file.write(text.encode("utf-8", "surrogateescape"))
        file.flush()
        os.fsync(file.fileno())


def _sync_folder(folder: Path) -> None:
    if sys.platform != "win32" and folder.exists():
        handle = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(handle)
        finally:
            os.close(handle)


@contextmanager
def _refusals() -> Iterator[None]:
    try:
        yield
    except Timeout as error:
        raise RefusedError("Another program is keeping the game's files locked.") from error
    except OSError as error:
        raise RefusedError(f"This device's storage refused: {error.strerror}.") from error
