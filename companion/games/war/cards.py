"""The shared pool of cards, and each nation's hand."""

from collections import Counter
from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.state import Game
from companion.games.war.event import WarEvent
from companion.games.war.forces import Nation
from companion.games.war.state import War
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.wording import counted, whose

CARDS_PER_FORCE = 5
MOST_COPIES = 99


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


def _object_if_out_of_order(war: War, nation: Nation, table: Table) -> None:
    """Each nation picks its whole hand in its turn. The first to pick is taken at its word."""
    if not cards_in_use(war) or nation.id == war.picker:
        return
    at = war.nations.index(nation)
    if later := [other.name for other in war.nations[at + 1 :] if war.hands.get(other.id)]:
        table.object(f"{whose(nation.name)} turn to pick has passed: it picks before {later[0]}.")
        return
    last = max(n for n, other in enumerate(war.nations) if war.hands.get(other.id))
    skipped = (n for n in war.nations[last + 1 : at] if n.side and allowance(war, n.id))
    if due := next(skipped, None):
        table.object(f"{due.name} picks before {nation.name}, and has not yet picked.")


@dataclass(frozen=True)
class PickCard(Command):
    nation: str
    card: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        most = allowance(war, self.nation)
        _object_if_out_of_order(war, war.nation(self.nation), table)
        if len(war.hands.get(self.nation, ())) >= most:
            table.object(
                f"{war.nation(self.nation).name} may pick {counted(most, 'card')} this move."
            )
        return [CardPicked(self.nation, self.card)]


@dataclass(frozen=True)
class CardPicked(WarEvent):
    nation: str
    card: str

    def change(self, war: War) -> War:
        if pool(war)[self.card] < 1:
            raise NonsenseError(f"No {self.card} card is left in the pool.")
        hand = (*war.hands.get(war.nation(self.nation).id, ()), self.card)
        return replace(war, hands={**war.hands, self.nation: hand}, picker=self.nation)

    def words(self, war: War) -> str:
        return f"{war.nation(self.nation).name} picks {self.card}"


@dataclass(frozen=True)
class ReturnCard(Command):
    nation: str
    card: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [CardReturned(self.nation, self.card)]


@dataclass(frozen=True)
class CardReturned(WarEvent):
    nation: str
    card: str

    def change(self, war: War) -> War:
        if not unplayed(war, self.nation)[self.card]:
            raise NonsenseError(f"{war.nation(self.nation).name} has no {self.card} card in hand.")
        hand = list(war.hands[self.nation])
        hand.remove(self.card)
        return replace(war, hands={**war.hands, self.nation: tuple(hand)})

    def words(self, war: War) -> str:
        return f"{war.nation(self.nation).name} puts back {self.card}"


@dataclass(frozen=True)
class SetCopies(Command):
    card: str
    copies: int

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [CopiesSet(self.card, self.copies)]


@dataclass(frozen=True)
class CopiesSet(WarEvent):
    card: str
    copies: int

    def change(self, war: War) -> War:
        check_whole("The number of copies", self.copies, 0, MOST_COPIES)
        war = replace(war, cards={**war.cards, self.card: self.copies})
        if pool(war)[self.card] < 0:
            raise NonsenseError(f"More {self.card} cards than that are in hands.")
        return war

    def words(self, war: War) -> str:
        return (
            f"The pool's {self.card} cards go from {war.cards.get(self.card, 0)} to {self.copies}"
        )
