"""The files that come with the app."""

import tomllib
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable


def scenario_files() -> dict[str, Traversable]:
    return {file.name: file for file in files("companion.scenarios").iterdir()}


@cache
def usual_cards() -> dict[str, int]:
    return tomllib.loads(scenario_files()["usual.cards.toml"].read_text("utf-8"))
