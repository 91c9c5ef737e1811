"""`tests/browser/test_indexeddb.py` runs the same cases on IndexedDB."""

import pytest

from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import MemoryShelf
from tests.store.contract import cases
from tests.store.running import run


@pytest.mark.parametrize("case", cases())
@pytest.mark.parametrize("kind", ["file", "memory"])
def test_storage(kind, case, tmp_path):
    run(cases()[case](FileShelf(tmp_path / "games") if kind == "file" else MemoryShelf()))
