"""The shared pool of cards, and each nation's hand."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.core.names import check_unused
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.forces import Nation
from companion.games.state.game import Game
from companion.games.state.war import War
from companion.games.war.base import MoveCommand, WarEvent
from companion.rules.errors import check_whole
from companion.rules.reading import read_name

CARDS_PER_FORCE = 5
MOST_COPIES = 99
MOST_KINDS = 100


def pool(war: War) -> Counter[str]:
    """The cards that nobody has picked this move. Played ones stay out until it ends."""
    left = Counter(war.cards)
    for hand in war.hands.values():
        left.subtract(hand)
    return left


def allowance(war: War, nation: str) -> int:
    return min(war.nation(nation).max_cards, CARDS_PER_FORCE * len(war.forces_of(nation)))


def unplayed(war: War, nation: str) -> Counter[str]:
    return Counter(war.hands.get(nation, ())) - Counter(war.played.get(nation, ()))


def cards_in_use(war: War) -> bool:
    """With none picked in the app this move, the group is using paper ones, or just talking."""
    return any(war.hands.values())


def _object_if_out_of_order(war: War, nation: Nation, hearing: Hearing) -> None:
    """Each nation picks its whole hand in its turn. The first to pick is taken at its word."""
    if not cards_in_use(war) or nation.id == war.picker:
        return
    at = war.nations.index(nation)
    if later := [other.name for other in war.nations[at + 1 :] if war.hands.get(other.id)]:
        hearing.object(Why.PICK_HAS_PASSED, nation=nation.name, later=later[0])
        return
    last = max(n for n, other in enumerate(war.nations) if war.hands.get(other.id))
    skipped = (n for n in war.nations[last + 1 : at] if n.side and allowance(war, n.id))
    if due := next(skipped, None):
        hearing.object(Why.PICKS_EARLIER, earlier=due.name, nation=nation.name)


@dataclass(frozen=True)
class PickCard(MoveCommand):
    nation: str
    card: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        most = allowance(war, self.nation)
        _object_if_out_of_order(war, war.nation(self.nation), hearing)
        if len(war.hands.get(self.nation, ())) >= most:
            hearing.object(Why.HAND_IS_FULL, nation=war.nation(self.nation).name, most=most)
        if pool(war)[self.card] < 1:
            raise ImpossibleError(Why.NONE_IN_POOL, card=self.card)
        return [CardPicked(self.nation, self.card)]


@dataclass(frozen=True)
class CardPicked(WarEvent, tag="CardPicked"):
    nation: str
    card: str

    def change(self, war: War) -> War:
        hand = (*war.hands.get(war.nation(self.nation).id, ()), self.card)
        return replace(war, hands={**war.hands, self.nation: hand}, picker=self.nation)


@dataclass(frozen=True)
class ReturnCard(MoveCommand):
    nation: str
    card: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if not unplayed(war, self.nation)[self.card]:
            raise ImpossibleError(
                Why.NOT_IN_HAND, nation=war.nation(self.nation).name, cards=(self.card,)
            )
        return [CardReturned(self.nation, self.card)]


@dataclass(frozen=True)
class CardReturned(WarEvent, tag="CardReturned"):
    nation: str
    card: str

    def change(self, war: War) -> War:
        hand = list(war.hands[self.nation])
        hand.remove(self.card)
        return replace(war, hands={**war.hands, self.nation: tuple(hand)})


@dataclass(frozen=True)
class SetCopies(Command):
    card: str
    copies: int

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        check_whole("The number of copies", self.copies, 0, MOST_COPIES)
        if self.copies < sum(hand.count(self.card) for hand in game.the_war.hands.values()):
            raise ImpossibleError(Why.MORE_IN_HANDS, card=self.card)
        return [CopiesSet(self.card, self.copies)]


@dataclass(frozen=True)
class CopiesSet(WarEvent, tag="CopiesSet"):
    card: str
    copies: int

    def change(self, war: War) -> War:
        return replace(war, cards={**war.cards, self.card: self.copies})


@dataclass(frozen=True)
class SetCardKinds(Command):
    """Every kind in the pool, with its copies. One that is left out goes."""

    cards: tuple[tuple[str, int], ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if len(self.cards) > MOST_KINDS:
            raise ImpossibleError(Why.TOO_MANY_CARDS, most=MOST_KINDS)
        cards: dict[str, int] = {}
        for name, copies in self.cards:
            name = check_unused(read_name(name), cards, "a card")
            cards[name] = check_whole("The number of copies", copies, 0, MOST_COPIES)
        for card, left in pool(replace(game.the_war, cards=cards)).items():
            if left < 0:
                raise ImpossibleError(Why.MORE_IN_HANDS, card=card)
        return [CardKindsSet(cards)]


@dataclass(frozen=True)
class CardKindsSet(WarEvent, tag="CardKindsSet"):
    cards: dict[str, int]

    def change(self, war: War) -> War:
        return replace(war, cards=self.cards)
