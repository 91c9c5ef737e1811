from contextlib import suppress
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules import PRINTED, NonsenseError, read_distance, read_men
from companion.rules.reading import read_count, read_name

DISTANCES = {
    12: [
        "12",
        " 12 ",
        '12"',
        "12”",
        "12″",
        "12''",
        "12 in",
        "12IN.",
        "12 inches",
        "30.48cm",
        "1'",
        "１２",
    ],
    12.5: ["12.5", "12,5", "12 1/2", "12½", "12 ½ ”", "12-1/2", "12  1 / 2 in", "12\u00a01⁄2"],
    24: ["2 ft", "2 feet", "2’"],
    18: ["1' 6\"", "1 ft 6 in", "1.5ft", "1'6"],
    0.5: [".5", "1/2", "½", "12.7 mm"],
    0: ["0"],
}


@pytest.mark.parametrize(
    ("text", "inches"), [(t, n) for n, texts in DISTANCES.items() for t in texts]
)
def test_distances_as_people_type_them(text, inches):
    assert read_distance(text) == inches


def test_a_typed_unit_wins_over_the_setting():
    assert read_distance("30", "cm") == read_distance("30 cm", "in") == Fraction(3000, 254)
    assert read_distance('12"', "cm") == 12


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a distance"), ("-3", "negative"), ("−3", "negative"), ("1 2", "not a distance"),
        ("12²", "not a distance"), ("1/0", "unclear"), ("121/2", "unclear"), ("12 km", "not a unit"),
        ("1,200", "thousands or a decimal"), ("5000", "too far"), ("nan", "not a distance"),
        ("1e3", "not a unit"), ("1.2.3", "not a distance"), ("9" * 5000, "that long"),
    ],
)  # fmt: skip
def test_a_bad_distance_names_its_cause(text, cause):
    with pytest.raises(NonsenseError, match=cause):
        read_distance(text)


def test_exactly_at_range_is_in_range():
    rifles = PRINTED.weapon("Rifles")
    assert rifles.short_by(read_distance("12")) == rifles.short_by(read_distance("30.48 cm")) == 0
    assert rifles.short_by(read_distance("12.1")) == Fraction(1, 10)


@pytest.mark.parametrize(
    "text",
    ["80000", "80,000", "80.000", "80 000", "80\u202f000", "80’000", "80k", " 80 K ", "80,000 men"],
)
def test_men_as_people_type_them(text):
    assert read_men(text) == 80_000


def test_thousands_may_have_a_decimal():
    assert read_men("12.5k") == read_men("12,5k") == 12_500


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a number"), ("-5", "negative"), ("12.5", "unclear"), ("80,00", "unclear"),
        ("1,000k", "unclear"), ("8,000.000", "unclear"), ("1.2345k", "whole number"),
        ("100001", "too many"), ("0", "too few"), ("0.500", "unclear"), ("lots", "unclear"),
    ],
)  # fmt: skip
def test_bad_men_name_their_cause(text, cause):
    with pytest.raises(NonsenseError, match=cause):
        read_men(text)


@given(st.integers(1, 100_000), st.sampled_from(["", ",", ".", " "]))
def test_any_grouping_reads_back(men, separator):
    assert read_men(f"{men:,}".replace(",", separator)) == men


@settings(max_examples=1500)
@given(st.text() | st.text("0123456789 .,/-+'\"½²٣kinftcm", max_size=12))
def test_any_text_gives_a_number_in_bounds_or_a_message(text):
    with suppress(NonsenseError):
        assert 0 <= read_distance(text) <= 1000
    with suppress(NonsenseError):
        assert 1 <= read_men(text) <= 100_000
    with suppress(NonsenseError):
        assert 1 <= read_count(text, "Stands", 200) <= 200


def test_a_name_keeps_what_was_typed_but_cannot_be_blank():
    assert read_name("  <b>Üsküb</b>\n\x00 🐎 ") == "<b>Üsküb</b> 🐎"
    with pytest.raises(NonsenseError, match="Type a name"):
        read_name(" \u200b ")
