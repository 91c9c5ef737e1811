"""The start of a campaign as a scenario file, laid out as a person would write it."""

import base64
import json
import re
from collections.abc import Container, Mapping

from companion.games.state.forces import Army, Navy
from companion.games.state.war import War
from companion.rules.reading import read_date
from companion.scenarios.drawing import map_of
from companion.scenarios.files import usual_cards
from companion.words.inks import INKS


def _value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(_pairs(value)) + " }" if _pairs(value) else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    return json.dumps(value, ensure_ascii=False)  # JSON's strings and numbers are TOML's too


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _pairs(table: Mapping[str, object], *, always: Container[str] = ()) -> list[str]:
    return [
        f"{_key(key)} = {_value(value)}" for key, value in table.items() if value or key in always
    ]


def write_scenario(name: str, war: War, picture: bytes | None) -> str:
    start, drawn = war.story[0], map_of(war)
    # A drawn map knows its places by their ids.
    keys = {place.id: place.id if war.map else place.name for place in war.places}
    nations = {nation.id: nation.name for nation in war.nations}
    sides = {nation.id: start.sides.get(nation.id, "") for nation in war.nations}
    friends = [pair for pair in war.friendly_sides if set(pair) <= set(sides.values())]
    lines = [
        "# A scenario for Matrix Companion. Open it with Campaign, New campaign.",
        *_pairs(
            {
                "map": war.map,
                "stand_ins": war.stand_ins,
                "open_land": war.open_land or not war.scenario,
            }
        ),
        "\n[wars.ours]",
        *_pairs({"name": name, "moves": war.moves, "friends": friends, **vars(war.options)}),
        *([f"starts = {read_date(war.starts)}"] if war.starts else []),
    ]
    for nation in war.nations:
        forces = [
            force for force in start.forces if force.nation == nation.id and force.place in keys
        ]
        navies = [{"name": f.name, "at": keys[f.place]} for f in forces if isinstance(f, Navy)]
        armies = (
            {"name": f.name, "men": f.men, "at": keys[f.place], "halted": f.halted}
            for f in forces
            if isinstance(f, Army)
        )
        facts = {
            "name": nation.name,
            "side": sides[nation.id],
            "colour": list(INKS)[nation.ink % len(INKS)],
        }
        more = {
            "max_cards": nation.max_cards,
            "aims": nation.aims,
            "ours": nation.stand_ins,
            "navies": navies,
        }
        lines += ["\n[[wars.ours.nations]]", *_pairs(facts | more, always=("side", "max_cards"))]
        lines += ["armies = [", *(f"  {_value(army)}," for army in armies), "]"]
    for heading, is_sea in (("provinces", False), ("seas", True)):
        lines.append(f"\n[{heading}]")
        for place in (place for place in war.places if place.is_sea == is_sea):
            entry = {
                "name": place.name if war.map else "",
                "holder": nations.get(start.holders.get(place.id, "")),
                "borders": [keys[other] for other in place.borders],
                "seas": [keys[sea] for sea in place.seas],
                "at": drawn.anchors[place.id] if drawn.is_diagram else None,
            }
            lines.append(f"{_key(keys[place.id])} = {_value(entry)}")
    for n, strait in enumerate(war.straits, start=1):
        closed_to = [nations[nation] for nation in strait.closed_to if nation in nations]
        between = [keys[sea] for sea in strait.between if sea in keys]
        lines += [
            f"\n[straits.{n}]",
            *_pairs(
                {"name": strait.name, "between": between, "closed_to": closed_to},
                always=("between", "closed_to"),
            ),
        ]
    if war.cards != usual_cards():
        lines += ["\n[cards]", *_pairs(war.cards, always=war.cards)]
    if picture:  # a key of the whole file must come before its first table
        lines.insert(1, f'picture = "{base64.b64encode(picture).decode()}"')
    return "\n".join([*lines, ""])
