"""Whether the dice look fair, in a sentence."""

from collections.abc import Sequence

from companion.rules.fairness import FEWEST, chance_of_so_uneven


def fairness_words(counts: Sequence[int]) -> str:
    if sum(counts) < FEWEST:
        return f"Too few dice to say: it takes {FEWEST}."
    chance = chance_of_so_uneven(counts)
    if chance >= 0.05:
        return f"Nothing unusual: fair dice are this uneven about {min(99, round(chance * 100))}% of the time."
    if chance >= 0.001:
        return (
            f"Somewhat unusual: fair dice are this uneven about once in {round(1 / chance)} games."
        )
    return "Very unusual: fair dice are this uneven less than once in 1,000 games."
