"""The names of a new campaign's players, as people type them."""

import pytest

from companion.reading.players import read_players
from companion.rules.errors import NonsenseError


@pytest.mark.parametrize(
    "typed",
    [
        "Iran\nSaudi Arabia\nThe U.N.",
        "\ufeff Iran \r\n\r\nSaudi\u00a0Arabia\r\nThe U.N.\r\n",
        "Actors:\n1. Iran\n2) Saudi Arabia\n3. The U.N.",
        "- **Iran**,\n• Saudi Arabia;\n---\n* “The U.N.”",
        "Iran, Saudi Arabia and The U.N.",
        "Players: Iran; Saudi Arabia; The U.N.",
        "Iran\tSaudi Arabia\tThe U.N.",
        "> Iran.\n> Saudi Arabia.\n> The U.N.",
    ],
)
def test_every_way_of_listing_gives_the_same_names(typed):
    assert read_players(typed) == ["Iran", "Saudi Arabia", "The U.N."]


def test_on_a_line_of_its_own_a_name_is_kept_whole():
    names = ["Korea, North", "Trinidad and Tobago", "5 Star Movement", "1st Corps (Anna)"]
    assert read_players("\n".join(names)) == names


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("Iran\nIraq\nIRAN", "IRAN is there twice"),
        ("Iran", "two names or more"),
        ("Iran\n" + "x" * 61, "too long for a name"),
        ("\n".join(f"Party {n}" for n in range(51)), "51 names; the most is 50"),
    ],
)
def test_a_fault_is_named(typed, fault):
    with pytest.raises(NonsenseError, match=fault):
        read_players(typed)
