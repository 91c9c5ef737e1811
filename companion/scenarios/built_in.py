"""The starting positions of wars. Every TOML file in this folder is offered."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cache

from companion.games.state.forces import Nation, Place
from companion.games.state.war import War
from companion.games.war.setup import FIRST_HOLDERS, FIRST_NATIONS, FIRST_PLACES
from companion.games.war.terms import PLAIN
from companion.rules.methods import PROS_AND_CONS
from companion.scenarios.files import scenario_files
from companion.scenarios.reading import read_scenarios


@cache
def scenarios() -> dict[str, War]:
    texts = (
        file.read_text("utf-8")
        for name, file in sorted(scenario_files().items())
        if name.endswith(".toml") and name.count(".") == 1
    )
    return {war.scenario: war for text in texts for war in read_scenarios(text).wars}


def own_war(names: Sequence[str] = ()) -> War:
    """Each name is a side of its own, with no map. With none, there is enough to start on."""
    if names:
        nations = (Nation(f"n{n}", name, name, ink=n) for n, name in enumerate(names))
        return War(tuple(nations), (), options=replace(PLAIN, method=PROS_AND_CONS))
    return War(
        nations=tuple(
            Nation(key, name, key.capitalize(), ink=ink)
            for ink, (key, name) in enumerate(FIRST_NATIONS.items(), start=1)
        ),
        places=tuple(Place(key, name) for key, name in FIRST_PLACES.items()),
        holders=dict(FIRST_HOLDERS),
        options=PLAIN,
    )
