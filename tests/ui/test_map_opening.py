"""Where the map is pointed. tests/browser/test_map.py checks what a phone then shows."""

from dataclasses import replace

import pytest

from companion.games.core.opening import begin, open_game
from companion.games.war.clashes import GiveBattle
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import RaiseArmy
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.drawing import map_of
from companion.scenarios.examples import example_war
from companion.ui.map import view as map_views
from companion.ui.parts.picked_up import pick_up, put_down
from tests.ui.screenless import drawn, play


@pytest.fixture
def pointed(monkeypatch):
    """Each drawing's offset and occasion."""
    seen, viewer = [], map_views._viewer

    def noting(sheet, offset, occasion, still):
        seen.append((offset, occasion))
        return viewer(sheet, offset, occasion, still)

    monkeypatch.setattr(map_views, "_viewer", noting)
    return seen


async def shows(player, pointed, place):
    """Whether it is well within a phone's map, with room for its name and counters."""
    await drawn(player.session)
    (left, top), (scale, *_) = pointed[-1]
    x, y = (n * scale for n in map_of(player.app.game.war).anchors[place])
    return 45 < x - left < 345 and 20 < y - top < 380


def first_war():
    return begin(open_game("Ours", "war", scenarios()["First Balkan War"]))


def test_the_example_war_opens_on_the_province_that_its_hint_names(pointed):
    async def story(player, app):
        assert await shows(player, pointed, "adrianople")

    play(example_war, "/campaign", story)


@pytest.mark.parametrize(
    ("commands", "place"),
    [
        ([March("Montenegro-1", "scutari")], "scutari"),
        ([March("Montenegro-1", "scutari"), March("Bulgaria-1", "adrianople")], "adrianople"),
        (
            [March("Bulgaria-1", "adrianople"), March("Montenegro-1", "scutari"), EndMove(1)],
            "scutari",
        ),
        (
            [March("Bulgaria-1", "adrianople"), March("Montenegro-1", "nis"), EndMove(1)],
            "adrianople",
        ),
        (
            [
                March("Bulgaria-1", "adrianople"),
                GiveBattle("Ambush", ("Bulgaria-1", "Turkey-1")),
                March("Montenegro-1", "scutari"),
            ],
            "adrianople",
        ),
    ],
    ids=["a deed", "the last deed", "a capture", "a contested province", "a clash"],
)
def test_the_map_opens_on_what_matters_now(pointed, commands, place):
    async def story(player, app):
        for command in commands:
            await player.send(command)
        await player.reload()
        assert await shows(player, pointed, place)

    play(first_war, "/campaign", story)


def test_the_map_goes_to_a_counter_picked_up_and_stays_when_it_is_put_down(pointed):
    async def story(player, app):
        await player.run(lambda: pick_up(app, "Montenegro-1"))
        assert await shows(player, pointed, "scutari")
        _, occasion = pointed[-1]
        await player.run(lambda: put_down(app))
        await drawn(player.session)
        assert pointed[-1][1] == occasion

    play(example_war, "/campaign", story)


def test_a_wide_map_does_not_open_on_the_empty_ground_between_its_armies(pointed):
    war = own_war()
    places = (replace(p, at=(600 + 4000 * n, 300)) for n, p in enumerate(war.places))

    async def story(player, app):
        await player.send(RaiseArmy("red", 50_000, "west"))
        await player.send(RaiseArmy("blue", 50_000, "east"))
        await player.reload()
        assert await shows(player, pointed, "west") or await shows(player, pointed, "east")

    play(
        lambda: begin(open_game("Ours", "war", replace(war, places=tuple(places)))),
        "/campaign",
        story,
    )
