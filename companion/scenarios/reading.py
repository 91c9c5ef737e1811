"""From a scenario's file to the wars that start from it."""

import base64
import binascii
import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import NamedTuple

from companion.games.core.names import spelt_as
from companion.games.state.forces import Army, Nation, Navy, Place, Strait, army_name
from companion.games.state.situation import LONGEST_FACT, Fact, Marker, Situation, Track
from companion.games.state.war import War, WarOptions
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name, read_paragraphs, read_words
from companion.scenarios.checks import at_key, check_scenario
from companion.scenarios.files import usual_cards
from companion.scenarios.pictures import picture_of
from companion.scenarios.schema import (
    NationEntry,
    NavyEntry,
    ScenarioFile,
    WarEntry,
    read_scenario_file,
)
from companion.scenarios.spelling import respell
from companion.words.inks import INKS


class Scenarios(NamedTuple):
    wars: list[War]
    picture: bytes | None = None


def read_scenarios(text: str) -> Scenarios:
    file, data, picture = read_scenario_file(text), None, None
    respell(file)
    check_scenario(file)
    if file.picture:
        with at_key("picture"):
            try:
                data = base64.b64decode("".join(file.picture.split()), validate=True)
            except (binascii.Error, ValueError):
                raise NonsenseError("It is not whole base 64.") from None
            picture = picture_of(data)
    return Scenarios(
        [replace(_war(file, war, n), picture=picture) for n, war in enumerate(file.wars.values())],
        data,
    )


def _ids(names: Iterable[str]) -> dict[str, str]:
    """An id goes into a route, so only a plain name can serve as its own."""
    return {
        name: name if re.fullmatch(r"[A-Za-z_]+", name) and name != "new" else f"n{n}"
        for n, name in enumerate(names)
    }


def _places(file: ScenarioFile, ids: Mapping[str, str]) -> tuple[Place, ...]:
    """A border that is listed from one end runs both ways."""
    entries = {**file.provinces, **file.seas}
    borders = {key: dict.fromkeys(place.borders) for key, place in entries.items()}
    for key, place in entries.items():
        for other in place.borders:
            borders[other][key] = None
    return tuple(
        Place(
            ids[key],
            read_name(place.name or key),
            key in file.seas,
            tuple(ids[other] for other in borders[key] if other != key),
            tuple(ids[sea] for sea in place.seas if key in file.provinces),
            (place.at[0], place.at[1]) if place.at else None,
        )
        for key, place in entries.items()
    )


def _situation(war: WarEntry, nations: Mapping[str, str], places: Mapping[str, str]) -> Situation:
    def ids(names: tuple[str, ...] | None) -> tuple[str, ...] | None:
        return names and tuple(sorted({nations[name] for name in names}))

    return Situation(
        tuple(
            Track(
                f"t{n}",
                read_name(t.name),
                t.low,
                t.high,
                t.value,
                nations[t.owner],
                t.each_move,
                known_to=ids(t.known_to),
            )
            for n, t in enumerate(war.tracks)
        ),
        tuple(
            Fact(
                f"f{n}",
                read_words(f.text, LONGEST_FACT),
                f.from_move,
                nations[f.won_by],
                known_to=ids(f.known_to),
            )
            for n, f in enumerate(war.facts)
        ),
        tuple(
            Marker(
                f"m{n}", read_name(m.name), places[m.at], nations[m.owner], known_to=ids(m.known_to)
            )
            for n, m in enumerate(war.markers)
        ),
    )


def _war(file: ScenarioFile, war: WarEntry, number: int) -> War:
    """One that only holds land is neutral."""
    holders = {key: p.held[number] if p.held else p.holder for key, p in file.provinces.items()}
    entries = {nation.name: nation for nation in war.nations}
    entries |= {
        name: NationEntry(name, "") for name in holders.values() if name and name not in entries
    }
    ids, at, sides = _ids(entries), _ids([*file.provinces, *file.seas]), list[str]()
    nations, armies, navies = [], [], []
    for n, (name, entry) in enumerate(entries.items()):
        sides.append(spelt_as(read_words(name if entry.side is None else entry.side), sides))
        colour = (
            list(INKS).index(entry.colour.capitalize()) if entry.colour else file.inks.get(name, n)
        )
        nations.append(
            Nation(
                ids[name],
                read_name(name),
                sides[-1],
                entry.max_cards,
                read_words(entry.aims),
                entry.ours,
                colour,
                read_paragraphs(entry.briefing),
                tuple(dict.fromkeys(at[place] for place in entry.wants)),
            )
        )
        for k, army in enumerate(entry.armies, start=1):
            armies.append(
                Army(
                    f"{ids[name]}-{k}",
                    ids[name],
                    read_name(army.name or army_name(k)),
                    army.men,
                    at[army.at],
                    army.halted,
                )
            )
        for k, navy in enumerate([NavyEntry(entry.navy)] if entry.navy else entry.navies):
            navies.append(
                Navy(f"{ids[name]}-navy{k or ''}", ids[name], read_name(navy.name), at[navy.at])
            )
    straits = (
        Strait(
            s.name,
            tuple(at[sea] for sea in s.between),
            tuple(ids.get(name, name) for name in s.closed_to),
        )
        for s in file.straits.values()
    )
    return War(
        tuple(nations),
        _places(file, at),
        tuple(armies),
        tuple(navies),
        {at[key]: ids[name] for key, name in holders.items() if name},
        tuple(straits),
        (file.cards or usual_cards()) if war.cards else {},
        read_name(war.name),
        file.stand_ins,
        file.map,
        war.moves,
        str(war.starts or ""),
        WarOptions(**{option: getattr(war, option) for option in vars(WarOptions())}),
        tuple((min(pair), max(pair)) for pair in war.friends),
        open_land=file.open_land,
        background=read_paragraphs(war.background),
        situation=_situation(war, {**ids, "": ""}, at),
    ).check()
