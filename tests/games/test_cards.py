"""Picking cards, and the hand that a proposal needs."""

import pytest

from companion.games.refusals import IllegalError
from companion.games.war.cards import PickCard, unplayed
from companion.games.war.marching import March
from companion.games.war.proposals import Propose
from companion.rules import Verdict
from companion.rules.methods import Finding
from tests.games.playing import NOW, Play
from tests.games.test_war import FIRST, VIABLE


@pytest.mark.parametrize(
    ("earlier", "picker", "rule"),
    [
        (["Montenegro"], "Serbia", "Turkey must pick before Serbia"),
        (["Montenegro", "Turkey"], "Montenegro", "must pick before Turkey"),
        (["Greece"], "Turkey", "must pick before Greece"),
    ],
)
def test_picking_out_of_order_is_objected_to_once_for_a_hand(earlier, picker, rule):
    game = Play("war", FIRST)
    for nation in earlier:
        game(PickCard(NOW, nation, "Normal March"))
    with pytest.raises(IllegalError, match=rule):
        game(PickCard(NOW, picker, "Rally"))
    game(PickCard(NOW, picker, "Rally"), allow=True)
    game(PickCard(NOW, picker, "Rally"))


def test_a_proposal_with_no_cards_laid_still_needs_the_hand_to_make_it():
    def march(army, to, finding=VIABLE):
        return Propose(NOW, "Serbia", "A march", March(army, to), finding)

    game = Play("war", FIRST)
    for card in ("Normal March", "Fear", "Love", "Shame"):
        game(PickCard(NOW, "Serbia", card))
    with pytest.raises(IllegalError, match="lacks 1 reason"):
        game(march("Serbia-1", "kosovo"))
    game(march("Serbia-1", "kosovo", Finding(Verdict.ONE_FAULTY)), 6)
    assert "Normal March" not in unplayed(game.war, "Serbia")
    with pytest.raises(IllegalError, match="no Normal March"):
        game(march("Serbia-2", "nis", Finding(Verdict.TWO_FAULTY)), 6)
