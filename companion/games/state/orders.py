"""An order that a player has written down, for the umpire to judge later."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from companion.games.state.argued import SPOKEN, Reasoning

OrderKind = Literal[
    "march", "forced march", "land", "rest", "split", "amalgamate", "fight", "recruit", "desert", "other"
]  # fmt: skip


@dataclass(frozen=True)
class WrittenOrder:
    nation: str
    kind: OrderKind
    force: str = ""  # only "other" can do without one
    place: str = ""  # to march, sail or land to
    others: tuple[str, ...] = ()  # the other armies in an amalgamation or a fight
    men: int = 0  # who join or desert
    into: tuple[int, ...] = ()  # strengths after a split or an amalgamation, if not the usual ones
    battle: str = ""  # "Open Battle", "Skirmish" or "Ambush"
    words: Reasoning = SPOKEN  # the player's own
    cards: Reasoning = SPOKEN

    def tidied(self) -> Self:
        return replace(self, words=self.words.tidied(), cards=self.cards.tidied())
