"""Storage on desktops and in native builds: a folder per game, a file per table."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from companion.store.errors import RefusedError, StaleError
from companion.store.shelves.shelf import Texts

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl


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
        with _refusals(), self._locked():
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
                        self._path(key).unlink(missing_ok=True)
                    else:
                        drafts[key].replace(self._path(key))
            finally:
                for draft in drafts.values():
                    draft.unlink(missing_ok=True)
            for folder in {self.folder, *(draft.parent for draft in drafts.values())}:
                _sync_folder(folder)

    def _path(self, key: str) -> Path:
        return self.folder / f"{key}.json"

    def _read(self, key: str) -> str | None:
        try:
            # Junk bytes survive the trip, so that damaged data can be set aside as it is.
            return self._path(key).read_bytes().decode("utf-8", "surrogateescape")
        except FileNotFoundError:
            return None

    @contextmanager
    def _locked(self) -> Iterator[None]:
        """The system drops this lock when the file closes, so a killed process leaves none."""
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "lock").open("a") as lock:
            if sys.platform == "win32":
                msvcrt.locking(lock.fileno(), msvcrt.LK_LOCK, 1)
            else:
                fcntl.flock(lock, fcntl.LOCK_EX)
            yield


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
    except OSError as error:
        raise RefusedError(f"This device's storage refused: {error.strerror}.") from error
