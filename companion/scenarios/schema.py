"""A scenario file, key by key. docs/scenarios.md describes it."""

import re
import tomllib
from dataclasses import dataclass, field
from datetime import date
from types import GenericAlias
from typing import Any, get_args

from cattrs import Converter, ForbiddenExtraKeysError, transform_error

from companion.games.state.war import WarOptions
from companion.rules.errors import NonsenseError
from companion.words.grammar import listed

MOST_CHARACTERS = 3_000_000


@dataclass
class ArmyEntry:
    men: int
    at: str
    name: str = ""
    halted: bool = False


@dataclass
class NavyEntry:
    at: str
    name: str = "Navy"


@dataclass
class NationEntry:
    name: str
    side: str | None = None  # by default its own; "" for a neutral
    max_cards: int = 20
    armies: tuple[ArmyEntry, ...] = ()
    navy: str = ""
    navies: tuple[NavyEntry, ...] = ()
    colour: str = ""
    aims: str = ""
    ours: tuple[str, ...] = ()


@dataclass
class WarEntry:
    name: str
    nations: tuple[NationEntry, ...]
    moves: int = 0
    starts: date | None = None
    friends: tuple[tuple[str, ...], ...] = ()
    men_per_stand: int = WarOptions.men_per_stand
    consecutive_rests: bool = False
    remnant_rests: bool = False
    army_classes: bool = WarOptions.army_classes
    halting: bool = WarOptions.halting
    rests_needed: int = WarOptions.rests_needed
    move_length: int = WarOptions.move_length
    move_unit: str = WarOptions.move_unit
    player_word: str = WarOptions.player_word
    method: str = WarOptions.method
    one_proposal: bool = WarOptions.one_proposal


@dataclass
class PlaceEntry:
    name: str = ""  # by default its key
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()
    held: tuple[str, ...] = ()  # by whom, in each of the file's wars
    holder: str = ""  # or in all of them
    at: tuple[int, ...] = ()
    lat: float = 0  # these two are for scripts/draw_map.py
    lon: float = 0


@dataclass
class StraitEntry:
    name: str
    between: tuple[str, ...]
    closed_to: tuple[str, ...]


@dataclass
class ScenarioFile:
    wars: dict[str, WarEntry]
    provinces: dict[str, PlaceEntry]
    seas: dict[str, PlaceEntry] = field(default_factory=dict)
    straits: dict[str, StraitEntry] = field(default_factory=dict)
    cards: dict[str, int] = field(default_factory=dict)
    inks: dict[str, int] = field(default_factory=dict)
    map: str = ""
    stand_ins: str = ""
    open_land: bool = False
    picture: str = ""  # in base 64


_KINDS = {
    bool: "true or false",
    str: "text in quotes",
    int: "a whole number",
    float: "a number",
    date: "a date, as 1912-10-08",
}


def _exactly(value: object, kind: type) -> object:
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise NonsenseError(f"must be {_KINDS[kind]}")
    return value


def _read_list(value: Any, kind: Any) -> tuple[Any, ...]:
    if not isinstance(value, list):
        raise NonsenseError("must be a list in square brackets")
    listing: Any = GenericAlias(list, get_args(kind)[:1])
    return tuple(_converter.structure(value, listing))


_converter = Converter(forbid_extra_keys=True)
for _kind in _KINDS:
    _converter.register_structure_hook(_kind, _exactly)
_converter.register_structure_hook_func(
    lambda kind: getattr(kind, "__origin__", None) is tuple, _read_list
)


def _fault(error: BaseException, _expected: type | None) -> str:
    if isinstance(error, ForbiddenExtraKeysError):
        return f"has no key called {listed(sorted(error.extra_fields), 'or')}"
    if isinstance(error, KeyError):
        return "is missing"
    return str(error) if isinstance(error, NonsenseError) else "must be a table of keys"


def read_scenario_file(text: str) -> ScenarioFile:
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(
            f"It is over {MOST_CHARACTERS:,} characters, far more than any scenario."
        )
    try:
        file = _converter.structure(tomllib.loads(text), ScenarioFile)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise NonsenseError(f"It is not TOML: {error}.") from None
    except Exception as error:
        fault, _, key = transform_error(error, "", _fault)[0].rpartition(" @ ")
        key = re.sub(r"\['(.*?)'\]", r".\1", key).lstrip(".")
        raise NonsenseError(f"{key or 'The file'} {fault}.") from None
    return file
