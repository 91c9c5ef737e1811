"""Each kind of file has its own limit."""

from importlib.resources import files

import pytest

from companion.scenarios.examples import example_war
from companion.ui.app import routes
from tests.ui.screenless import play

SCENARIO = (files("companion.scenarios") / "salt-road.toml").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("characters", "encoding", "said"),
    [
        (3_000_000, "utf-16", "(from the file)"),
        (3_000_001, "utf-8", "over 3,000,000 characters"),
        (12_000_005, "utf-8", "a scenario may have 3,000,000 characters"),
    ],
)
def test_a_scenario_file_may_be_far_longer_than_a_list(characters, encoding, said):
    async def story(player, app):
        await player.tap("Open a scenario file")
        most = next(order[1] for order in app.device.orders if order[0] == "pick")
        content = f"{SCENARIO}\n".ljust(characters, "#").encode(encoding)
        app.hear({"file": content if len(content) <= most else None})
        assert said in await player.words()

    play(example_war, routes.NEW_CAMPAIGN(), story)
