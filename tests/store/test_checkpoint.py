"""Whose checkpoints are trusted. `contract.py` has those that are damaged, on every storage."""

import pytest

from companion.games.core.flow import Outcome
from companion.platform.native import code_stamp
from companion.store.errors import RefusedError
from companion.store.journal.checkpoint import Checkpoint
from companion.store.journal.pages import PAGE
from companion.store.shelves.shelf import MemoryShelf
from tests.games import chaos
from tests.store.contract import game_of, opened
from tests.store.running import run


@pytest.mark.parametrize("kind", chaos.OPENINGS)
def test_any_state_loads_from_its_checkpoint(kind):
    """One that did not would be replayed, so a long game would open slowly and nothing would say."""

    async def check():
        checkpoint = Checkpoint(MemoryShelf(), "0123456789ab", "code")
        for seed in range(3):
            played = chaos.random_game(chaos.OPENINGS[kind], seed, 400)
            for game in [each.game for _, each in played if isinstance(each, Outcome)][::10]:
                await checkpoint.save("entry", game)
                assert checkpoint.state(await checkpoint.read(), "entry") == game

    run(check())


def test_a_checkpoint_that_cannot_be_read_is_replayed():
    class Unreadable(MemoryShelf):
        async def read(self, key):
            if key.endswith("/checkpoint"):
                raise RefusedError("It cannot be read.")
            return await super().read(key)

    async def check():
        home = await game_of(Unreadable(), PAGE + 3)
        again = await opened(home.library.shelf)
        assert (again.game.name, again.game.shown, again.library.warnings) == ("Game", PAGE + 3, [])

    run(check())


@pytest.mark.parametrize(
    ("changed", "is_another_build"),
    [
        ("games/state/war.py", True),
        ("store/format/upgrades.py", True),
        ("rules/dice.pyc", True),  # a native build ships only these
        ("games/__pycache__/war.cpython-311.pyc", False),
    ],
)
def test_any_change_of_code_makes_another_build(tmp_path, changed, is_another_build):
    (file := tmp_path / changed).parent.mkdir(parents=True)
    file.write_text("before")
    before = code_stamp(tmp_path)
    file.write_text("after")
    assert (code_stamp(tmp_path) != before) == is_another_build
