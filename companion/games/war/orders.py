"""Written orders: they wait in a queue, and each is judged as a proposal."""

from dataclasses import dataclass, replace
from typing import Literal

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing, fold
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import Reason
from companion.games.state.floor import Debate
from companion.games.state.game import Game
from companion.games.state.ids import find, look_up, put, without
from companion.games.state.knowing import KnownTo
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.war import QueuedOrder, War
from companion.games.war.base import MoveCommand, WarEvent
from companion.games.war.clashes import KINDS, GiveBattle, usual_fighters
from companion.games.war.consequences import carried_out
from companion.games.war.establishment import (
    amalgamated_as_usual,
    split_as_usual,
)
from companion.games.war.marching import FORCED, NORMAL, Land, March
from companion.games.war.proposals import NO_RULING, Propose, Ruling
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.rules.errors import NonsenseError
from companion.rules.methods import PROS_AND_CONS, Finding
from companion.rules.verdicts import Verdict

MOST_ORDERS = 300


def late_defenders(war: War, order: WrittenOrder) -> tuple[str, ...]:
    """Enemies that have come to the attacker's province this move, unknown to the order.

    One that is at war with those attacked has not come to defend them.
    """
    attacker = war.army(order.force)
    named = (army.nation for army in war.armies if army.id in order.others)
    attacked = [nation for nation in named if war.are_enemies(attacker.nation, nation)]
    stood_here = {a.id for a in (war.chapters or war.story)[-1].armies if a.place == attacker.place}
    return tuple(
        army.id
        for army in war.armies_in(attacker.place)
        if war.are_enemies(attacker.nation, army.nation)
        and army.id not in (*stood_here, *order.others)
        and not any(war.are_enemies(army.nation, nation) for nation in attacked)
    )


def fighters_for(war: War, order: WrittenOrder) -> tuple[str, ...]:
    """Who else is in a written attack, unless the umpire says otherwise."""
    if named := tuple(army for army in order.others if look_up(war.armies, army)):
        return (*named, *late_defenders(war, order))
    return usual_fighters(war, war.army(order.force))


def command_for(
    war: War, order: WrittenOrder, fighters: tuple[str, ...] | None = None
) -> Command | None:
    """What it does if it succeeds, as the war now stands."""
    force = order.force
    match order.kind:
        case "march" | "forced march":
            return March(force, order.place, NORMAL if order.kind == "march" else FORCED)
        case "land":
            return Land(force, order.place)
        case "rest":
            return Rest(force)
        case "split":
            return Reorganise((force,), order.into or split_as_usual(war, war.army(force).men))
        case "amalgamate":
            men = (war.army(army).men for army in (force, *order.others))
            return Reorganise((force, *order.others), order.into or amalgamated_as_usual(war, *men))
        case "fight":
            others = fighters_for(war, order) if fighters is None else fighters
            return GiveBattle(order.battle or KINDS[0], tuple(dict.fromkeys((force, *others))))
        case "recruit":
            return Recruit(force, order.men)
        case "desert":
            return LoseMen(force, order.men, deserted=True)
        case "other":
            return None


def written_down(nation: str, command: Command | None, force: str = "") -> WrittenOrder:
    match command:
        case March(force, to, pace):
            return WrittenOrder(nation, "march" if pace == NORMAL else "forced march", force, to)
        case Land(force, to):
            return WrittenOrder(nation, "land", force, to)
        case Rest(force):
            return WrittenOrder(nation, "rest", force)
        case Reorganise((force, *others), into):
            return WrittenOrder(
                nation, "amalgamate" if others else "split", force, others=tuple(others), into=into
            )
        case GiveBattle(kind, (force, *others)):
            return WrittenOrder(nation, "fight", force, others=tuple(others), battle=kind)
        case Recruit(force, men):
            return WrittenOrder(nation, "recruit", force, men=men)
        case LoseMen(force, men):
            return WrittenOrder(nation, "desert", force, men=men)
    return WrittenOrder(nation, "other", force)


def check_orders(game: Game, new: list[WrittenOrder]) -> None:
    war = game.the_war
    if len(war.orders) + len(new) > MOST_ORDERS:
        raise ImpossibleError(Why.TOO_MANY_ORDERS, most=MOST_ORDERS)
    for order in new:
        command_for(war, order)
        carried_out(game, Hearing(allows_anyway=True), order.nation, None, order.consequences)


@dataclass(frozen=True)
class QueueOrders(MoveCommand):
    """One that is queued already, or has been judged this move, is passed over."""

    orders: tuple[WrittenOrder, ...]

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        known = {queued.order for queued in war.orders}
        tidy = (order.tidied() for order in self.orders)
        new = [order for order in dict.fromkeys(tidy) if order not in known]
        check_orders(game, new)
        return [OrdersQueued(tuple(QueuedOrder(hearing.new_id(), o) for o in new))] if new else []


@dataclass(frozen=True)
class OrdersQueued(WarEvent, tag="OrdersQueued"):
    orders: tuple[QueuedOrder, ...]

    def change(self, war: War) -> War:
        for queued in self.orders:
            war.nation(queued.order.nation)
        return replace(war, orders=put(war.orders, *self.orders))


def waiting_order(war: War, order_id: str) -> WrittenOrder:
    queued = look_up(war.orders, order_id)
    if not (queued and queued.waits):
        raise ImpossibleError(Why.ORDER_JUDGED)
    return queued.order


@dataclass(frozen=True)
class JudgeOrder(Command):
    order: str
    summary: str
    finding: Finding
    ruling: Ruling = NO_RULING
    fighters: tuple[str, ...] | None = None  # in an attack, the umpire's choice of the other armies
    instead: WrittenOrder | None = None  # what the umpire takes it to mean
    reasons: tuple[Reason, ...] | None = None  # these two as the umpire has them, if not as written
    consequences: tuple[Consequence, ...] | None = None
    known_to: KnownTo | Literal["as written"] = "as written"

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        judged = self.proposal(game.the_war).decide(game, hearing)
        events = [OrderTaken(self.order, judged=True), *judged]
        return [*events, *overtaken(fold(game, events))] if game.the_war.app_plays else events

    def proposal(self, war: War) -> Propose:
        order = waiting_order(war, self.order)
        known_to = order.known_to if isinstance(self.known_to, str) else self.known_to
        reasons = order.reasons if self.reasons is None else self.reasons
        finding = self.finding
        if debate := look_up(war.debates, self.order):
            finding, reasons = _as_debated(debate, order, finding)
        consequences = order.consequences if self.consequences is None else self.consequences
        if self.instead:
            # The queue keeps it as written, so that the same message is not queued again.
            order = replace(self.instead, nation=order.nation, words=order.words, cards=order.cards)
        # One that fails is never carried out, so it need not still be possible.
        fails = self.finding.allows is False or self.finding.verdict in (
            Verdict.ALL_FAULTY,
            Verdict.RIDICULOUS,
        )
        command = None if fails else command_for(war, order, self.fighters)
        force = order.force if look_up(war.forces, order.force) else ""
        return Propose(
            war.move,
            order.nation,
            self.summary,
            command,
            finding,
            order.cards,
            force,
            order.words,
            self.ruling,
            reasons,
            () if fails else consequences,
            known_to=known_to,
            held_in=find(war.orders, self.order, "order").held_in,
        )


def overtaken(game: Game) -> list[Event]:
    """The app withdraws each order of its own that can no longer be carried out by the rules."""
    war = game.the_war

    def is_lawful(order: WrittenOrder) -> bool:
        hearing = Hearing()
        try:
            carried_out(game, hearing, order.nation, command_for(war, order), ())
        except NonsenseError:
            return False
        return not hearing.objections

    its_own = (queued for queued in war.queue if queued.order.nation in war.app_plays)
    return [OrderTaken(each.id, judged=False) for each in its_own if not is_lawful(each.order)]


def _as_debated(
    debate: Debate, order: WrittenOrder, finding: Finding
) -> tuple[Finding, tuple[Reason, ...]]:
    """As it stands when the roll's turn comes, so a reason or a vote just before it is not lost."""
    if finding.method != debate.method:
        raise ImpossibleError(Why.PLAY_WENT_ON)
    if finding.allows is None:
        finding = debate.finding or finding
    if debate.method == PROS_AND_CONS:
        return finding, debate.reasons
    others = (r for r in debate.reasons if r.against or r.text not in order.own_reasons)
    return finding, tuple(replace(reason, strong=False) for reason in others)


@dataclass(frozen=True)
class WithdrawOrder(Command):
    order: str

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        waiting_order(game.the_war, self.order)
        return [OrderTaken(self.order, judged=False)]


@dataclass(frozen=True)
class OrderTaken(WarEvent, tag="OrderTaken"):
    order: str
    judged: bool

    def change(self, war: War) -> War:
        taken = replace(find(war.orders, self.order, "order"), waits=False)
        war = war.without_debate(self.order)
        return replace(
            war, orders=put(war.orders, taken) if self.judged else without(war.orders, taken.id)
        )
