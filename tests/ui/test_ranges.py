import pytest

from companion.scenarios.examples import example_war
from tests.ui.screenless import play


@pytest.mark.parametrize(
    ("unit", "typed", "gap"),
    [
        ("in", "30.5 cm", "under 0.1 inches short"),
        ("cm", "30.5", "under 0.1 cm short"),
        ("in", "12.1", "0.1 inches short"),
        ("cm", "31", "0.52 cm short"),
    ],
)
def test_a_shortfall_is_no_finer_than_a_tape(unit, typed, gap):
    async def story(player, app):
        await app.set(unit=unit)
        await player.type("Distance", typed)
        assert f"out of range\n{gap} · 100%" in await player.labels()

    play(example_war, "/range", story)
