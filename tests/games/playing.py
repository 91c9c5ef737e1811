"""A game to play commands on, with no storage and no screen."""

from contextlib import contextmanager
from dataclasses import fields, replace
from itertools import count

from companion.games.battle.lifecycle import NextBattle
from companion.games.core.flow import Command, Hearing, play, unfold
from companion.games.core.opening import open_game
from companion.games.refusals import IllegalError, ImpossibleError
from companion.games.state.battle import Go, HitsToSave
from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE
from companion.rules.dice import ScriptedDice
from companion.words.log.lines import told
from companion.words.refusals import explained

NOW = object()  # for the moment that a command names: whatever it is when the command is played


def aimed(command, game):
    battle, war = game.battle, game.war
    moments = {
        "go": battle.go if battle else Go(0, 0, ""),
        "pending": battle and battle.pending,
        "volley": game.volley,
        "move": war and war.move,
        "after": len(game.fought) if isinstance(command, NextBattle) else war and war.last_move,
    }
    waits_for = next((part.type for part in fields(command) if part.name == "pending"), object)
    if not isinstance(moments["pending"], waits_for):
        moments["pending"] = HitsToSave("none", EVERYONE, 1)
    parts = vars(command).items()
    inner = {name: aimed(part, game) for name, part in parts if isinstance(part, Command)}
    return replace(command, **inner, **{name: moments[name] for name, part in parts if part is NOW})


@contextmanager
def in_words():
    """So that a test can match a refusal by what a player would read."""
    try:
        yield
    except (ImpossibleError, IllegalError) as error:
        error.args = (explained(error),)
        raise


class Play:
    def __init__(self, kind="quick", war=None):
        self.game = unfold(Game(), [open_game("Test", kind, war)]).game
        self._ids = (f"id{n}" for n in count())

    def __call__(self, command, *faces, allow=False):
        hearing = Hearing(ScriptedDice(faces), allow, lambda: next(self._ids))
        with in_words():
            outcome = play(self.game, aimed(command, self.game), hearing)
        self.game = outcome.game
        return told(outcome)

    @property
    def war(self):
        return self.game.war

    @property
    def battle(self):
        return self.game.battle
