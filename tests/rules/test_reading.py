from contextlib import suppress
from datetime import date
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.rules import PRINTED, NonsenseError, read_distance, read_men
from companion.rules.reading import read_count, read_date, read_name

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


@pytest.mark.parametrize(
    ("text", "millimetres"),
    [
        ("1,219mm", 1219), ("1.219 mm", 1219), ("1 219 mm", 1219), ("1’219 mm", 1219),
        ("1,200 mm", 1200), ("1,219.2 mm", "1219.2"), ("1.219,2 mm", "1219.2"),
        ("304.800 mm", "304.8"), ("1m20", 1200), ("1 m 05", 1050), ("1m 5cm", 1050),
        ("12 cm 5 mm", 125), ("1,200 m", 1200), ("1.219 m", 1219), ("1 yd 1 ft", "1219.2"),
        ("1.125", "28.575"), ("30.480 cm", "304.8"), ("١٢٫٥ cm", 125), ("١٬٢١٩ mm", 1219),
    ],
)  # fmt: skip
def test_thousands_and_lengths_in_two_parts(text, millimetres):
    assert read_distance(text) * Fraction("25.4") == Fraction(millimetres)


@given(st.integers(1000, 9999), st.sampled_from(",. "))
def test_grouped_millimetres_read_back(number, separator):
    assert read_distance(f"{number:,}".replace(",", separator) + "mm") == read_distance(
        f"{number}mm"
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("1,219 cm", "thousands or a decimal. Type 1219 or 1.22"), ("12.700 mm", "thousands or"),
        ("1m5", "5 or 50 cm"), ("1.5m20", "not a distance"), ("1 cm 2 m", "not a distance"),
    ],
)  # fmt: skip
def test_a_distance_with_two_meanings_says_so(text, cause):
    with pytest.raises(NonsenseError, match=cause):
        read_distance(text)


@pytest.mark.parametrize("text", ["1,00,000", "١٠٠٬٠٠٠", "١٠٠،٠٠٠", "۱۰۰٬۰۰۰", "१,००,०००"])
def test_men_in_other_scripts_and_groupings(text):
    assert read_men(text) == 100_000


def test_a_count_may_name_what_it_counts_and_nothing_else():
    assert read_count("20 Stands", "Stands firing", 200) == read_count("٢٠", "Hits", 200) == 20
    assert read_count("1 card", "Most cards", 108) == 1
    for text in ("20 men", "20k"):
        with pytest.raises(NonsenseError, match="whole number"):
            read_count(text, "Stands", 200)
    with pytest.raises(NonsenseError, match="counts stands"):
        read_men("20 stands")


@given(
    st.dates(date(1000, 1, 1), date(9899, 12, 31)),
    st.sampled_from(["%Y-%m-%d", "%Y/%m/%d", "%d %b %Y", "%dth of %B %Y", "%B %d, %Y", "%d-%b-%Y"]),
)
def test_a_date_reads_back(day, form):
    assert read_date(day.strftime(form)) == day.isoformat()


def test_a_date_in_numbers_is_read_only_if_it_has_one_meaning():
    assert read_date("8 Oct 1912") == read_date("1912–10–08") == "1912-10-08"
    assert read_date("18.10.1912") == read_date("10/18/1912") == "1912-10-18"
    with pytest.raises(NonsenseError, match="could be 10 August 1912 or 8 October 1912"):
        read_date("08/10/1912")
    for text in (
        "8 Oct 12",
        "31 Feb 1912",
        "8 Ju 1912",
        "Oct 1912",
        "1912-18-10",
        "1912-99999999999-1",
        "1912½",
        "8 Oct 192",
    ):
        with pytest.raises(NonsenseError, match="not a date"):
            read_date(text)
