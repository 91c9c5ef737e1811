import pytest

from companion.rules.fairness import chance_of_so_uneven
from companion.words.fairness import fairness_words


def test_the_tail_matches_the_chi_squared_tables():
    for statistic, tail in ((4.351, 0.5), (11.070, 0.05), (20.515, 0.001)):
        off = (statistic * 1000 / 2) ** 0.5
        assert chance_of_so_uneven([1000 + off, 1000 - off, *[1000] * 4]) == pytest.approx(
            tail, rel=1e-3
        )


@pytest.mark.parametrize(
    ("counts", "words"),
    [
        ([9, 0, 0, 0, 0, 0], "Too few"),
        ([10] * 6, "Nothing unusual"),
        ([20, 8, 8, 8, 8, 8], "Somewhat"),
        ([40, 4, 4, 4, 4, 4], "Very"),
    ],
)
def test_the_sentence(counts, words):
    assert fairness_words(counts).startswith(words)
