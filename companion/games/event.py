"""What every event is: a fact that can be applied to a game, and told."""

from abc import ABC, abstractmethod
from typing import ClassVar

from companion.games.state import Game


class Event(ABC):
    """It is stored under its class name, so neither that nor a field is ever renamed."""

    types: ClassVar[dict[str, type["Event"]]] = {}
    only_dice: ClassVar[bool] = False  # changes nothing but the result on screen

    def __init_subclass__(cls) -> None:
        Event.types[cls.__name__] = cls

    @abstractmethod
    def apply(self, game: Game) -> Game:
        """The game after this. Never rolls and never judges."""

    @abstractmethod
    def tell(self, game: Game) -> str:
        """The line for the log, given the game before this. May be empty."""
