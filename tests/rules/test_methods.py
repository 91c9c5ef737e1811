"""The five ways to judge, against icepool and against the dice themselves."""

from fractions import Fraction
from itertools import product

import pytest
from icepool import d6

from companion.games.state.game import Game
from companion.rules import (
    NonsenseError,
    Verdict,
    chance_of_leverage,
    chance_of_pros_and_cons,
    chance_of_votes,
)
from companion.rules.dice import FACES, RealDice, ScriptedDice
from companion.rules.methods import METHODS, Finding, assess

RULES = Game().rules()
CASES = {
    Finding(Verdict.TWO_FAULTY): Fraction(1, 3),
    Finding(method="strength", grade="Strong", modifier=-1): Fraction(1, 2),
    Finding(method="pros and cons", given=(2, 1)): Fraction(26, 36),
    Finding(method="leverage", given=(1,)): Fraction(3, 4),
    Finding(method="vote", given=(5, 1, 4, 2)): Fraction(10, 36),
}


@pytest.mark.parametrize(("pros", "cons"), list(product(range(7), repeat=2)))
def test_pros_less_cons_count_for_four_at_most(pros, cons):
    plus = sorted((-4, pros - cons, 4))[1]
    assert chance_of_pros_and_cons(pros, cons) == (2 @ d6 + plus >= 7).probability(True)


def test_leverage_keeps_the_higher_or_the_lower():
    assert chance_of_leverage(True) == (d6.highest(2, 1) >= 4).probability(True) == Fraction(3, 4)
    assert chance_of_leverage(False) == (d6.lowest(2, 1) >= 4).probability(True) == Fraction(1, 4)


def test_a_vote_rolls_its_median_level_and_the_lower_of_two():
    rolls = [2 @ d6 >= 11, 2 @ d6 >= 9, d6 >= 4, 2 @ d6 >= 6, 2 @ d6 >= 4]
    assert [chance_of_votes(n) for n in range(1, 6)] == [roll.probability(True) for roll in rolls]
    assert chance_of_votes(5, 1, 4) == chance_of_votes(4, 5) == chance_of_votes(4)


@pytest.mark.parametrize("levels", [(), (0,), (6,), (2.5,), (3,) * 101])
def test_votes_that_cannot_be_are_refused(levels):
    with pytest.raises(NonsenseError, match="vote"):
        chance_of_votes(*levels)


def test_every_method_has_a_case_here():
    assert [finding.method for finding in CASES] == list(METHODS)


@pytest.mark.parametrize("dice", [ScriptedDice, RealDice])
@pytest.mark.parametrize(("finding", "chance"), CASES.items())
def test_the_dice_succeed_as_often_as_the_chance_says(finding, chance, dice):
    found = [assess(finding, dice(faces), RULES) for faces in product(FACES, repeat=2)]
    assert Fraction(sum(each.succeeds for each in found), 36) == chance == found[0].chance


@pytest.mark.parametrize("allows", [True, False])
@pytest.mark.parametrize("method", list(METHODS)[1:])
def test_under_any_method_the_umpire_may_decide_with_no_roll(method, allows):
    found = assess(Finding(allows=allows, method=method), ScriptedDice([]), RULES)
    assert (found.succeeds, found.is_by_word, found.chance) == (allows, True, None)
