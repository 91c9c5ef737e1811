"""An order that a player has written down, for the umpire to judge later."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from companion.games.state.argued import SPOKEN, Reason, Reasoning, tidied_reasons
from companion.games.state.knowing import KnownTo
from companion.rules.reading import read_words

OrderKind = Literal[
    "march", "forced march", "land", "rest", "split", "amalgamate", "fight", "recruit", "desert", "other"
]  # fmt: skip
ConsequenceKind = Literal[
    "fact", "end of a fact", "track", "marker", "end of a marker", "holder", "side"
]


@dataclass(frozen=True)
class Consequence:
    """Beside any army's order. `games/war/consequences.py` has the command for each kind."""

    kind: ConsequenceKind
    subject: str = ""  # the fact, track, marker or nation
    words: str = ""  # a new fact, or the name of a new marker or of a side
    by: int = 0  # steps on a track
    place: str = ""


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
    reasons: tuple[Reason, ...] = ()  # beside those in its words
    consequences: tuple[Consequence, ...] = ()
    known_to: KnownTo = None  # once it is judged
    trigger: str = ""  # until which a secret one is to be held

    @property
    def own_reasons(self) -> tuple[str, ...]:
        return (*self.words.reasons, *self.cards.reasons)

    def tidied(self) -> Self:
        return replace(
            self.with_its_case(),
            words=self.words.tidied(),
            cards=self.cards.tidied(),
            trigger=read_words(self.trigger),
        )

    def with_its_case(self) -> Self:
        """Every reason in it is its writer's, and only the judge can call one strong."""
        own = (replace(each, by=self.nation, strong=False) for each in self.reasons)
        return replace(self, reasons=tidied_reasons(tuple(own)))
