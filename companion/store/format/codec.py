"""Events and states as JSON values, read strictly."""

import math
from collections.abc import Callable
from dataclasses import Field, fields, is_dataclass
from functools import cache
from typing import Any, Literal, TypeVar, cast, get_args, get_origin

from cattrs import Converter
from cattrs.gen import make_dict_structure_fn, make_dict_unstructure_fn, override

import companion.words.log.lines  # noqa: F401  It names every event, and so loads every tag.
from companion.games.core.event import Event
from companion.games.refusals import Fact, Why
from companion.rules.changes import Change, Kind, change_from, flattened
from companion.rules.errors import NonsenseError
from companion.store.errors import DamagedError, NewerError, StoreError
from companion.store.format.upgrades import NOT_STORED, SENTENCES_WRITTEN, STORED_AS, Row, upgraded
from companion.words.grammar import listed
from companion.words.refusals import explained

Value = TypeVar("Value")

LONGEST_TEXT = 20_000
LARGEST_NUMBER = 10**12


def _exactly(kind: type, fits: Callable[[Any], bool]) -> Callable[[Any, Any], Any]:
    """cattrs would turn "7" or true into a number, and anything into a string."""

    def read(value: Any, _: Any) -> Any:
        if type(value) is not kind and not (kind is float and type(value) is int):
            raise NonsenseError(f"{repr(value)[:40]} is of the wrong kind.")
        if not fits(value):
            raise NonsenseError(f"{repr(value)[:40]} is out of bounds.")
        return value

    return read


def _is_choice(kind: object) -> bool:
    return get_origin(kind) is Literal


def _one_of(value: Any, kind: Any) -> Any:
    if value not in get_args(kind):
        choices = listed(map(repr, get_args(kind)), "or")
        raise NonsenseError(f"{repr(value)[:40]} is not one of {choices}.")
    return value


def _is_text(text: str) -> bool:
    # Half a surrogate pair is valid JSON, but cannot be shown or written out.
    return len(text) <= LONGEST_TEXT and (text.isascii() or bool(text.encode()))


_converter = Converter(detailed_validation=False)
_converter.register_structure_hook(str, _exactly(str, _is_text))
_converter.register_structure_hook(bool, _exactly(bool, lambda _: True))
_converter.register_structure_hook(int, _exactly(int, lambda n: abs(n) < LARGEST_NUMBER))
_converter.register_structure_hook(float, _exactly(float, math.isfinite))
_converter.register_structure_hook_func(_is_choice, _one_of)


def _read_change(row: Any, _kind: Any) -> Change | None:
    if row is None and _kind != Change:
        return None
    parts: list[tuple[str, Any]] = [
        ("kind", Kind),
        ("subject", str),
        ("value", float),
        ("plus", int),
    ]
    return change_from(
        **{key: _converter.structure(row[key], kind) for key, kind in parts if key in row}
    )


def _read_fact(fact: Any, _kind: Any) -> Any:
    if not isinstance(fact, list | tuple):
        return _converter.structure(fact, int if type(fact) is int else str)
    return tuple(
        _converter.structure(each, cast("Any", str if isinstance(each, str) else Change))
        for each in fact
    )


def _read_why(name: Any, _kind: Any) -> Why:
    if isinstance(name, str) and name not in list(Why):
        raise _needs_newer(name)
    return Why(name)


def _needs_newer(name: str) -> NewerError:
    return NewerError(f"It holds a “{name[:40]}”, which needs a newer version of the app.")


def stored_fields(kind: type) -> list[Field[Any]]:
    return [part for part in fields(kind) if part.name not in NOT_STORED.get(kind, ())]


def _overrides(kind: type) -> dict[str, Any]:
    renamed = {name: override(rename=stored) for name, stored in STORED_AS.items()}
    return renamed | dict.fromkeys(NOT_STORED.get(kind, ()), override(omit=True))


# cattrs forgets every class's reader and writer whenever it meets a new collection, so we keep them.
@cache
def _reader(kind: type) -> Callable[[Any, Any], Any]:
    read: Callable[[Any, Any], Any] = make_dict_structure_fn(kind, _converter, **_overrides(kind))
    return (lambda row, _: read(upgraded(kind, row), _)) if kind in SENTENCES_WRITTEN else read


@cache
def _writer(kind: type) -> Callable[[Any], dict[str, Any]]:
    if kind in get_args(Change):
        return lambda change: flattened(change)._asdict()
    write: Callable[[Any], Row] = make_dict_unstructure_fn(kind, _converter, **_overrides(kind))
    if kind not in SENTENCES_WRITTEN:
        return write
    key, words = SENTENCES_WRITTEN[kind]
    return lambda value: write(value) | {key: words(value)}


_converter.register_structure_hook_factory(is_dataclass, lambda kind: _reader(kind))
_converter.register_unstructure_hook_factory(is_dataclass, lambda kind: _writer(kind))
_converter.register_structure_hook_func(lambda kind: kind in (Change, Change | None), _read_change)
_converter.register_structure_hook_func(lambda kind: kind == Fact, _read_fact)
_converter.register_structure_hook(Why, _read_why)
_converter.register_structure_hook_func(
    lambda kind: kind is Event, lambda row, _: decode_event(row)
)
_converter.register_unstructure_hook_func(lambda kind: kind is Event, lambda e: encode_event(e))


def prepare(*kinds: Any) -> None:
    """Have cattrs compile its readers and writers now, for these classes and all that they hold."""
    for kind in kinds:
        prepare(*get_args(kind))
        if isinstance(kind, type) and is_dataclass(kind):
            prepare(*(field.type for field in stored_fields(kind)))
            _reader(kind)
            _writer(kind)


def encode(value: object) -> dict[str, Any]:
    return dict(_converter.unstructure(value))


def decode(data: object, kind: type[Value]) -> Value:
    try:
        return _converter.structure(data, kind)
    except StoreError:
        raise
    except KeyError as error:
        raise DamagedError(f"{kind.__name__} lacks its {error}.") from error
    except NonsenseError as error:
        raise DamagedError(f"{kind.__name__} cannot be read: {explained(error)}") from error
    except Exception as error:  # in Python's words, which are not for a player
        raise DamagedError(f"{kind.__name__} has a part of the wrong kind.") from error


def encode_event(event: Event) -> dict[str, Any]:
    return {"type": event.tag, **encode(event)}


def decode_event(data: object) -> Event:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise DamagedError("An event has no type.")
    if name not in Event.by_tag:
        raise _needs_newer(name)
    return decode(data, Event.by_tag[name])
