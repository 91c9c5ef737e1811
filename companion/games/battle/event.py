"""What the events of a battle have in common."""

from abc import abstractmethod
from dataclasses import replace

from companion.games.battle.state import Battle
from companion.games.flow import Event
from companion.games.state import Game


class BattleEvent(Event):
    """A change to the current battle alone."""

    @abstractmethod
    def change(self, battle: Battle) -> Battle: ...

    @abstractmethod
    def words(self, battle: Battle) -> str: ...

    def apply(self, game: Game) -> Game:
        return replace(game, battle=self.change(game.the_battle).check())

    def tell(self, game: Game) -> str:
        return self.words(game.the_battle)
