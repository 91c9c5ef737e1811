"""Minus and plus count the same way on every screen."""

import pytest

from companion.scenarios.examples import example_war
from tests.example_routes import BATTLE, WAR
from tests.examples import example_battle
from tests.store.running import run
from tests.ui.screenless import Player, play, running


@pytest.mark.parametrize(("example", "routes"), [(example_battle, BATTLE), (example_war, WAR)])
def test_no_counter_turns_back(example, routes):
    async def climbs():
        player, seen = Player(*await running(example, "/menu")), []
        for route in routes.split():
            await player.app.taps.run(lambda route=route: player.app.nav.go(f"/{route}"))
            for name, first in (await player.counters()).items():
                values = [first]
                for _ in range(3):
                    await player.tap(f"Raise {name.lower()}")
                    values.append((await player.counters())[name])
                seen.append((route, name, values))
        return seen

    seen = run(climbs())
    assert len(seen) > 5
    assert [each for each in seen if each[2] != sorted(each[2])] == []
    assert all(values == [0, 1, 2, 3] for _, name, values in seen if name == "Modifier")


def test_a_units_roll_takes_the_whole_modifier():
    async def moved():
        player = Player(*await running(example_battle, "/battle"))
        await player.tap("Average", "Red Infantry", "Raise modifier", "Raise modifier", "Move")
        return (await player.app.table.journal.pages.entry(player.app.table.journal.length)).text

    assert "1D6+2" in run(moved())


def test_a_count_typed_with_its_noun_can_be_stepped():
    async def story(player, app):
        await player.type("Stands", "20 stands")
        await player.tap("Raise stands")
        assert await player.value("Stands") == "21"

    play(example_battle, "/dice/fight", story)
