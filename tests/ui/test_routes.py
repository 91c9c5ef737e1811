import inspect
import re
import subprocess
import sys
from functools import partial
from pathlib import Path

import pytest

from companion.scenarios.examples import example_war
from companion.ui.app import routes
from companion.ui.shell import screen_function
from tests.example_routes import BATTLE, WAR
from tests.examples import example_battle
from tests.ui.screenless import play

RELEASED = """
    dice dice/fight dice/save real-dice range judge judge/umpire battle battle/new battle/unit/*
    battle/attack battle/manage battle/player/* battle/edit/* battle/recruit/* battle/detach/*
    battle/end battle/effect/* battle/effect/*/* rules rules/effects rules/history rules/topic/*
    campaign campaign/new campaign/force/* campaign/losses/* campaign/recruits/*
    campaign/correct/* campaign/raise/* campaign/rest/* campaign/march/* campaign/land/*
    campaign/fight/* campaign/levy/* campaign/other/* campaign/retreat/* campaign/clash/*
    campaign/cards campaign/pool campaign/order campaign/provinces campaign/province/*
    campaign/story campaign/terms campaign/split/* campaign/amalgamate/* campaign/setup
    campaign/nation/* campaign/place/* games games/rename backup import fairness rules/share log
    menu about
"""


def test_every_released_route_is_still_there():
    assert set(RELEASED.split()) <= {route.pattern for route in routes.ROUTES}


@pytest.mark.parametrize("route", routes.ROUTES, ids=lambda route: route.pattern)
def test_a_route_matches_the_path_that_it_builds_and_no_other_does(route):
    ids = ("a-1", "7")[: route.pattern.count("*")]
    assert [other for other in routes.ROUTES if other.ids_in(route(*ids)) == ids] == [route]
    inspect.signature(screen_function(route)).bind("app", *ids)


@pytest.mark.parametrize(("example", "paths"), [(example_battle, BATTLE), (example_war, WAR)])
def test_every_route_of_the_sweep_has_something_to_show(example, paths):
    async def story(player, app):
        empty = []
        for path in paths.split():
            await player.run(partial(app.nav.go, f"/{path}"))
            if re.search("Nothing to show|went wrong", await player.words()):
                empty.append(path)
        assert empty == []

    play(example, "/dice", story)


def test_no_screen_spells_out_a_path():
    files = (Path(__file__).parents[2] / "companion/ui").rglob("*.py")
    assert [path.name for path in files if re.search(r'"/[a-z]', path.read_text("utf-8"))] == []


def test_the_device_is_told_how_its_history_must_move():
    async def story(player, app):
        await player.tap("Menu", "Backups", "Import a backup")
        app.nav.leave_for("/menu")
        app.nav.leave_for("/about")
        moves = [(order[1][-1], order[2]) for order in app.device.orders if order[0] == "navigate"]
        assert moves == [("/menu", 1), ("/backup", 1), ("/import", 1), ("/menu", -2), ("/about", 0)]

    play(example_battle, "/dice", story)


def test_neither_a_reader_nor_the_opponent_loads_at_launch():
    listing = "import sys, companion.launch.preload; print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", listing], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "companion.ui.screens.war.queue" in loaded and "companion.opponent" not in loaded
    # A backup that comes as a message is unwrapped by this one.
    assert [name for name in loaded if "companion.reading." in name] == ["companion.reading.pasted"]
