"""Checked against icepool, which shares no code with ours."""

from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st
from icepool import d6

from companion.rules import (
    PRINTED,
    chance_of_any,
    chance_to_roll,
    chance_to_total,
    expected_successes,
)
from companion.rules.reading import figure
from companion.words.grammar import percent, whose


@pytest.mark.parametrize("dice", [1, 2, 6, 20, 40, 200])
@pytest.mark.parametrize("needs", range(9))
def test_volley_odds(dice, needs):
    hits = dice @ d6.map(lambda face: int(face >= needs))
    assert chance_to_roll(needs) == d6.probability(">=", needs)
    assert expected_successes(dice, needs) == hits.mean()
    assert chance_of_any(dice, needs) == hits.probability(">=", 1)


@given(st.integers(0, 10), st.integers(-8, 8), st.fractions(0, 40, max_denominator=10))
def test_the_chance_of_closing_a_gap(dice, plus, gap):
    covers = (dice @ d6).map(lambda total: max(0, total + plus) >= gap)
    assert chance_to_total(dice, plus, gap) == covers.probability(True)


def test_the_grades_have_the_authors_chances():
    chances = [chance_to_roll(grade.needs) * 6 for grade in PRINTED.grades]
    assert chances == [5, 4, 3, 2, 1, 0]


def test_rounding_never_claims_certainty_or_hides_a_gap():
    assert percent(chance_of_any(40, 6)) == "over 99%"
    assert percent(Fraction(1, 1296)) == "under 1%"
    assert [percent(Fraction(n, 6)) for n in (0, 1, 6)] == ["0%", "17%", "100%"]
    assert [figure(n) for n in (0, 100, 12.5, 0.001)] == ["0", "100", "12.5", "0.001"]


def test_a_name_that_ends_in_s_takes_no_second_one():
    assert [whose(name) for name in ("Red", "Ottomans")] == ["Red's", "Ottomans'"]
