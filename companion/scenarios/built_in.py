"""The starting positions of wars. Every TOML file in this folder is offered."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

from companion.games.state.forces import Army, Nation, Navy, Place, Strait, army_name
from companion.games.state.war import War
from companion.scenarios.schema import NationEntry, ScenarioFile, WarEntry, read_scenario_file


def scenario_files() -> dict[str, Traversable]:
    return {file.name: file for file in files("companion.scenarios").iterdir()}


@cache
def usual_cards() -> dict[str, int]:
    return tomllib.loads(scenario_files()["usual.cards.toml"].read_text("utf-8"))


@cache
def scenarios() -> dict[str, War]:
    texts = (
        file.read_text("utf-8")
        for name, file in sorted(scenario_files().items())
        if name.endswith(".toml") and name.count(".") == 1
    )
    return {war.scenario: war for text in texts for war in read_scenarios(text)}


def read_scenarios(text: str) -> list[War]:
    file = read_scenario_file(text)
    return [_war(file, war, number) for number, war in enumerate(file.wars.values())]


def _war(file: ScenarioFile, war: WarEntry, number: int) -> War:
    """A nation's name serves as its id. One that only holds land is neutral."""
    holders = {
        key: p.held[number] for key, p in file.provinces.items() if p.held and p.held[number]
    }
    nations = {nation.name: nation for nation in war.nations}
    nations |= {name: NationEntry(name, "") for name in holders.values() if name not in nations}
    return War(
        nations=tuple(
            Nation(name, name, n.side, n.max_cards, n.aims, n.ours, file.inks.get(name, ink))
            for ink, (name, n) in enumerate(nations.items())
        ),
        places=tuple(
            Place(key, place.name, places is file.seas, place.borders, place.seas)
            for places in (file.provinces, file.seas)
            for key, place in places.items()
        ),
        armies=tuple(
            Army(f"{name}-{k}", name, army_name(k), army.men, army.at)
            for name, nation in nations.items()
            for k, army in enumerate(nation.armies, start=1)
        ),
        navies=tuple(
            Navy(f"{name}-navy", name, "Navy", n.navy) for name, n in nations.items() if n.navy
        ),
        holders=holders,
        straits=tuple(Strait(s.name, s.between, s.closed_to) for s in file.straits.values()),
        cards=file.cards or usual_cards(),
        scenario=war.name,
        stand_ins=file.stand_ins,
        map=file.map,
        moves=war.moves,
        starts=str(war.starts or ""),
    ).check()


def own_war() -> War:
    """Enough to start on with no typing. Every name can be changed."""
    return War(
        nations=(Nation("red", "Redland", "Red", ink=1), Nation("blue", "Blueland", "Blue", ink=2)),
        places=(
            Place("west", "The West"),
            Place("frontier", "The Frontier"),
            Place("east", "The East"),
        ),
        holders={"west": "red", "east": "blue"},
        cards=usual_cards(),
    )
