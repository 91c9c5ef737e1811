"""A scenario file, key by key. docs/scenarios.md describes it."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass, field, fields, is_dataclass
from datetime import date
from types import GenericAlias
from typing import Any, get_args, get_type_hints

from cattrs import Converter, ForbiddenExtraKeysError, transform_error
from cattrs.gen import make_dict_structure_fn

from companion.games.state.war import WarOptions
from companion.rules.errors import NonsenseError
from companion.rules.methods import METHODS
from companion.words.grammar import listed

MOST_CHARACTERS = 3_000_000
CHOICES: dict[str, tuple[str, ...]] = {
    "method": tuple(METHODS),
    **{key: get_args(kind) for key, kind in get_type_hints(WarOptions).items() if get_args(kind)},
}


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
    briefing: str = ""
    wants: tuple[str, ...] = ()  # provinces, the most wanted first


@dataclass
class TrackEntry:
    name: str
    low: int
    high: int
    value: int
    owner: str = ""
    each_move: int = 0
    known_to: tuple[str, ...] | None = None  # by default everyone; empty for the umpire alone


@dataclass
class FactEntry:
    text: str
    from_move: int = 1
    won_by: str = ""
    known_to: tuple[str, ...] | None = None


@dataclass
class MarkerEntry:
    name: str
    at: str
    owner: str = ""
    known_to: tuple[str, ...] | None = None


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
    cards: bool = True
    background: str = ""
    tracks: tuple[TrackEntry, ...] = ()
    facts: tuple[FactEntry, ...] = ()
    markers: tuple[MarkerEntry, ...] = ()


def secret_entries(war: WarEntry) -> dict[str, TrackEntry | FactEntry | MarkerEntry]:
    """By their keys."""
    return {
        f"{what}[{n}]": entry
        for what in ("tracks", "facts", "markers")
        for n, entry in enumerate(getattr(war, what))
        if entry.known_to is not None
    }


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
    provinces: dict[str, PlaceEntry] = field(default_factory=dict)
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


def _only_from_a_table(kind: type) -> Callable[[Any, type], Any]:
    """Left to itself, cattrs takes the letters of a text for keys."""
    read: Callable[[Any, type], Any] = make_dict_structure_fn(kind, _converter)

    def checked(value: Any, _: type) -> Any:
        if not isinstance(value, dict):
            raise NonsenseError(f"must be a table of keys, as {{ {fields(kind)[0].name} = … }}")
        return read(value, kind)

    return checked


_converter = Converter(forbid_extra_keys=True)
for _kind in _KINDS:
    _converter.register_structure_hook(_kind, _exactly)
_converter.register_structure_hook_func(
    lambda kind: getattr(kind, "__origin__", None) is tuple, _read_list
)
_converter.register_structure_hook_factory(is_dataclass, _only_from_a_table)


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
