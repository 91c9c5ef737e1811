"""The starting positions of wars. Every TOML file in `games/scenarios/` is offered."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import Any

from companion.games.war.forces import Army, Nation, Navy, Place, Strait, army_name
from companion.games.war.state import War


def scenario_files() -> dict[str, Traversable]:
    return {file.name: file for file in (files("companion.games") / "scenarios").iterdir()}


@cache
def usual_cards() -> dict[str, int]:
    return tomllib.loads((files("companion.games.war") / "cards.toml").read_text("utf-8"))


@cache
def scenarios() -> dict[str, War]:
    texts = (
        file.read_text("utf-8")
        for name, file in sorted(scenario_files().items())
        if name.endswith(".toml")
    )
    return {war.scenario: war for text in texts for war in read_scenarios(text)}


def read_scenarios(text: str) -> list[War]:
    data = tomllib.loads(text)
    return [_war(data, war, number) for number, war in enumerate(data["wars"].values())]


def _war(data: dict[str, Any], war: dict[str, Any], number: int) -> War:
    """A nation's name serves as its id. One that only holds land is neutral."""
    holders = {
        key: p["held"][number]
        for key, p in data["provinces"].items()
        if "held" in p and p["held"][number]
    }
    nations = {n["name"]: n for n in war["nations"]}
    nations |= {name: {"side": ""} for name in holders.values() if name not in nations}
    places = [
        (key, p, is_sea)
        for is_sea in (False, True)
        for key, p in data.get("seas" if is_sea else "provinces", {}).items()
    ]
    return War(
        scenario=war["name"],
        stand_ins=data.get("stand_ins", ""),
        nations=tuple(
            Nation(
                name,
                name,
                n["side"],
                n.get("max_cards", 20),
                n.get("aims", ""),
                tuple(n.get("ours", ())),
                data.get("inks", {}).get(name, ink),
            )
            for ink, (name, n) in enumerate(nations.items())
        ),
        places=tuple(
            Place(key, p["name"], is_sea, tuple(p.get("borders", ())), tuple(p.get("seas", ())))
            for key, p, is_sea in places
        ),
        armies=tuple(
            Army(f"{name}-{k}", name, army_name(k), army["men"], army["at"])
            for name, n in nations.items()
            for k, army in enumerate(n.get("armies", ()), start=1)
        ),
        navies=tuple(
            Navy(f"{name}-navy", name, "Navy", n["navy"])
            for name, n in nations.items()
            if "navy" in n
        ),
        holders=holders,
        straits=tuple(
            Strait(s["name"], tuple(s["between"]), tuple(s["closed_to"]))
            for s in data.get("straits", {}).values()
        ),
        cards=data.get("cards", usual_cards()),
        map=data.get("map", ""),
        moves=war.get("moves", 0),
        starts=str(war.get("starts", "")),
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
