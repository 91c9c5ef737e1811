"""Every kind of event, by the name it is stored under."""

from importlib import import_module

from companion.games.flow import Event

_MODULES = """
    opening rolls judging
    effects battle.lifecycle battle.turns battle.roster battle.combat battle.arguments
    war.muster war.strength war.moves war.proposals war.marching war.cards war.clashes
    war.holdings war.setup
"""

for _module in _MODULES.split():
    import_module(f"companion.games.{_module}")

EVENTS = Event.types
