"""Imports all of the app, so that the interpreter's snapshot holds it.

Nothing that runs at import may take a seed, an id or the time: every launch would share it.
"""

import inspect
import re
import sys
from collections.abc import Hashable
from importlib import import_module
from types import ModuleType
from typing import cast

import flet as ft
import flet.canvas as cv
from flet.components.component import Component
from flet.controls.base_page import Dialogs, Overlay
from flet.controls.page import ServiceRegistry
from flet.utils.validation import _compile_class_spec

from companion.games.opening import GameOpened
from companion.games.rolls import TroopsMoved
from companion.games.state import Game
from companion.games.war.drawing import drawing
from companion.games.war.scenario import scenarios
from companion.store.card import Card
from companion.store.codec import prepare
from companion.store.entries import Entry
from companion.store.settings import Settings
from companion.ui.routes import ROUTES, screen_function

import_module("companion.ui.web")
for _target in ROUTES.values():
    screen_function(_target)
for _war in scenarios().values():
    drawing(_war.map)
# What every launch reads. The rest can wait, or the first visit would pay for it.
prepare(Settings, Card, Entry, Game, GameOpened, TroopsMoved)

# Flet imports each control when it is first named, which would be in the middle of a tap.
_named: list[object] = [ft.View, ft.Window, Component, Dialogs, Overlay, ServiceRegistry]
for _name, _module in list(sys.modules.items()):
    if _name.startswith("companion.ui") and _name != __name__:
        for _prefix, _control in re.findall(r"\b(ft|cv)\.(\w+)", inspect.getsource(_module)):
            _named.append(getattr(ft if _prefix == "ft" else cv, _control))
# And it works out how to check each kind of control when it first sends one.
for _kind in _named:
    if isinstance(_kind, type) and issubclass(_kind, ft.BaseControl):
        _compile_class_spec(cast("Hashable", _kind))

# Flet expects this module from JavaScript, which a snapshot cannot hold. The worker reads ours.
sys.modules["flet_js"] = ModuleType("flet_js")
for _name in (
    "components.component",
    "components.hooks.use_effect",
    "messaging.pyodide_connection",
):
    import_module(f"flet.{_name}")
