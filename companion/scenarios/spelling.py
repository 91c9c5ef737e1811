"""A scenario may name its places, nations and choices as people type them."""

import unicodedata
from collections.abc import Callable, Iterable, Mapping
from functools import cache

from companion.games.core.names import folded
from companion.scenarios.schema import CHOICES, PlaceEntry, ScenarioFile, WarEntry, secret_entries

Speller = Callable[[str], str]


def _loosely(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.replace("\u2019", "'"))
    return folded("".join(c for c in letters if not unicodedata.combining(c))).removeprefix("the ")


def _speller(names: Iterable[tuple[str, str]]) -> Speller:
    """From pairs of a name and its key. What fits no key, or two, is left for the checks to refuse."""
    pairs = list(names)

    @cache
    def keys_by(way: Speller) -> dict[str, set[str]]:
        keys: dict[str, set[str]] = {}
        for name, key in pairs:
            keys.setdefault(way(name), set()).add(key)
        return keys

    def spell(typed: str) -> str:
        if not typed or typed in keys_by(str).get(typed, ()):
            return typed
        fits = keys_by(str).get(typed) or keys_by(_loosely).get(_loosely(typed), set())
        return next(iter(fits)) if len(fits) == 1 else typed

    return spell


def _among(names: Iterable[str]) -> Speller:
    return _speller((name, name) for name in names)


def _among_places(places: Mapping[str, PlaceEntry]) -> Speller:
    return _speller((name, key) for key, p in places.items() for name in (key, p.name or key))


def respell(file: ScenarioFile) -> None:
    """Puts in place of each name the key that it means."""
    land, sea = _among_places(file.provinces), _among_places(file.seas)
    nations = list(dict.fromkeys(n.name for war in file.wars.values() for n in war.nations))
    nation = _among(nations)
    for places, alike in ((file.provinces, land), (file.seas, sea)):
        for place in places.values():
            place.borders, place.seas = (
                tuple(map(alike, place.borders)),
                tuple(map(sea, place.seas)),
            )
            place.holder = nation(place.holder)
    for strait in file.straits.values():
        strait.between = tuple(map(sea, strait.between))
        strait.closed_to = tuple(map(nation, strait.closed_to))
    anywhere = _among_places({**file.seas, **file.provinces})
    for war in file.wars.values():
        _respell_war(war, land, sea, anywhere)


def _respell_war(war: WarEntry, land: Speller, sea: Speller, anywhere: Speller) -> None:
    for key, choices in CHOICES.items():
        plurals = ((name, choice) for choice in choices for name in (choice, f"{choice}s"))
        setattr(war, key, _speller(plurals)(getattr(war, key)))
    for nation in war.nations:
        nation.navy, nation.wants = sea(nation.navy), tuple(map(land, nation.wants))
        for army in nation.armies:
            army.at = land(army.at)
        for navy in nation.navies:
            navy.at = sea(navy.at)
    owner = _among(nation.name for nation in war.nations)
    for track in war.tracks:
        track.owner = owner(track.owner)
    for fact in war.facts:
        fact.won_by = owner(fact.won_by)
    for marker in war.markers:
        marker.at, marker.owner = anywhere(marker.at), owner(marker.owner)
    for entry in secret_entries(war).values():
        entry.known_to = tuple(map(owner, entry.known_to or ()))
