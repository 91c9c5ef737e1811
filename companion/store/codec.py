"""Events and states as JSON values, read strictly."""

import inspect
import math
from collections.abc import Callable
from dataclasses import fields, is_dataclass
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin

from cattrs import Converter

from companion.games import catalogue
from companion.games.flow import Event
from companion.rules.errors import NonsenseError
from companion.rules.wording import listed
from companion.store.errors import DamagedError, NewerError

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
# cattrs forgets every class's reader and writer whenever it meets a new collection, so we keep them.
_reader = cache(_converter.gen_structure_attrs_fromdict)
_writer = cache(_converter.gen_unstructure_attrs_fromdict)
_converter.register_structure_hook_factory(is_dataclass, lambda kind: _reader(kind))
_converter.register_unstructure_hook_factory(is_dataclass, lambda kind: _writer(kind))


def prepare(*kinds: Any) -> None:
    """Have cattrs compile its readers and writers now, for these classes and all that they hold."""
    for kind in kinds:
        prepare(*get_args(kind))
        if isinstance(kind, type) and is_dataclass(kind):
            prepare(*(field.type for field in fields(kind)))
            _reader(kind)
            _writer(kind)


def encode(value: object) -> dict[str, Any]:
    return dict(_converter.unstructure(value))


def decode(data: object, kind: type[Value]) -> Value:
    try:
        return _converter.structure(data, kind)
    except KeyError as error:
        raise DamagedError(f"{kind.__name__} lacks its {error}.") from error
    except NonsenseError as error:
        raise DamagedError(f"{kind.__name__} cannot be read: {error}") from error
    except Exception as error:  # in Python's words, which are not for a player
        raise DamagedError(f"{kind.__name__} has a part of the wrong kind.") from error


def encode_event(event: Event) -> dict[str, Any]:
    return {"type": type(event).__name__, **encode(event)}


def decode_event(data: object) -> Event:
    name = data.get("type") if isinstance(data, dict) else None
    if not isinstance(name, str):
        raise DamagedError("An event has no type.")
    kind = catalogue.EVENTS.get(name)
    if kind is None or inspect.isabstract(kind):
        raise NewerError(f"It holds a “{name[:40]}”, which needs a newer version of the app.")
    return decode(data, kind)
