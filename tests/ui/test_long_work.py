"""What is long is done aside and shown, and what is huge is drawn in part."""

import asyncio
from contextvars import ContextVar

import pytest

from companion.games.battle.lifecycle import StartBattle
from companion.games.core.opening import begin, open_game
from companion.games.state.rosters import ListedUnit, Roster
from companion.scenarios.examples import example_battle
from companion.store import aside
from companion.ui.app import routes
from tests.ui.screenless import drawn, play


@pytest.fixture
def may_go(monkeypatch):
    """Long work waits until this is set."""
    may_go = asyncio.Event()

    async def worker(work):
        await may_go.wait()
        return work()

    monkeypatch.setattr(aside, "WORKER", ContextVar("worker", default=worker))
    return may_go


@pytest.mark.parametrize(
    ("key", "doing"), [("Download", "Checking the game…"), ("War diary", "Writing the diary…")]
)
def test_long_work_is_shown_until_it_is_done(key, doing, may_go):
    async def story(player, app):
        tapping = asyncio.create_task(player.tap(key))
        await drawn(player.session)
        await drawn(player.session)
        assert doing in await player.words()
        may_go.set()
        await tapping
        assert doing not in await player.words()
        assert "download" in [order[0] for order in app.device.orders]

    play(example_battle, routes.BACKUP(), story)


def test_a_long_text_is_read_aside_and_its_earlier_reading_is_never_offered(may_go):
    def listed(side):
        return f"{side}\n" + "".join(f"  6 x Line Infantry {n} (muskets)\n" for n in range(120))

    async def story(player, app):
        for side in ("French", "Austrian"):
            may_go.clear()
            await player.type("The list", listed(side))
            await drawn(player.session)
            assert "Reading the text…" in await player.words()
            assert "120 units" not in await player.words()
            may_go.set()
            assert f"{side}: 120 units" in await player.words()

    play(example_battle, routes.PASTE_LIST(), story)


def test_a_great_army_is_shown_a_page_at_a_time_and_every_unit_moves():
    def great_battle():
        units = tuple(ListedUnit(f"Unit {n}.", "Infantry", "Rifles", 6) for n in range(1, 46))
        return begin(open_game("Great", "battles"), StartBattle(rosters=(Roster("Army", units),)))

    async def story(player, app):
        await player.tap("Move each unit")
        words = await player.words()
        assert ("Red Unit 25." in words, "Red Unit 26." in words) == (True, False)
        assert "and 5 more" in words
        await player.tap("Units of Red: 26 to 45")
        words = await player.words()
        assert ("Red Unit 25." in words, "Red Unit 45." in words) == (False, True)
        assert len(app.game.the_battle.moved) == 45

    play(great_battle, routes.BATTLE(), story)
