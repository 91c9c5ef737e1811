"""With no umpire the dice find the faults, and a move ends without a question."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from companion.games.state.argued import Reasoning
from companion.games.war.clashes import GiveBattle
from companion.games.war.marching import FORCED, Land, March
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose, by_the_dice
from companion.games.war.short_handed import SetUmpire
from companion.games.war.strength import Rest
from companion.rules.dice import ScriptedDice
from companion.rules.methods import assess, chance_with_no_umpire
from companion.scenarios.built_in import scenarios
from tests.games.playing import NOW, Play

TO_KOSOVO = March("Serbia-1", "kosovo")


def first_war(*, umpire=False):
    play = Play("war", scenarios()["First Balkan War"])
    play(SetUmpire(umpire))
    return play


def proposal(order=TO_KOSOVO, **more):
    return Propose(NOW, "Serbia", "A march", order, by_the_dice(order), **more)


@pytest.mark.parametrize(
    ("orders", "faulty_on", "chance"),
    [
        ((TO_KOSOVO, Rest("a"), GiveBattle("Skirmish", ()), None), 1, Fraction(5, 6)),
        ((March("a", "b", FORCED), Land("a", "b"), GiveBattle("Ambush", ())), 2, Fraction(2, 3)),
    ],
)
def test_the_chance_is_the_rulings_and_icepools(orders, faulty_on, chance):
    faults = 3 @ (d6 <= faulty_on)
    succeeds = faults.map({0: True, 1: d6 >= 3, 2: d6 >= 5, 3: False})
    assert succeeds.probability(True) == chance == chance_with_no_umpire(faulty_on)
    (finding,), rules = set(map(by_the_dice, orders)), Play().game.rules()
    rolls = product(range(1, 7), repeat=4)
    assert sum(assess(finding, ScriptedDice(r), rules).succeeds for r in rolls) == chance * 6**4


def test_it_shows_which_reason_failed_and_counts_every_die():
    play = first_war()
    told = play(proposal(), 4, 1, 6, 2)
    assert "Proposal fails (the reasons rolled 4, 1 and 6, faulty on 1: one faulty reason" in told
    assert told.endswith("Faulty: reason 2.")
    assert play.game.tally["Serbia"] == (1, 1, 0, 1, 0, 1)


def test_a_reason_with_no_card_is_faulty_unrolled():
    cards = Reasoning("Normal March", "Halt", ("Anger", "Fear"))
    told = first_war()(proposal(cards=cards), 5, 5, 3)
    assert "Proposal succeeds" in told and "Faulty: reason 3." in told


def test_captures_and_the_picking_order_are_settled_only_with_no_umpire():
    play, umpired = first_war(), first_war(umpire=True)
    for each in (play, umpired):
        each(proposal(), 4, 4, 4)
        each(EndMove(NOW), 1, 2, 3, 4, 5)
    assert (play.war.chapters[1].holders["kosovo"], play.war.offers) == ("Serbia", {})
    assert (umpired.war.holders["kosovo"], umpired.war.offers) == ("Turkey", {"kosovo": "Serbia"})
    assert play.war.at_war == umpired.war.at_war[::-1]
