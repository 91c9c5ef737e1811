"""The shared pool of cards, and each nation's hand."""

from collections import Counter
from collections.abc import Container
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


def uncommitted(war: War, nation: str) -> Counter[str]:
    """The hand, less the cards on its orders that wait for the umpire."""
    waiting = (q.order for q in war.queue if q.order.nation == nation)
    return unplayed(war, nation) - Counter(card for o in waiting for card in o.cards.parts)


def cards_in_use(war: War) -> bool:
    """With none picked in the app this move, the group is using paper ones, or just talking."""
    return any(war.hands.values())


def due_to_pick(war: War, seated: Container[str]) -> Nation | None:
    """Players at their own phones cannot hand the pool on, so each has it until they are done."""
    players = [each for each in war.at_war if each.id not in war.app_plays]
    last = max((n for n, each in enumerate(players) if war.hands.get(each.id)), default=0)
    done = {*war.done_picking, *war.heard_from}
    for nation in players[last:]:
        has_room = len(war.hands.get(nation.id, ())) < allowance(war, nation.id)
        if nation.id in seated and nation.id not in done and has_room:
            return nation
    return None


def _object_if_out_of_order(war: War, nation: Nation, hearing: Hearing) -> None:
    """Each nation picks its whole hand in its turn. The first to pick is taken at its word.

    The app's nations hold nobody up: one that is passed over picks from what is left.
    """
    players = [each for each in war.nations if each.id not in war.app_plays]
    picked = [n for n, other in enumerate(players) if war.hands.get(other.id)]
    if not picked or nation.id == war.picker or nation not in players:
        return
    at = players.index(nation)
    if later := [players[n].name for n in picked if n > at]:
        hearing.object(Why.PICK_HAS_PASSED, nation=nation.name, later=later[0])
        return
    skipped = (
        n
        for n in players[picked[-1] + 1 : at]
        if n.side and allowance(war, n.id) and n.id not in war.done_picking
    )
    if due := next(skipped, None):
        hearing.object(Why.PICKS_EARLIER, earlier=due.name, nation=nation.name)


@dataclass(frozen=True)
class PickCard(MoveCommand):
    nation: str
    card: str
    seated: tuple[str, ...] = ()  # the nations that have a phone at a live table

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        most, nation = allowance(war, self.nation), war.nation(self.nation)
        due = due_to_pick(war, self.seated)
        if due and war.nations.index(due) < war.nations.index(nation):
            hearing.object(Why.STILL_PICKING, earlier=due.name, nation=nation.name)
        elif due != nation:  # whoever is told to pick waits for no empty seat
            _object_if_out_of_order(war, nation, hearing)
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
class EndPicking(MoveCommand):
    nation: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        is_done = game.the_war.nation(self.nation).id in game.the_war.done_picking
        return [] if is_done else [PickingEnded(self.nation)]


@dataclass(frozen=True)
class PickingEnded(WarEvent, tag="PickingEnded"):
    nation: str

    def change(self, war: War) -> War:
        return replace(war, done_picking=(*war.done_picking, war.nation(self.nation).id))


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
