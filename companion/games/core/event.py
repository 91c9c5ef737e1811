"""What every event is: a fact, with the tag that it is stored under."""

from abc import ABC, abstractmethod
from typing import ClassVar

from companion.games.state.game import Game
from companion.games.state.knowing import Secretive


class Event(Secretive, ABC):
    """Its tag and its fields are the stored format. `words/log/` has its line in the log."""

    by_tag: ClassVar[dict[str, type["Event"]]] = {}
    tag: ClassVar[str]
    only_dice: ClassVar[bool] = False  # changes nothing but the result on screen
    is_aside: ClassVar[bool] = False  # it rests on no step, so another seat's undo passes it by

    def __init_subclass__(cls, tag: str = "") -> None:
        """One with no tag is only a base for others."""
        if tag in Event.by_tag:
            raise TypeError(f"{cls.__name__} has the tag of {Event.by_tag[tag].__name__}: {tag}")
        cls.tag = tag
        if tag:
            Event.by_tag[tag] = cls

    @abstractmethod
    def apply(self, game: Game) -> Game:
        """The game after this. Never rolls and never judges."""
