"""The story, the bulletin and the big screen of a campaign with no armies."""

import re
from functools import partial

import pytest

from tests.games.harbour import harbour_game
from tests.ui.screenless import play


@pytest.mark.parametrize("with_map", [True, False])
@pytest.mark.parametrize(
    ("route", "shown"),
    [
        (
            "/campaign/story",
            ["The dockers walk out", "Grain: 4, and 4 at first. Start 4, Move 1 5"],
        ),
        ("/campaign/bulletin", ["Grain: 4 (on a scale of 0 to 8)", "Ships land"]),
        ("/big-screen", ["Grain at 4", "A storm breaks", "Ships land"]),
    ],
)
def test_the_situation_is_shown_and_what_the_campaign_lacks_is_not(route, shown, with_map):
    async def story(player, _app):
        words = await player.words()
        assert [each for each in shown if each not in words] == []
        assert not re.search(r"(?i)\b(strengths?|forces|men|losses|cruiser|war diary)\b", words)
        assert ("Save the map" in words) == (with_map and "bulletin" in route)

    play(partial(harbour_game, with_map=with_map), route, story)
