"""The umpire gives a proposal the floor, picks its method, and can put it aside for later."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Hearing
from companion.games.state.argued import Reason, tidied_reasons
from companion.games.state.floor import Debate
from companion.games.state.game import Game
from companion.games.state.ids import find, look_up
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import QueuedOrder, War
from companion.games.war.base import MoveCommand
from companion.games.war.floor.base import DebateEvent, FloorCommand, FloorEvent
from companion.games.war.orders import OrdersQueued, check_orders, waiting_order
from companion.rules.methods import method_called


@dataclass(frozen=True)
class GiveFloor(MoveCommand):
    """One that has had the floor before takes up its debate where it was left."""

    order: str | WrittenOrder  # one that waits, or one that the umpire has typed or heard
    method: str = ""  # if not the usual one
    reasons: tuple[Reason, ...] | None = None  # as the umpire has them, if not as written

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war, events = game.the_war, list[Event]()
        if isinstance(self.order, str):
            queued = QueuedOrder(self.order, waiting_order(war, self.order))
        else:
            queued = QueuedOrder(hearing.new_id(), self.order.tidied())
            check_orders(game, [queued.order])
            events.append(OrdersQueued((queued,)))
        if debate := look_up(war.debates, queued.id):
            return [FloorGiven(debate.id, debate.method, known_to=debate.known_to)]
        order, method = queued.order, self.method or war.options.method
        method_called(method)
        own = (Reason(words, order.nation) for words in order.own_reasons)
        given = tidied_reasons(order.reasons if self.reasons is None else self.reasons)
        once = {reason.key: reason for reason in (*own, *given)}
        reasons, known_to = (
            tidied_reasons(tuple(once.values())),
            war.knowers(order.known_to, order.nation),
        )
        return [*events, FloorGiven(queued.id, method, reasons, known_to=known_to)]


@dataclass(frozen=True)
class FloorGiven(FloorEvent, tag="FloorGiven"):
    method: str
    reasons: tuple[Reason, ...] = ()  # that a new debate starts with

    def change(self, war: War) -> War:
        queued = replace(find(war.orders, self.order, "order"), is_read_out=True)
        method_called(self.method)
        new = Debate(self.order, self.method, self.reasons, known_to=self.known_to)
        debates = war.debates if look_up(war.debates, new.id) else (*war.debates, new)
        orders = tuple(queued if each.id == new.id else each for each in war.orders)
        return replace(war, orders=orders, debates=debates, on_the_floor=new.id)


@dataclass(frozen=True)
class PutAside(FloorCommand):
    def event(self, war: War, debate: Debate) -> FloorEvent:
        return FloorCleared(self.order)


@dataclass(frozen=True)
class FloorCleared(FloorEvent, tag="FloorCleared"):
    def change(self, war: War) -> War:
        return replace(war, on_the_floor="")


@dataclass(frozen=True)
class ChooseMethod(FloorCommand):
    method: str

    def event(self, war: War, debate: Debate) -> FloorEvent:
        return MethodChosen(self.order, self.method)


@dataclass(frozen=True)
class MethodChosen(DebateEvent, tag="MethodChosen"):
    method: str

    def amend(self, debate: Debate) -> Debate:
        method_called(self.method)
        return replace(debate, method=self.method)
