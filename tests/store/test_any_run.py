"""What holds for any run of commands."""

from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.opening import open_game
from companion.games.war.scenario import own_war, scenarios
from companion.store.entries import replay
from companion.store.shelf import MemoryShelf
from tests.games import chaos
from tests.store.contract import opened
from tests.store.running import run

OPENINGS = {
    "battles": open_game("Battles", "battles"),
    "scenario": open_game("Balkans", "war", scenarios()["First Balkan War"]),
    "own war": open_game("Ours", "war", own_war()),
}


async def played(opening, seed, steps, shelf=None):
    rng, library = Random(seed), await opened(shelf or MemoryShelf())
    await library.create(opening)
    start = library.game
    for _ in range(steps):
        step = rng.choices([library.undo, library.redo, None], [2, 1, 20])[0]
        with suppress(*chaos.REFUSALS):
            await (
                step() if step else library.send(chaos.command(rng, library.game), chaos.table(rng))
            )
        await library.tidy()
    return library, start


@pytest.mark.parametrize("kind", OPENINGS)
@settings(max_examples=15)
@given(st.integers(0, 2**32), st.integers(0, 300))
def test_undoing_all_gives_the_start_and_redoing_all_the_end(kind, seed, steps):
    async def check():
        library, start = await played(OPENINGS[kind], seed, steps)
        while await library.redo():
            pass
        end = library.game
        for step, state in (("undo", start), ("redo", end)):
            library = await opened(library.shelf)
            while await getattr(library, step)():
                pass
            assert library.game == state

    run(check())


@pytest.mark.parametrize("kind", OPENINGS)
@settings(max_examples=15)
@given(st.integers(0, 2**32), st.integers(0, 400))
def test_replaying_the_stored_journal_gives_the_live_state(kind, seed, steps):
    async def check():
        library, _ = await played(OPENINGS[kind], seed, steps)
        from_checkpoint, afresh = (
            await opened(library.shelf),
            await opened(library.shelf, "other code"),
        )
        *_, replayed = replay(await afresh.journal.checked_entries())
        assert replayed == afresh.game == from_checkpoint.game == library.game
        assert not afresh.warnings

    run(check())
