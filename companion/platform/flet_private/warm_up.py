"""Does before the snapshot what Flet would otherwise do in the middle of a tap."""

import re
import sys
from collections.abc import Hashable, Iterable
from importlib import import_module
from types import ModuleType
from typing import cast

import flet as ft
import flet.canvas as cv
from flet.components.component import Component
from flet.controls.base_page import Dialogs, Overlay
from flet.controls.page import ServiceRegistry
from flet.utils.validation import _compile_class_spec


def warm_up(sources: Iterable[str]) -> None:
    # Flet imports each control when it is first named.
    named: list[object] = [ft.View, ft.Window, Component, Dialogs, Overlay, ServiceRegistry]
    for source in sources:
        for prefix, control in re.findall(r"\b(ft|cv)\.(\w+)", source):
            named.append(getattr(ft if prefix == "ft" else cv, control))
    # And it works out how to check each kind of control when it first sends one.
    for kind in named:
        if isinstance(kind, type) and issubclass(kind, ft.BaseControl):
            _compile_class_spec(cast("Hashable", kind))
    # Flet expects this module from JavaScript, which a snapshot cannot hold. The worker reads ours.
    sys.modules["flet_js"] = ModuleType("flet_js")
    for name in (
        "components.component",
        "components.hooks.use_effect",
        "messaging.pyodide_connection",
    ):
        import_module(f"flet.{name}")
