from itertools import count
from random import Random

import pytest

from companion.rules.dice import ScriptedDice
from companion.rules.quick_battle import (
    MOST_COUNTED,
    ROUNDS,
    Terms,
    beaten_camp,
    fight_quickly,
    outlook,
)


def terms(kind, *stands):
    return Terms(kind, stands, 1, 4, (4, 4))


def test_in_a_skirmish_both_fire_at_once():
    assert fight_quickly(terms("Skirmish", 1, 1), ScriptedDice([6, 1, 6, 1]))[1] == (1, 1)


def test_an_ambush_gives_a_free_volley_and_the_dead_do_not_answer_it():
    volleys, lost = fight_quickly(terms("Ambush", 1, 2), ScriptedDice([6, 1, 1, 6, 6]))
    assert [(v.round, v.camp, v.fire.dice) for v in volleys] == [(1, 0, 1), (2, 0, 1), (2, 1, 1)]
    assert lost == (0, 1)


def test_an_open_battle_has_three_rounds():
    volleys, lost = fight_quickly(terms("Open Battle", 1, 1), ScriptedDice([1] * 6))
    assert ([v.round for v in volleys], lost) == ([1, 1, 2, 2, 3, 3], (0, 0))


@pytest.mark.parametrize(
    ("lost", "beaten"), [((4, 2), 1), ((4, 1), None), ((5, 1), 0), ((0, 0), None)]
)
def test_the_greater_share_is_beaten(lost, beaten):
    assert beaten_camp((40, 10), lost) == beaten


@pytest.mark.parametrize("kind", ROUNDS)
def test_the_odds_shown_agree_with_the_dice(kind):
    rng, given = Random(kind), terms(kind, 12, 10)
    dice = ScriptedDice(rng.randint(1, 6) for _ in count())
    fought = [fight_quickly(given, dice)[1] for _ in range(1500)]
    wins = sum(beaten_camp(given.stands, lost) == 1 for lost in fought) / len(fought)
    assert wins == pytest.approx(outlook(given).wins[0], abs=0.05)
    assert sum(lost[1] for lost in fought) / len(fought) == pytest.approx(
        outlook(given).losses[1], abs=0.25
    )


@pytest.mark.parametrize("kind", ROUNDS)
def test_equal_armies_have_equal_odds_unless_one_is_ambushed(kind):
    odds = outlook(Terms(kind, (20, 20), 1, 6, (4, 4)))
    even = kind != "Ambush"
    assert (odds.wins[0] == odds.wins[1], odds.losses[0] == odds.losses[1]) == (even, even)


def test_equal_armies_with_unequal_saves_have_unequal_odds():
    wins = outlook(Terms("Open Battle", (20, 20), 1, 6, (2, 4))).wins
    assert wins[0] > 2 * wins[1]


def test_the_odds_do_not_jump_where_the_bell_curve_takes_over():
    counted, curved = (outlook(terms("Skirmish", n, n)) for n in (MOST_COUNTED, MOST_COUNTED + 1))
    assert curved.wins[0] == pytest.approx(counted.wins[0], abs=0.02)
    assert curved.losses[0] == pytest.approx((MOST_COUNTED + 1) / 4, abs=0.5)


def test_armies_of_any_size_have_odds():
    odds = outlook(terms("Skirmish", 10**9, 2 * 10**9))
    assert odds.wins == (0, 1)
    assert odds.losses == pytest.approx((10**9 / 2, 10**9 / 4), rel=0.001)
