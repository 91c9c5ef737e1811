"""One nation's decisions. Each is given that nation's own view of the game, and nothing else."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from companion.games.state.argued import Reasoning
from companion.games.state.game import Game
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import QueuedOrder, War
from companion.games.war.cards import allowance, cards_in_use, pool, uncommitted
from companion.games.war.orders import command_for
from companion.games.war.proposals import CARDS_PER_PROPOSAL, Proposed, cards_for, full_proposals
from companion.opponent.arguing import action_of, reasons_for, result_of
from companion.opponent.choices import Choice, choices, retreat_for
from companion.opponent.hands import laid
from companion.opponent.position import Position
from companion.words.war import summary_of

MOST_PROPOSALS = 10  # a move, and so many forces are looked at for each
WORTH_A_PROPOSAL = 0.1
WHIM = 0.2  # how far either way it may misjudge a choice, so that it does not always play alike


def next_order(view: Game, nation: str, luck: Random) -> WrittenOrder | None:
    """None once it has used its proposals for the move, or has nothing more worth proposing."""
    war = view.the_war
    return _best_order(war, nation, luck, uncommitted(war, nation) if cards_in_use(war) else None)


def card_picks(view: Game, nation: str, luck: Random) -> list[str]:
    """Five for each order that it now has in mind."""
    war, picks = view.the_war, list[str]()
    room = allowance(war, nation) - len(war.hands.get(nation, ()))
    while room - len(picks) >= CARDS_PER_PROPOSAL:
        order = _best_order(war, nation, luck, pool(war) - Counter(picks))
        if order is None:
            break
        picks += order.cards.parts
        war = replace(war, orders=(*war.orders, QueuedOrder(f"plan {len(picks)}", order)))
    return picks


def retreat_of(view: Game, army_id: str) -> str:
    """Where a beaten army goes. With nowhere, it stands fast."""
    army = view.the_war.army(army_id)
    return retreat_for(Position(view.the_war, army.nation), army)


def proposals_allowed(war: War, nation: str) -> int:
    most = full_proposals(war, nation) if war.cards else len(war.forces_of(nation))
    return min(most, 1 if war.options.one_proposal else MOST_PROPOSALS)


def _best_order(
    war: War, nation: str, luck: Random, cards: Counter[str] | None
) -> WrittenOrder | None:
    made = [
        d.event for d in war.deeds if isinstance(d.event, Proposed) and d.event.nation == nation
    ]
    waiting = [queued.order for queued in war.queue if queued.order.nation == nation]
    if war.over or len(made) + len(waiting) >= proposals_allowed(war, nation):
        return None
    if war.options.one_proposal and nation in war.acted:
        return None
    at = Position(war, nation, _headings(war, waiting))
    ranked = sorted(
        _open_choices(at, made, luck), key=lambda c: -c.score * luck.uniform(1 - WHIM, 1 + WHIM)
    )
    worthy = (c for c in ranked if c.score >= WORTH_A_PROPOSAL or not (made or waiting))
    return next(filter(None, (_argued(at, choice, cards) for choice in worthy)), None)


def _headings(war: War, waiting: list[WrittenOrder]) -> dict[str, str]:
    """Where each force that has an order waiting will be, if all goes well."""
    named = {force: o.place for o in waiting for force in (o.force, *o.others)}
    return {f.id: named[f.id] or f.place for f in war.forces if f.id in named}


def _open_choices(at: Position, made: list[Proposed], luck: Random) -> Iterator[Choice]:
    """It repeats no order in one move, and gives no second to a force whose first still waits."""
    war = at.war
    tried = {(p.forces[0], p.summary) for p in made if p.forces}
    reorganised = {army.id for army in war.armies if army.marches_from > war.move}
    rested = {army.id for army in war.armies if army.rested_in == war.move}
    done = reorganised | rested | at.heading.keys()
    forces = [force for force in war.forces_of(at.nation) if force.id not in done]
    for force in luck.sample(forces, min(len(forces), MOST_PROPOSALS)):
        for choice in choices(at, force):
            order = choice.order
            if order.kind == "amalgamate" and not done.isdisjoint(order.others):
                continue
            title = summary_of(war, order) if tried else ""
            if not any((each, title) in tried for each in (order.force, *order.others)):
                yield choice


def _argued(at: Position, choice: Choice, cards: Counter[str] | None) -> WrittenOrder | None:
    """With cards, None if they cannot carry it."""
    order, result, reasons = choice.order, result_of(at, choice), reasons_for(at, choice)
    words = Reasoning(action_of(at, choice), result.words, tuple(r.words for r in reasons[:3]))
    if cards is None:
        return replace(order, words=words)
    case = laid(cards, cards_for(command_for(at.war, order, order.others)), result, reasons)
    return case and replace(order, words=replace(words, reasons=case.reasons), cards=case.cards)
