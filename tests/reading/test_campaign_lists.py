from contextlib import suppress
from dataclasses import astuple

import pytest
from hypothesis import given
from hypothesis import strategies as st

from companion.reading.armies.campaign import read_war_armies
from companion.reading.places.lists import ListedPlace, Misspelling, read_places
from companion.rules.armies import LARGE, SMALL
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
        ("Vienna (Austria):\nLinz\nBrno", ""),
        ("Vienna\n  Holder: Austria\n  Routes: Linz, Brno", ""),
        ("Vienna (Austria) to Linz\nFrom Vienna (Austrian) to Brno", ""),
        ("Vienna (Austria) connects to Linz and Brno", ""),
        ("Vienna (Austria)-Linz\nVienna --> Brno", ""),
        ("Vienna (Austria, capital): Linz (2 days), Brno (by sea)", "capital, 2 days, by sea"),
        ("Vienna (Austria) (port): Linz 2 days, Brno - 3 days", "port, 2 days, 3 days"),
        ("Vienna (Austria) - Linz - 2 days\nVienna to Brno: 1 day", "2 days, 1 day"),
        ("Austria\n  Vienna:\n    - Linz\n    - Brno", "the holder"),
        ("Austria\nVienna: Linz, Brno", "the holder"),
        ("Vienna (Wien, Austria)---Linz\nVienna---Brno", "Wien"),
        ("Place,Holder,Terrain,Routes\nVienna (Wien),Austria,Hilly,Linz and Brno", "Wien, Hilly"),
        ("Exported: 2024-09-12\nFrom,To\nVienna (Austria),Linz\nVienna,Brno", "title"),
        ("Our 1809 campaign map\nVienna (Austria): Linz, Brno", "a heading"),
    ],
)
def test_routes_and_holders_as_people_type_them(text, left_out):
    assert chart(text) == ["Vienna/Austria/Linz,Brno", "Linz//Vienna", "Brno//Vienna"]
    read = read_places(text)
    assert read.queries == ()
    shown = [note for place in read.places for note in place.left_over]
    shown += (why for _, why in read.unread)
    assert left_out in ", ".join(shown) if left_out else not shown
    assert not any(place.doubt for place in read.places)


@pytest.mark.parametrize(
    ("text", "doubts"),
    [
        ("Vienna (Wien)", ["“Wien” is taken for its holder."]),
        ("Austria: Vienna", ["It may be a nation. If so, list its places beneath it.", ""]),
        ("Serbia: Nis\nUlm: Serbia", ["", "", ""]),
        ("Edoras (Rohan)", [""]),
        ("Bree (held by Arnor)\nFornost (Arnor)", ["", ""]),
        ("The Danube valley\nUlm - Linz", ["No route leads to it.", "", ""]),
        ("Adriatic - sea", ["", "It may not be a place. A note goes in brackets."]),
    ],
)
def test_a_guess_about_a_place_is_marked(text, doubts):
    assert [place.doubt for place in read_places(text, nations=["Rohan"]).places] == doubts


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Trieste (port)\nUlm (ruined)\nX (Hill Tribes)", ["Trieste//", "Ulm//", "X/Hill Tribes/"]),
        ("Austria:\n- Vienna\n- Linz", ["Vienna/Austria/", "Linz/Austria/"]),
        ("Rome: Capua", ["Rome//Capua", "Capua//Rome"]),
        ("Tessaly (Hilly)", ["Tessaly//"]),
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
    ("line", "why"),
    [("Vienna\tLinz", "needs a header"), ("P2---P3     Q3---Q2", "each place a line")],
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
        ("III Corps (Davout): 45k in Linz", [("", "III Corps (Davout)", 45_000, "Linz")]),
        ("3rd Army, 40,000 men, in Brnó", [("", "3rd Army", 40_000, "Brno")]),
        ("Vienna Garrison of 900 at Fort 2", [("", "Vienna Garrison", 900, "Fort 2")]),
        ("Army of Italy / 5k / Linz", [("", "Army of Italy", 5000, "Linz")]),
        ("Army of Italy 5k at Linz", [("", "Army of Italy", 5000, "Linz")]),
        ("Linz - 2 small armies", [("", "", SMALL, "Linz")] * 2),
        ("Two small armies (50,000) at Linz", [("", "", SMALL, "Linz")] * 2),
        ("Place,Size\nLinz,2 small armies", [("", "", SMALL, "Linz")] * 2),
        ("Linz: a large army and 1 small army", [("", "", LARGE, "Linz"), ("", "", SMALL, "Linz")]),
        ("Gondor: Large Army, 80,000, Linz", [("Gondor", "", 80_000, "Linz")]),
        ("Place;Men;Nation;Army\nLinz;50.000;Austria;I", [("Austria", "I", 50_000, "Linz")]),
    ],
)
def test_armies_of_a_war(text, expected):
    read = read_war_armies(text, PLACES)
    assert ([astuple(army)[:4] for army in read.armies], read.unread) == (expected, ())
    assert not any(army.left_over or army.doubt for army in read.armies)


@pytest.mark.parametrize("heading", ["Armed Forces:", "Marshal Wrede"])
def test_a_heading_beneath_a_nation_is_no_nation(heading):
    read = read_war_armies(f"BAVARIA\n{heading}\n2 Small Armies 25,000 men Linz", PLACES)
    assert [astuple(army)[:4] for army in read.armies] == [("BAVARIA", "", SMALL, "Linz")] * 2
    assert read.unread == ((heading, "It is taken for a heading."),)


@pytest.mark.parametrize(
    ("line", "left_over"),
    [
        ("III Corps, 45k, Linz, 12 guns", ("12 guns",)),
        ("2 x 25,000 at Linz", ("2 x",)),
        ("2 armies of 25,000 at Linz", ("2 armies of",)),
        ("1st Army, 10-15k, Linz", ("1st Army, 10-",)),
        ("5k at Linz and Brno", ("Brno",)),
        ("2 small armies, 30,000, Linz", ("30,000",)),
        ("Small Army 80,000 Linz", ("Small Army",)),
        ("Linz - 1 small army under Wrede", ("under Wrede",)),
    ],
)
def test_what_an_army_has_no_use_for_is_left_over(line, left_over):
    army = read_war_armies(line, PLACES).armies[0]
    assert (army.place, army.line, army.left_over) == ("Linz", line, left_over)


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("1st Army, 80,000, Viena", "Did you mean Vienna?"),
        ("Austria: 10k at Viena, 5k at Linz", "Did you mean Vienna?"),
        ("Viena - 2 small armies", "Did you mean Vienna?"),
        ("1st Army 80,000 Viena", "“Viena”. Did you mean Vienna?"),
        ("1st Army 80,000 New Vienna", "“New Vienna”"),
        ("1st Army 80,000", "does not say where"),
    ],
)
def test_an_army_that_is_nowhere_is_a_row_to_mend(line, why):
    army = read_war_armies(line, PLACES).armies[0]
    assert army.place == ""
    assert why in army.doubt


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("Weakened Large Army at Linz", "how many men"),
        ("Small armies at Linz", "how many armies"),
        ("1st Army, -5k, Linz", "how many men"),
        ("Total: 80,000", "a total"),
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
        "austria\n1st Army at Vienna 80,000",
        "Austrian forces\nVienna, 1st Army, 80,000",
        "Austrians: 1st Army 80,000 Vienna",
        "Austria 1st Army 80,000 Vienna",
        "Austria\t1st Army\t80,000\tVienna",
        "Nation,Army,Men,Place\nAustrian,1st Army,80000,Vienna",
    ],
)
def test_an_army_joins_the_nation_that_is_on_the_map(text):
    read = read_war_armies(text, PLACES, ["Prussia", "Austria"])
    assert [astuple(army)[:4] for army in read.armies] == [
        ("Austria", "1st Army", 80_000, "Vienna")
    ]
    assert read.unread == ()


@pytest.mark.parametrize("typed", ["Austira", "Austria-Hungary", "Austrian Empire"])
def test_a_doubtful_nation_is_left_empty_until_it_is_called_new(typed):
    def nations(heading):
        text = f"Russia\n5k at Brno\n{heading}\n5k at Linz"
        read = read_war_armies(text, PLACES, ["Prussia", "Austria"])
        assert all("Did you mean Austria?" in why for _, why in read.unread)
        assert all(bool(army.doubt) != bool(army.nation) for army in read.armies)
        return [army.nation for army in read.armies], len(read.unread)

    assert nations(typed) == (["Russia", ""], 1)
    assert nations(f"{typed} (new)") == (["Russia", typed], 0)


@given(TEXTS)
def test_armies_stand_only_on_the_map(text):
    with suppress(NonsenseError):
        assert all(a.place in PLACES or a.doubt for a in read_war_armies(text, PLACES).armies)


@st.composite
def pastes(draw, pieces):
    """Lines in which no name or number comes twice, so that each can be looked for."""
    joints = st.sampled_from([" ", ", ", ": ", " - ", " at ", " and ", "; ", "\n", "\n  ", ":\n- "])
    chosen = draw(st.lists(st.sampled_from(pieces), min_size=1, max_size=8, unique=True))
    typed = (draw(st.sampled_from([piece] * 3 + [f"({piece})"])) for piece in chosen)
    return chosen, "".join(piece + draw(joints) for piece in typed)


@given(
    pastes([*PLACES, "Austria", "Gondor", "Wien", "Hilly", "Port", "3 days", "1700", "Ulm-Graz"])
)
def test_every_name_and_number_among_places_is_used_or_shown(paste):
    pieces, text = paste
    read = read_places(text)
    shown = repr([[(p.name, p.holder, p.left_over) for p in read.places], read.unread])
    assert [word for piece in pieces for word in piece.split("-") if word not in shown] == []


@given(
    pastes(
        [*PLACES, "Austria", "Gondor", "Davout", "Ulm", "1st Army", "12 guns", "45,000", "7,500"]
    )
)
def test_every_name_and_number_among_armies_is_used_or_shown(paste):
    pieces, text = paste
    read = read_war_armies(text, PLACES)
    rows = [(a.nation, a.name, f"{a.men:,}", a.place, a.left_over) for a in read.armies]
    shown = repr([rows, read.unread])
    assert [word for piece in pieces for word in piece.split() if word not in shown] == []


def test_limits():
    with pytest.raises(NonsenseError, match="300 places"):
        read_places("".join(f"Fort {n}\n" for n in range(301)))
    with pytest.raises(NonsenseError, match="300 armies"):
        read_war_armies("5k at Linz\n" * 301, PLACES)
