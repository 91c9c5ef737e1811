"""Files that another writer has locked, or that Windows' virus scanner has open."""

import errno
import threading
from pathlib import Path

import pytest

from companion.store.errors import RefusedError, StaleError
from companion.store.shelves import files
from companion.store.shelves.files import FileShelf
from tests.store.running import run


@pytest.fixture
def shelf(tmp_path):
    shelf = FileShelf(tmp_path)
    shelf.write_now({"game/page": "old", "game/spare": "old"}, {})
    return shelf


def scanned(monkeypatch, method, refusals):
    """The method fails as on Windows, so many times. Gives the refusals that are left."""
    real, left = getattr(Path, method), [refusals]

    def busy(path, *args, **options):
        if left[0] > 0 and path.suffix in (".json", ".draft"):
            left[0] -= 1
            raise PermissionError(errno.EACCES, "Access is denied")
        return real(path, *args, **options)

    monkeypatch.setattr(Path, method, busy)
    return left


@pytest.mark.parametrize("method", ["replace", "unlink", "read_bytes"])
def test_a_write_outlasts_a_virus_scanner(shelf, monkeypatch, method):
    monkeypatch.setattr(files, "SCANNER_PATIENCE", 30)
    left = scanned(monkeypatch, method, 4)
    shelf.write_now({"game/page": "new", "game/spare": None}, {"game/page": "old"})
    assert (left, run(shelf.keys()), run(shelf.read("game/page"))) == ([0], ["game/page"], "new")


def test_a_scanner_that_never_lets_go_is_a_refusal_that_harms_nothing(shelf, monkeypatch):
    monkeypatch.setattr(files, "SCANNER_PATIENCE", 0.02)
    scanned(monkeypatch, "replace", 10**6)
    with pytest.raises(RefusedError, match="Access is denied"):
        shelf.write_now({"game/page": "new"}, {})
    assert (run(shelf.read("game/page")), list(shelf.folder.rglob("*.draft"))) == ("old", [])


def test_a_writer_that_meets_the_lock_asks_again_in_moments_and_not_seconds(shelf, monkeypatch):
    pauses, waiting, sleep = [], threading.Event(), files.time.sleep

    def pause(seconds):
        if threading.current_thread() is writer:
            pauses.append(seconds)
            waiting.set()
        sleep(seconds)

    writer = threading.Thread(target=shelf.write_now, args=({"game/page": "new"}, {}))
    monkeypatch.setattr(files.time, "sleep", pause)
    with FileShelf(shelf.folder).locked():
        writer.start()
        assert waiting.wait(20)
        assert run(shelf.read("game/page")) == "old"
    writer.join()
    assert (run(shelf.read("game/page")), max(pauses) <= 0.005) == ("new", True)


def test_a_lock_that_is_never_let_go_is_named(shelf, monkeypatch):
    monkeypatch.setattr(files, "LOCK_PATIENCE", 0.02)
    locked = threading.Event(), threading.Event()

    def hold():
        with shelf.locked():
            locked[0].set()
            locked[1].wait(20)

    (holder := threading.Thread(target=hold)).start()
    locked[0].wait(20)
    with pytest.raises(RefusedError, match="Another program"):
        shelf.write_now({"game/page": "new"}, {})
    locked[1].set()
    holder.join()


def test_writers_at_once_lose_no_count(shelf):
    shelf.write_now({"game/count": "0"}, {})

    def count():
        done = 0
        while done < 10:
            seen = (shelf.folder / "game/count.json").read_text()
            try:
                FileShelf(shelf.folder).write_now(
                    {"game/count": str(int(seen) + 1)}, {"game/count": seen}
                )
            except StaleError:
                continue
            done += 1

    writers = [threading.Thread(target=count) for _ in range(4)]
    for step in (threading.Thread.start, threading.Thread.join):
        for writer in writers:
            step(writer)
    assert run(shelf.read("game/count")) == "40"
