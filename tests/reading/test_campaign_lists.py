from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.reading.armies.campaign import read_war_armies
from companion.reading.places.lists import ListedPlace, Misspelling, read_places
from companion.rules.armies import LARGE
from companion.rules.errors import NonsenseError

PLACES = ["Vienna", "Linz", "Brno", "Fort 2"]
PIECES = st.sampled_from(
    [
        *PLACES,
        *'\n\n,:()"\t-/',
        "\n- ",
        " to ",
        "Austria",
        " - ",
        " at ",
        " and ",
        "50k",
        "Place",
        "Men",
    ]
)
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


def chart(text, answers=()):
    """Each place with * for a sea, its holder and its routes."""
    return [
        f"{p.name}{'*' * p.is_sea}/{p.holder}/{','.join(p.routes)}"
        for p in read_places(text, dict(answers)).places
    ]


@pytest.mark.parametrize(
    ("text", "left_out"),
    [
        ("Place\tConnected to\tHolder\nVienna\tLinz, Brno\tAustria", ""),
        ("Place,Holder,Route 1,Route 2\nVienna,Austria,Linz,Brno", ""),
        ("Place,Controlled by,Routes,\nVienna,Austria,Linz,Brno", ""),
        ("Place;Owner;Routes;VP\nVienna;Austria;Linz / Brno;3", "column “VP”"),
        ("Vienna (Austria):\n- Linz\n- Brno", ""),
        ("Vienna (held by Austria)\n  Linz\n  Brno", ""),
        ("Vienna (capital of Austria):\nLinz\nBrno", ""),
        ("Vienna\n  Holder: Austria\n  Routes: Linz, Brno", ""),
        ("Vienna (Austria) to Linz\nFrom Vienna (Austrian) to Brno", ""),
        ("Vienna (Austria) connects to Linz and Brno", ""),
        ("Vienna (Austria)-Linz\nVienna --> Brno", ""),
        ("Vienna (Austria, capital): Linz (2 days), Brno (by sea)", "“capital”, “2 days”, “by"),
        ("Vienna (Austria) (port): Linz 2 days, Brno - 3 days", "“port”, “2 days”, “3 days”"),
        ("Vienna (Austria) - Linz - 2 days\nVienna to Brno: 1 day", "“2 days”"),
        ("Austria\n  Vienna:\n    - Linz\n    - Brno", "the holder"),
        ("Austria\nVienna: Linz, Brno", "the holder"),
    ],
)
def test_routes_and_holders_as_people_type_them(text, left_out):
    assert chart(text) == ["Vienna/Austria/Linz,Brno", "Linz//Vienna", "Brno//Vienna"]
    read = read_places(text)
    assert read.queries == ()
    assert left_out in read.unread[0][1] if left_out else not read.unread


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Trieste (port)\nUlm (ruined)\nX (Hill Tribes)", ["Trieste//", "Ulm//", "X/Hill Tribes/"]),
        ("Austria:\n- Vienna\n- Linz", ["Vienna/Austria/", "Linz/Austria/"]),
        ("France:\n- Spain", ["France//Spain", "Spain//France"]),
        ("Danube 1809\n- Vienna\n- Linz", ["Vienna//", "Linz//"]),
        ("Seas:\n- Adriatic\nSeas: Aegean", ["Adriatic*//", "Aegean*//"]),
        ("Adriatic Sea\nGulf of Riga", ["Adriatic Sea*//", "Gulf of Riga*//"]),
        ("Southend-on-Sea\nRed Sea (land)", ["Southend-on-Sea//", "Red Sea//"]),
        ("Baden-Baden\nAix-la-Chapelle", ["Baden-Baden//", "Aix-la-Chapelle//"]),
        ("Ulm-Linz\nLinz-Graz", ["Ulm//Linz", "Linz//Ulm,Graz", "Graz//Linz"]),
        ("Ulm\nLinz\nUlm-Linz", ["Ulm//Linz", "Linz//Ulm"]),
        ("Alma-Ata\nOsh: Alma-Ata", ["Alma-Ata//Osh", "Osh//Alma-Ata"]),
    ],
)
def test_what_a_name_is(text, expected):
    assert (chart(text), read_places(text).queries) == (expected, ())


def test_a_hyphen_that_may_be_a_route_is_queried():
    text = "Vienna-Linz\nClermont-Ferrand"
    route, place = read_places(text).queries
    assert route == Misspelling("Vienna-Linz", "a route from Vienna to Linz")
    answers = {route.typed: route.meant, place.typed: place.typed}
    assert chart(text, answers) == ["Vienna//Linz", "Linz//Vienna", "Clermont-Ferrand//"]
    assert read_places(text, answers).queries == ()


def test_a_sea_by_two_names_is_queried():
    read = read_places("Trieste: Adriatic\nAdriatic Sea: Venice")
    assert read.queries == (Misspelling("Adriatic", "Adriatic Sea"),)


@pytest.mark.parametrize(
    ("line", "why"), [("Vienna\tLinz", "needs a header"), ("Adriatic - sea", "in brackets")]
)
def test_an_unclear_place_is_unread(line, why):
    read = read_places(line)
    assert read.places == ()
    assert why in read.unread[0][1]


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
        ("Austria\n  Saxons, 5k, Linz", [("Austria", "Saxons", 5000, "Linz")]),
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
    assert ([astuple(army)[:4] for army in read.armies], read.unread) == (expected, ())


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("1st Army, 80,000, Viena", "Did you mean Vienna?"),
        ("Austria: 10k at Viena, 5k at Linz", "not on the map"),
        ("1st Army 80,000 Viena", "“Viena”. Did you mean Vienna?"),
        ("1st Army 80,000 New Vienna", "“New Vienna”"),
        ("1st Army 80,000", "does not say where"),
        ("Men,Place,Morale", "column “Morale”"),
        ("1st Army at Linz", "how many men"),
        ("2,000,000 at Linz", "too many"),
        ("Austria", "no army follows"),
    ],
)
def test_an_unclear_army_is_unread(line, why):
    read = read_war_armies(line, PLACES)
    assert read.armies == ()
    assert why in read.unread[0][1]


@pytest.mark.parametrize(
    "text",
    [
        "Austria\n1st Army 80,000 Vienna",
        "Austrians\n1st Army 80 000 men Vienna",
        "The Austrian Army:\n1st Army (80k) Vienna",
        "austria\n1st Army Vienna 80,000",
        "Austrian forces\nVienna, 1st Army, 80,000",
        "Austrians: 1st Army 80,000 Vienna",
        "Austria 1st Army 80,000 Vienna",
        "Austria\t1st Army\t80,000\tVienna",
        "Nation,Army,Men,Place\nAustrian,1st Army,80000,Vienna",
    ],
)
def test_an_army_joins_the_nation_that_is_on_the_map(text):
    read = read_war_armies(text, PLACES, ["Prussia", "Austria"])
    assert [astuple(army)[:4] for army in read.armies] == [("Austria", "1st Army", 80_000, "Vienna")]
    assert read.unread == ()


@pytest.mark.parametrize("typed", ["Austira", "Austria-Hungary", "Austrian Empire"])
def test_a_doubtful_nation_raises_nothing_until_it_is_called_new(typed):
    def nations(heading):
        text = f"Russia\n5k at Brno\n{heading}\n5k at Linz"
        read = read_war_armies(text, PLACES, ["Prussia", "Austria"])
        assert all("Did you mean Austria?" in why for _, why in read.unread)
        return [army.nation for army in read.armies], len(read.unread)

    assert nations(typed) == (["Russia"], 2)
    assert nations(f"{typed} (new)") == (["Russia", typed], 0)


@given(TEXTS)
def test_armies_stand_only_on_the_map(text):
    with suppress(NonsenseError):
        assert all(army.place in PLACES for army in read_war_armies(text, PLACES).armies)


def test_limits():
    with pytest.raises(NonsenseError, match="300 places"):
        read_places("".join(f"Fort {n}\n" for n in range(301)))
    with pytest.raises(NonsenseError, match="300 armies"):
        read_war_armies("5k at Linz\n" * 301, PLACES)
