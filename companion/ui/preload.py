"""Imports all of the app, so that the interpreter's snapshot holds it.

Nothing that runs at import may take a seed, an id or the time: every launch would share it.
"""

from importlib import import_module

from companion.games.war.drawing import drawing
from companion.games.war.scenario import scenarios
from companion.ui.routes import ROUTES, screen_function

import_module("companion.ui.start")
for _target in ROUTES.values():
    screen_function(_target)
for _war in scenarios().values():
    drawing(_war.map)
