"""A secret proposal that is held unrolled, from move to move, until its trigger comes."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import tidied_reasons
from companion.games.state.game import Game
from companion.games.state.ids import put
from companion.games.state.knowing import Sight
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import QueuedOrder, War
from companion.games.war.base import MoveCommand, WarDeed
from companion.games.war.orders import OrderTaken, check_orders, waiting_order
from companion.games.war.proposals import SecretlyProposed, having_acted


@dataclass(frozen=True)
class HoldProposal(MoveCommand):
    """It counts as its nation's proposal of this move, and not of the move that judges it."""

    order: WrittenOrder
    queued: str = ""  # the written order that it was, if any

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        order = replace(self.order.tidied(), reasons=tidied_reasons(self.order.reasons))
        if order.known_to is None:
            raise ImpossibleError(Why.ONLY_SECRETS_ARE_HELD)
        if self.queued:
            waiting_order(war, self.queued)
        if war.options.one_proposal and order.nation in war.acted:
            hearing.object(Why.ONE_PROPOSAL, nation=war.nation(order.nation).name)
        order = replace(order, known_to=war.knowers(order.known_to, order.nation))
        check_orders(game, [order])
        held = ProposalHeld(QueuedOrder(hearing.new_id(), order, held_in=war.move))
        return [*([OrderTaken(self.queued, judged=True)] if self.queued else []), held]


@dataclass(frozen=True)
class ProposalHeld(WarDeed, tag="ProposalHeld"):
    queued: QueuedOrder

    def seen(self, sight: Sight) -> Event:
        order = self.queued.order
        return self if sight.knows(order.known_to) else SecretlyProposed(order.nation)

    def change(self, war: War) -> War:
        order = self.queued.order
        war = having_acted(war, war.nation(order.nation).id, order.cards)
        return replace(war, orders=put(war.orders, self.queued))
