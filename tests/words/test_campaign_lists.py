from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError
from companion.words.reading.places import ListedPlace, Misspelling, read_places
from companion.words.reading.war_armies import read_war_armies

PLACES = ["Vienna", "Linz", "Brno", "Fort 2"]
PIECES = st.sampled_from([*PLACES, *'\n\n,:()"\t', " - ", " at ", " and ", "50k", "Place", "Men"])
TEXTS = st.lists(PIECES | st.text(max_size=3), max_size=20).map("".join)


@pytest.mark.parametrize(
    "text",
    [
        "- Vienna (Austria): linz and Adriatic\nLinz\nAdriatic (sea)",
        "Vienna (Austria) - Linz\nAdriatic (sea): VIENNA",
        'Place,Owner,Type,Borders\nVienna,Austria,land,"Linz, Adriatic"\nAdriatic,,Sea,',
        "From\tTo\nVienna (Austria)\tLinz\nVienna\tAdriatic (sea)",
    ],
)
def test_places_and_their_routes(text):
    read = read_places(text)
    assert read.places == (
        ListedPlace("Vienna", False, "Austria", ("Linz", "Adriatic")),
        ListedPlace("Linz", routes=("Vienna",)),
        ListedPlace("Adriatic", True, routes=("Vienna",)),
    )
    assert read.queries == read.unread == ()


def test_a_slip_is_queried_until_it_is_answered():
    text = "Vienna: Upper Austria, Lower Austria\nFort 1: Viena\nFort 2: Veinna"
    assert read_places(text).queries == (
        Misspelling("Viena", "Vienna"),
        Misspelling("Veinna", "Vienna"),
    )
    read = read_places(text, {"Viena": "Vienna", "Veinna": "Veinna"})
    assert (read.queries, len(read.places), read.places[0].routes[-1]) == ((), 6, "Fort 1")


@given(TEXTS)
def test_routes_run_both_ways(text):
    with suppress(NonsenseError):
        routes = {place.name: place.routes for place in read_places(text).places}
        assert all(start in routes[end] for start, ends in routes.items() for end in ends)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1st Army, 80,000, Vienna", [("", "1st Army", 80_000, "Vienna")]),
        ("1st Army,80000,Vienna", [("", "1st Army", 80_000, "Vienna")]),
        ("Army 2, Fort 2, 80 000", [("", "Army 2", 80_000, "Fort 2")]),
        ("Army of the Danube: 50k in linz", [("", "Army of the Danube", 50_000, "Linz")]),
        ("Austria\n- Large Army at Brno", [("Austria", "", LARGE, "Brno")]),
        (
            "Austria: 100,000 at Vienna, 50,000 at Linz",
            [("Austria", "", 100_000, "Vienna"), ("Austria", "", 50_000, "Linz")],
        ),
        ("Place;Men;Nation;Army\nLinz;50.000;Austria;I", [("Austria", "I", 50_000, "Linz")]),
    ],
)
def test_armies_of_a_war(text, expected):
    read = read_war_armies(text, PLACES)
    assert ([astuple(army) for army in read.armies], read.unread) == (expected, ())


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("1st Army, 80,000, Viena", "Did you mean Vienna?"),
        ("Austria: 10k at Viena, 5k at Linz", "not on the map"),
        ("1st Army at Linz", "how many men"),
        ("2,000,000 at Linz", "too many"),
        ("Austria", "no army follows"),
    ],
)
def test_an_unclear_army_is_unread(line, why):
    read = read_war_armies(line, PLACES)
    assert read.armies == ()
    assert why in read.unread[0][1]


@given(TEXTS)
def test_armies_stand_only_on_the_map(text):
    with suppress(NonsenseError):
        assert all(army.place in PLACES for army in read_war_armies(text, PLACES).armies)


def test_limits():
    with pytest.raises(NonsenseError, match="300 places"):
        read_places("".join(f"Fort {n}\n" for n in range(301)))
    with pytest.raises(NonsenseError, match="300 armies"):
        read_war_armies("5k at Linz\n" * 301, PLACES)
