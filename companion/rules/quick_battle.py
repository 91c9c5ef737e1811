"""A battle with no table: both sides fire at once, a die a stand, and every hit gets a save."""

import math
from bisect import bisect
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import accumulate
from random import Random
from typing import NamedTuple

from companion.rules.dice import Dice, Purpose, Throw
from companion.rules.odds import chance_to_roll

# For each round, who fires. Those who gave battle are 0.
ROUNDS = {"Skirmish": ((0, 1),), "Open Battle": ((0, 1),) * 3, "Ambush": ((0,), (0, 1))}
TRIALS = 2_000
MOST_COUNTED = 200  # dice in a volley whose odds are worked out kill by kill

Pair = tuple[int, int]


@dataclass(frozen=True)
class QuickVolley:
    round: int
    camp: int
    fire: Throw
    saves: Throw | None


class Terms(NamedTuple):
    kind: str
    stands: Pair
    dice_per_stand: int
    hits_on: int
    saves_on: Pair


class Outlook(NamedTuple):
    wins: tuple[float, float]  # and the rest are draws
    losses: tuple[float, float]  # in stands


def _fought(terms: Terms, kills: Callable[[int, int, int], int]) -> Pair:
    """The stands that each side loses. `kills` is given the round, who fires, and with how many."""
    left = list(terms.stands)
    for number, firing in enumerate(ROUNDS[terms.kind], start=1):
        if all(left):
            for camp, killed in [(camp, kills(number, camp, left[camp])) for camp in firing]:
                left[1 - camp] = max(0, left[1 - camp] - killed)
    return terms.stands[0] - left[0], terms.stands[1] - left[1]


def fight_quickly(terms: Terms, dice: Dice) -> tuple[tuple[QuickVolley, ...], Pair]:
    volleys = []

    def kills(number: int, camp: int, stands: int) -> int:
        fire = dice.throw(stands * terms.dice_per_stand, terms.hits_on, Purpose("volley", stands))
        saves = None
        if fire.successes:
            saves = dice.throw(fire.successes, terms.saves_on[1 - camp], Purpose("saves", "The"))
        volleys.append(QuickVolley(number, camp, fire, saves))
        return saves.dice - saves.successes if saves else 0

    lost = _fought(terms, kills)
    return tuple(volleys), lost


def beaten_camp(stands: Pair, lost: Pair) -> int | None:
    """The one that lost the greater share."""
    first, second = lost[0] * stands[1], lost[1] * stands[0]
    return None if first == second else int(second > first)


@lru_cache(maxsize=512)
def outlook(terms: Terms) -> Outlook:
    """From trials with a fixed seed, since exact odds take seconds for great armies."""
    luck, hits = Random(0), float(chance_to_roll(terms.hits_on))
    deadly = [hits * float(1 - chance_to_roll(terms.saves_on[1 - camp])) for camp in (0, 1)]

    @cache
    def up_to(dice: int, chance: float) -> list[float]:
        if chance in (0, 1):
            return [0.0] * round(dice * chance) + [1.0]
        ways = (
            math.lgamma(dice + 1) - math.lgamma(k + 1) - math.lgamma(dice - k + 1)
            for k in range(dice)
        )
        hit, miss = math.log(chance), math.log1p(-chance)
        return list(
            accumulate(math.exp(w + k * hit + (dice - k) * miss) for k, w in enumerate(ways))
        )

    def kills(_round: int, camp: int, stands: int) -> int:
        dice, chance = stands * terms.dice_per_stand, deadly[camp]
        if dice <= MOST_COUNTED:
            return bisect(up_to(dice, chance), luck.random())
        # So many follow the bell curve, which costs the same at any size.
        spread = math.sqrt(dice * chance * (1 - chance))
        return max(0, min(dice, round(luck.gauss(dice * chance, spread))))

    trials = [_fought(terms, kills) for _ in range(TRIALS)]
    if _is_even(terms):  # or the luck of the trials would show one side as the stronger
        trials += [(second, first) for first, second in trials]
    beaten = Counter(beaten_camp(terms.stands, lost) for lost in trials)
    first, second = (sum(lost) / len(trials) for lost in zip(*trials, strict=True))
    return Outlook((beaten[1] / len(trials), beaten[0] / len(trials)), (first, second))


def _is_even(terms: Terms) -> bool:
    both_fire = all(len(firing) == 2 for firing in ROUNDS[terms.kind])
    return both_fire and len(set(terms.stands)) == len(set(terms.saves_on)) == 1
