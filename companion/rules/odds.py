"""Exact odds, as fractions."""

from collections import Counter
from fractions import Fraction
from functools import cache

from companion.rules.dice import FACES


def chance_to_roll(needs: int) -> Fraction:
    """The chance that one die shows `needs` or more."""
    return Fraction(sum(face >= needs for face in FACES), 6)


def expected_successes(dice: int, needs: int) -> Fraction:
    return dice * chance_to_roll(needs)


def chance_of_any(dice: int, needs: int) -> Fraction:
    """The chance that at least one of the dice shows `needs` or more."""
    return 1 - (1 - chance_to_roll(needs)) ** dice


def chance_to_total(dice: int, plus: int, at_least: Fraction | int) -> Fraction:
    """The chance that a move of `dice` D6 + `plus`, never negative, covers a distance."""
    ways = sum(n for total, n in _totals(dice).items() if max(0, total + plus) >= at_least)
    return Fraction(ways, 6**dice)


@cache
def _totals(dice: int) -> Counter[int]:
    ways = Counter({0: 1})
    for _ in range(dice):
        before, ways = ways, Counter()
        for total, n in before.items():
            for face in FACES:
                ways[total + face] += n
    return ways
