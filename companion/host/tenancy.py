"""One running host to a folder of tables, and a note there of where phones find it."""

import json
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from filelock import FileLock, Timeout

from companion.host.lan import addresses_now


class InUseError(Exception):
    pass


class Whereabouts(NamedTuple):
    scheme: str
    port: int
    lan: bool = False
    address: str = ""  # behind a proxy

    def addresses(self) -> list[str]:
        """As they are now, the likeliest first."""
        if self.address:
            return [self.address.rstrip("/")]
        on_lan = addresses_now(self.scheme, self.port) if self.lan else []
        return on_lan or [f"{self.scheme}://localhost:{self.port}"]


@contextmanager
def tenancy(tables: Path, whereabouts: Whereabouts) -> Iterator[None]:
    """The system drops the lock of a host that is killed, so the next one starts."""
    tables.mkdir(parents=True, exist_ok=True)
    try:
        held = _lock(tables).acquire(timeout=0.5)  # which outwaits another's `is_running`
    except Timeout:
        raise InUseError from None
    with held:
        with suppress(OSError):  # on a full disk, tables can still be read
            (tables / "host.json").write_text(json.dumps(whereabouts._asdict()), "utf-8")
        yield


def is_running(tables: Path) -> bool:
    try:
        with _lock(tables).acquire(blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def last_whereabouts(tables: Path) -> Whereabouts | None:
    with suppress(OSError, ValueError, TypeError):
        return Whereabouts(**json.loads((tables / "host.json").read_text("utf-8")))
    return None


def _lock(tables: Path) -> FileLock:
    return FileLock(tables / "host.lock")
