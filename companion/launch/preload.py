"""Imports all that a usual game needs, so that the interpreter's snapshot holds it.

Nothing that runs at import may take a seed, an id or the time: every launch would share it.
"""

import inspect
import sys
from importlib import import_module

from companion.games.core.opening import GameOpened
from companion.games.loose.rolls import TroopsMoved
from companion.platform.flet_private.warm_up import warm_up
from companion.scenarios.built_in import scenarios
from companion.scenarios.drawing import drawing
from companion.store.format.codec import prepare
from companion.store.format.entries import Entry
from companion.store.journal.card import Card
from companion.store.settings import Settings
from companion.ui.app import routes
from companion.ui.shell import screen_function

import_module("companion.launch.web")
for _route in routes.ROUTES:
    if not _route.screen.startswith(("bring.", "war.briefings", "war.debrief")):
        screen_function(_route)
for _war in scenarios().values():
    drawing(_war.map)
# What every launch reads. The rest can wait, or the first visit would pay for it.
prepare(Settings, Card, Entry, GameOpened, TroopsMoved)

warm_up(
    inspect.getsource(module)
    for name, module in list(sys.modules.items())
    if name.startswith("companion.ui")
)
