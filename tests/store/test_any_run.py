"""What holds for any run of commands."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.core.opening import begin
from companion.store.format.entries import replay
from companion.store.shelves.shelf import MemoryShelf
from tests.games import chaos
from tests.games.chaos import OPENINGS
from tests.store.contract import opened
from tests.store.running import run


async def played(opening, seed, steps, shelf=None):
    rng, home = Random(seed), await opened(shelf or MemoryShelf())
    await home.adopt(begin(opening))
    start = home.table.game
    for _ in range(steps):
        step = rng.choices([home.table.undo, home.table.redo, None], [2, 1, 20])[0]
        with suppress(*chaos.REFUSALS):
            await (
                step()
                if step
                else home.table.send(chaos.command(rng, home.table.game), chaos.hearing(rng))
            )
        await home.table.tidy()
    return home, start


@pytest.mark.parametrize("kind", OPENINGS)
@settings(max_examples=15)
@given(st.integers(0, 2**32), st.integers(0, 300))
def test_undoing_all_gives_the_start_and_redoing_all_the_end(kind, seed, steps):
    async def check():
        home, start = await played(OPENINGS[kind], seed, steps)
        while await home.table.redo():
            pass
        end = home.table.game
        for step, state in (("undo", start), ("redo", end)):
            home = await opened(home.library.shelf)
            while await getattr(home.table, step)():
                pass
            assert home.table.game == state

    run(check())


@pytest.mark.parametrize("kind", OPENINGS)
@settings(max_examples=15)
@given(st.integers(0, 2**32), st.integers(0, 400))
def test_replaying_the_stored_journal_gives_the_live_state(kind, seed, steps):
    async def check():
        home, _ = await played(OPENINGS[kind], seed, steps)
        from_checkpoint, afresh = (
            await opened(home.library.shelf),
            await opened(home.library.shelf, "other code"),
        )
        *_, replayed = replay(await afresh.table.journal.checked_entries())
        assert replayed == afresh.table.game == from_checkpoint.table.game == home.table.game
        assert not afresh.library.warnings

    run(check())
