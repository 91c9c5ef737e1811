"""The start of a campaign as a scenario file, laid out as a person would write it."""

import base64
import json
import re
from collections.abc import Container, Iterable, Mapping

from companion.games.state.forces import Army, Navy
from companion.games.state.game import Game
from companion.games.state.knowing import UMPIRE_SEAT, WATCHING
from companion.games.state.situation import Fact, Marker, Situation, Track
from companion.games.state.war import War, WarOptions
from companion.games.war.secrecy import seen_by
from companion.games.war.situation.facts import FactRemoved, FactSet
from companion.rules.reading import read_date
from companion.scenarios.drawing import map_of
from companion.scenarios.files import usual_cards
from companion.words.inks import INKS


def _value(value: object) -> str:
    if isinstance(value, dict):
        pairs = _pairs(value, always=("low", "high", "value", "known_to"))
        return "{ " + ", ".join(pairs) + " }" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(_value, value))}]"
    if isinstance(value, str) and "\n" in value:
        return '"""\n' + "\n".join(_value(line)[1:-1] for line in value.split("\n")) + '"""'
    return json.dumps(value, ensure_ascii=False)  # JSON's strings and numbers are TOML's too


def _key(name: str) -> str:
    return name if re.fullmatch(r"[A-Za-z0-9_-]+", name) else _value(name)


def _pairs(table: Mapping[str, object], *, always: Container[str] = ()) -> list[str]:
    return [
        f"{_key(key)} = {_value(value)}"
        for key, value in table.items()
        if value or (key in always and value is not None)
    ]


def _listing(key: str, tables: Iterable[Mapping[str, object]]) -> list[str]:
    rows = [f"  {_value(table)}," for table in tables]
    return [f"{key} = [", *rows, "]"] if rows else []


def _terms(war: War) -> list[str]:
    """Only those that are not Cordery's, so that an older app opens what it can play."""
    usual = {**vars(WarOptions()), "cards": True}
    terms = {**vars(war.options), "cards": bool(war.cards)}
    return _pairs({key: term for key, term in terms.items() if term != usual[key]}, always=terms)


def _opening_facts(war: War) -> list[Fact]:
    """A chapter keeps no facts, so the story's changes to them are taken back."""
    facts: dict[str, Fact | None] = {fact.id: fact for fact in war.situation.facts}
    for deed in reversed([deed for chapter in war.story for deed in chapter.deeds]):
        match deed.event:
            case FactSet(fact, was):
                facts[fact.id] = was
            case FactRemoved(fact):
                facts[fact.id] = fact
    return [fact for fact in facts.values() if fact and not fact.ended_in]


def _opening(war: War, seat: str) -> War:
    """The nations and the situation that a new game would start with, as the seat would see them."""
    start = war.story[0]
    situation = Situation(start.tracks, tuple(_opening_facts(war)), start.markers)
    return seen_by(seat, Game(war=War(war.nations, war.places, situation=situation))).the_war


def holds_secrets(war: War) -> bool:
    """Whether the players' copy differs from the umpire's."""
    return _opening(war, WATCHING) != _opening(war, UMPIRE_SEAT)


def _situation(opening: War, places: Mapping[str, str]) -> list[str]:
    names, situation = {nation.id: nation.name for nation in opening.nations}, opening.situation

    def row(thing: Track | Fact | Marker, **keys: object) -> dict[str, object]:
        known_to = thing.known_to and [names[key] for key in thing.known_to if key in names]
        return {**vars(thing), "id": "", **keys, "known_to": known_to}

    tracks = (row(track, owner=names.get(track.owner)) for track in situation.tracks)
    facts = (
        row(fact, from_move=fact.from_move > 1 and fact.from_move, won_by=names.get(fact.won_by))
        for fact in situation.facts
    )
    markers = (
        row(marker, at=places[marker.at], owner=names.get(marker.owner))
        for marker in situation.markers
        if marker.at in places
    )
    return [*_listing("tracks", tracks), *_listing("facts", facts), *_listing("markers", markers)]


def write_scenario(name: str, war: War, picture: bytes | None, *, secrets: bool = True) -> str:
    """Without its secrets it holds only what the public would know at the start."""
    opening = _opening(war, UMPIRE_SEAT if secrets else WATCHING)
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
        *_pairs({"name": name, "moves": war.moves, "friends": friends}),
        *_terms(war),
        *([f"starts = {read_date(war.starts)}"] if war.starts else []),
        *_pairs({"background": war.background}),
        *_situation(opening, keys),
    ]
    for nation in opening.nations:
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
            "briefing": nation.briefing,
            "wants": secrets and [keys[place] for place in nation.wants if place in keys],
            "ours": nation.stand_ins,
            "navies": navies,
        }
        lines += ["\n[[wars.ours.nations]]", *_pairs(facts | more, always=("side", "max_cards"))]
        lines += _listing("armies", armies)
    for heading, is_sea in (("provinces", False), ("seas", True)):
        places = [place for place in war.places if place.is_sea == is_sea]
        lines += [f"\n[{heading}]"] if places else []
        for place in places:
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
    if war.cards and war.cards != usual_cards():
        lines += ["\n[cards]", *_pairs(war.cards, always=war.cards)]
    if picture:  # a key of the whole file must come before its first table
        lines.insert(1, f'picture = "{base64.b64encode(picture).decode()}"')
    return "\n".join([*lines, ""])
