"""The properties hold only for the commands that random games play, so they must play them all."""

import importlib
import inspect
import pkgutil

import companion.games
from companion.games.core.flow import Command, Outcome
from tests.games import chaos


def every_command():
    found = pkgutil.walk_packages(companion.games.__path__, "companion.games.")
    modules = [importlib.import_module(module.name) for module in found]
    return {
        kind
        for module in modules
        for _, kind in inspect.getmembers(module, inspect.isclass)
        if issubclass(kind, Command) and not inspect.isabstract(kind)
    }


def test_every_command_takes_effect_in_some_random_game():
    unplayed = every_command()
    assert len(unplayed) > 50
    for seed in range(60):
        for opening in chaos.OPENINGS.values() if unplayed else ():
            for command, outcome in chaos.random_game(opening, seed, 400):
                if isinstance(outcome, Outcome) and outcome.events:
                    unplayed -= {type(each) for each in (command, *vars(command).values())}
    assert sorted(kind.__name__ for kind in unplayed) == [], "Add them to tests/games/chaos.py."
