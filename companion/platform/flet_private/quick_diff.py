"""Halves the time that Flet takes to send a new screen.

For each control that comes or goes, Flet looks for children in all of its sixty or so fields, nearly
all unset. A component's controls cannot change, so for those it is shown only the fields that could
hold a child.
"""

import dataclasses
from types import SimpleNamespace
from typing import Any

from flet.controls import object_patch


def _fields(item: Any) -> Any:
    state = getattr(item, "__dict__", {})
    if "_frozen" not in state or "_values" not in state:
        return dataclasses.fields(item)
    known = item.__dataclass_fields__
    names = (*state["_values"], *item._structural_fields)
    return [known[name] for name in names if not isinstance(getattr(item, name), _LEAVES)]


_LEAVES = (str, int, float, type(None))


def install() -> None:
    vars(object_patch)["dataclasses"] = SimpleNamespace(**{**vars(dataclasses), "fields": _fields})
