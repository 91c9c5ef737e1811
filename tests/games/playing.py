"""A game to play commands on, with no storage and no screen."""

from itertools import count

from companion.games.flow import Table, play, unfold
from companion.games.opening import open_game
from companion.games.state import Game
from companion.rules.dice import ScriptedDice


class Play:
    def __init__(self, kind="quick", war=None):
        self.game = unfold(Game(), [open_game("Test", kind, war)]).game
        self._ids = (f"id{n}" for n in count())

    def __call__(self, command, *faces, allow=False):
        outcome = play(
            self.game, command, Table(ScriptedDice(faces), allow, lambda: next(self._ids))
        )
        self.game = outcome.game
        return outcome.text

    @property
    def war(self):
        return self.game.war

    @property
    def battle(self):
        return self.game.battle
