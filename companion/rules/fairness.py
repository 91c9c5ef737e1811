"""Whether the faces rolled so far are what fair dice would give."""

import math
from collections.abc import Sequence

FEWEST = 30  # five of each face expected, below which the test means little


def chance_of_so_uneven(counts: Sequence[int]) -> float:
    """Pearson's chi-squared test on six faces. This is its exact tail for five degrees of freedom."""
    expected = sum(counts) / 6
    x = sum((count - expected) ** 2 for count in counts) / expected
    return math.erfc(math.sqrt(x / 2)) + math.sqrt(2 * x / math.pi) * math.exp(-x / 2) * (1 + x / 3)
