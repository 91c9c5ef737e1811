"""Tables share the host's one event loop."""

import asyncio
import threading

from companion.host.sharing import LONG_DRAW, Pace, with_threads
from companion.store.aside import aside
from tests.store.running import run


def test_on_a_host_the_loop_goes_on_while_long_work_runs():
    went_on, found = threading.Event(), []

    async def site(scope, receive, send):
        asyncio.get_running_loop().call_later(0.01, went_on.set)
        found.append(await aside("Waiting", went_on.wait, 5))

    run(with_threads(site)({}, None, None))
    assert found == [True]


def drawn_by_pace(cost, *phones):
    """Each draw costs so much, and as it ends another table asks for a moment."""
    happened, clock = [], [0.0]

    async def story():
        loop, pace, done = asyncio.get_running_loop(), Pace(lambda: clock[0]), asyncio.Event()

        def paint(name):
            clock[0] += cost
            happened.append(name)
            loop.call_later(LONG_DRAW / 2, happened.append, "another table")

        draws = {name: lambda name=name: loop.call_soon(paint, name) for name in phones}
        for name in phones:
            pace(draws[name])
        pace(done.set)
        await done.wait()

    run(story())
    return happened


def test_after_a_long_draw_other_tables_get_their_turn():
    assert drawn_by_pace(2 * LONG_DRAW, "a", "b") == ["a", "another table", "b", "another table"]


def test_a_phone_that_waits_is_drawn_once_however_much_has_changed():
    assert [name for name in drawn_by_pace(0, "a", "b", "a") if name in "ab"] == ["a", "b"]
