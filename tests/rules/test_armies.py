import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules import describe_army, reorganise
from companion.rules.armies import check_sharing, is_weakened


@pytest.mark.parametrize(
    ("men", "name"),
    [
        (100_000, "Large Army"), (80_000, "Weakened Large Army"), (50_001, "Weakened Large Army"),
        (50_000, "Medium Army"), (35_000, "Weakened Medium Army"), (25_000, "Small Army"),
        (15_000, "Weakened Small Army"), (1, "Weakened Small Army"),
    ],
)  # fmt: skip
def test_an_army_is_of_the_smallest_class_that_holds_it(men, name):
    assert describe_army(men) == name


@pytest.mark.parametrize("men", [0, -1, 100_001, 2.5, True])
def test_there_is_no_such_army(men):
    with pytest.raises(ValueError, match="from 1 to 100,000"):
        describe_army(men)


def test_the_authors_examples():
    assert reorganise(80_000) == [50_000, 25_000, 5_000]
    assert reorganise(20_000, 45_000) == [50_000, 15_000]
    assert reorganise(15_000) == reorganise(5_000, 10_000) == [15_000]


@given(st.lists(st.integers(1, 100_000), min_size=1, max_size=8))
def test_reorganising_keeps_every_man_and_leaves_one_remnant_at_most(men):
    armies = reorganise(*men)
    assert sum(armies) == sum(men)
    assert armies == sorted(armies, reverse=True)
    assert not any(map(is_weakened, armies[:-1]))


@pytest.mark.parametrize("armies", [(50_000, 25_000), (40_000, 40_000)])
def test_a_sharing_must_add_up_and_have_one_remnant(armies):
    with pytest.raises(ValueError, match=r"there are 80,000|one weakened remnant"):
        check_sharing(80_000, armies)
