"""The words that a reader knows are data, in a `vocabulary.toml` beside it."""

import tomllib
from functools import cache
from pkgutil import get_data
from typing import Any


@cache
def vocabulary(package: str) -> dict[str, Any]:
    return tomllib.loads((get_data(package, "vocabulary.toml") or b"").decode())
