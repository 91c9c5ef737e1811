"""A case made of cards: which to take from the pool for it, and which to lay from a hand."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from companion.games.state.argued import Reasoning
from companion.games.war.proposals import CARDS_PER_PROPOSAL, WILD
from companion.opponent.arguing import Point

# Kept back from standing for a result or a reason, since each can carry an order.
FOR_ORDERS = (WILD, "Normal March", "Forced March", "Rest/Prepare", "Open Battle", "Ambush")


class Laid(NamedTuple):
    cards: Reasoning
    reasons: tuple[str, ...]  # in words, one for each of those cards


def laid(
    among: Counter[str], needed: tuple[str, ...], result: Point, reasons: list[Point]
) -> Laid | None:
    """Five of these cards, or None if they cannot carry the order. Any card can be a reason."""
    left = +among

    def take(wanted: Iterable[str]) -> str:
        card = next((card for card in wanted if left[card] > 0), "")
        if card:
            left[card] -= 1
        return card

    def take_any() -> str:
        return take(sorted(left, key=lambda card: (card in FOR_ORDERS, card == WILD)))

    if left.total() < CARDS_PER_PROPOSAL:
        return None
    if not (action := take((*needed, WILD)) if needed else take(("Supply Lines",)) or take_any()):
        return None
    outcome, cards = take(result.cards), dict[Point, str]()
    for point in reasons:
        if len(cards) < 3 and (card := take(point.cards)):
            cards[point] = card
    for point in reasons:
        if len(cards) < 3 and point not in cards:
            cards[point] = take_any()
    return Laid(
        Reasoning(action, outcome or take_any(), tuple(cards.values())),
        tuple(point.words for point in cards),
    )
