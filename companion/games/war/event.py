"""What the events of a war have in common."""

from abc import abstractmethod
from dataclasses import replace

from companion.games.flow import Event
from companion.games.state import Game
from companion.games.war.state import War


class WarEvent(Event):
    """A change to the war alone."""

    @abstractmethod
    def change(self, war: War) -> War: ...

    @abstractmethod
    def words(self, war: War) -> str: ...

    def apply(self, game: Game) -> Game:
        return replace(game, war=self.change(game.the_war))

    def tell(self, game: Game) -> str:
        return self.words(game.the_war)


class Deed(WarEvent):
    """A change that belongs in the war's story."""

    def apply(self, game: Game) -> Game:
        war = game.the_war.begun()
        return replace(game, war=self.change(war).telling(self.words(war)))


class Edit(WarEvent):
    """Before the first deed it is set-up. After that it belongs in the story too."""

    def apply(self, game: Game) -> Game:
        war = game.the_war
        changed = self.change(war)
        return replace(game, war=changed.telling(self.words(war)) if war.chapters else changed)
