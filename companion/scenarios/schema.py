"""A scenario file, key by key. docs/scenarios.md describes it."""

import re
import tomllib
from collections.abc import Container, Iterable
from dataclasses import dataclass, field
from datetime import date
from types import GenericAlias
from typing import Any, get_args

from cattrs import Converter, ForbiddenExtraKeysError, transform_error

from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError, check_whole
from companion.words.grammar import listed


@dataclass
class ArmyEntry:
    men: int
    at: str


@dataclass
class NationEntry:
    name: str
    side: str
    max_cards: int = 20
    armies: tuple[ArmyEntry, ...] = ()
    navy: str = ""
    aims: str = ""
    ours: tuple[str, ...] = ()


@dataclass
class WarEntry:
    name: str
    nations: tuple[NationEntry, ...]
    moves: int = 0
    starts: date | None = None


@dataclass
class PlaceEntry:
    name: str
    borders: tuple[str, ...] = ()
    seas: tuple[str, ...] = ()
    held: tuple[str, ...] = ()  # by whom, in each of the file's wars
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


_KINDS = {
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
    try:
        file = _converter.structure(tomllib.loads(text), ScenarioFile)
    except tomllib.TOMLDecodeError as error:
        raise NonsenseError(f"It is not TOML: {error}.") from None
    except Exception as error:
        fault, _, key = transform_error(error, "", _fault)[0].rpartition(" @ ")
        key = re.sub(r"\['(.*?)'\]", r".\1", key).lstrip(".")
        raise NonsenseError(f"{key or 'The file'} {fault}.") from None
    _check_references(file)
    return file


def _check_references(file: ScenarioFile) -> None:
    def known(key: str, names: Iterable[str], among: Container[str], what: str) -> None:
        for name in names:
            if name not in among:
                raise NonsenseError(f"{key} names “{name}”, which is not among the {what}.")

    for what, places in (("provinces", file.provinces), ("seas", file.seas)):
        for key, place in places.items():
            known(f"{what}.{key}.borders", place.borders, places, what)
            known(f"{what}.{key}.seas", place.seas, file.seas, "seas")
            if place.held and len(place.held) != len(file.wars):
                raise NonsenseError(f"{what}.{key}.held must name one holder for each war.")
    for key, strait in file.straits.items():
        known(f"straits.{key}.between", strait.between, file.seas, "seas")
    for key, war in file.wars.items():
        for n, nation in enumerate(war.nations):
            at = f"wars.{key}.nations[{n}]"
            known(f"{at}.navy", filter(None, [nation.navy]), file.seas, "seas")
            for k, army in enumerate(nation.armies):
                known(f"{at}.armies[{k}].at", [army.at], file.provinces, "provinces")
                check_whole(f"{at}.armies[{k}].men", army.men, 1, LARGE)
