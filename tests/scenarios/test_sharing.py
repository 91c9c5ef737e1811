import io
import re
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

from companion.cli import app
from companion.games.state.forces import Army, Nation, Place
from companion.games.state.situation import Fact, Marker, Situation, Track
from companion.games.state.war import War, WarOptions
from companion.games.war.charting import ChartPlaces, NewPlace, SetPicture
from companion.games.war.moves import EndMove
from companion.games.war.muster import NewArmy, RaiseArmies
from companion.games.war.strength import LoseMen
from companion.rules.reading import read_paragraphs
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.files import usual_cards
from companion.scenarios.pictures import picture_of
from companion.scenarios.reading import read_scenarios
from companion.scenarios.schema import CHOICES
from companion.scenarios.writing import holds_secrets, write_scenario
from tests.games import chaos
from tests.games.playing import NOW, Play

EXAMPLE = re.search(
    r"```toml\n(.*?)```", (Path(__file__).parents[2] / "docs/scenarios.md").read_text("utf-8"), re.S
)[1]


def gist(war):
    """Ids may differ between a war and its file."""
    name, nation = ({each.id: each.name for each in some}.get for some in (war.places, war.nations))
    return (
        {
            p.name: (
                p.is_sea,
                sorted(map(name, (*p.borders, *p.seas))),
                nation(war.holders.get(p.id)),
                p.at,
            )
            for p in war.places
        },
        [(n.name, n.side, n.aims, n.briefing, n.ink, n.max_cards) for n in war.nations],
        sorted((nation(f.nation), f.name, name(f.place), getattr(f, "men", 0)) for f in war.forces),
        (war.cards, war.moves, war.starts, war.options, war.map, len(war.straits)),
        war.background,
        [replace(t, id="", owner=nation(t.owner)) for t in war.situation.tracks],
        sorted((f.text, f.from_move, nation(f.won_by, "")) for f in war.situation.facts),
        [(m.name, name(m.at), nation(m.owner)) for m in war.situation.markers],
    )


def shared(war, picture=None):
    return read_scenarios(write_scenario("Ours", war, picture))


def test_the_documented_example_is_checked_and_played(tmp_path):
    (file := tmp_path / "ford.txt").write_text(EXAMPLE, "utf-8-sig", newline="\r\n")
    assert (
        CliRunner().invoke(app, ["check", str(file)]).output
        == "The Ford (3 places, 2 nations, 2 armies)\n"
    )
    file.write_text(EXAMPLE.replace('at = "Hill"', 'at = "Hilll"'))
    refused = CliRunner().invoke(app, ["check", str(file)])
    assert refused.exit_code == 1
    assert "wars.ford.nations[0].armies[0].at names “Hilll”" in refused.output
    assert "Is it “Hill”?" in refused.output
    play = Play("war", *read_scenarios(EXAMPLE).wars)
    assert gist(play.war)[0]["Ford"][1] == ["Hill", "Marsh"]
    for _ in range(3):
        play(EndMove(NOW), allow=True)
    assert play.war.over


@pytest.mark.parametrize("name", scenarios())
def test_a_campaign_in_play_is_shared_as_it_started(name):
    play = Play("war", scenarios()[name])
    start = gist(play.war)
    play(EndMove(NOW), allow=True)
    for army in play.war.armies[:1]:
        play(LoseMen(army.id, 5_000))
    assert gist(*shared(play.war).wars) == start


@pytest.mark.parametrize("seed", range(8))
def test_any_pasted_map_is_laid_out_apart_and_reads_back_with_its_picture(seed):
    rng, play, png = Random(seed), Play("war", own_war()), io.BytesIO()
    odd = ['"Quoted"', "a = b", "[x]", "Üsküb", "back\\slash", "# no", "<b>", "😀"]
    names = [f"{rng.choice(odd)} {n}" for n in range(rng.randint(2, 40))]
    play(
        ChartPlaces(
            tuple(
                NewPlace(
                    n, False, rng.choice(["", *odd[:3]]), (rng.choice(names[:k]),) if k else ()
                )
                for k, n in enumerate(names)
            )
        )
    )
    play(RaiseArmies((NewArmy(odd[0], names[0], 50_000, odd[4]),)))
    spots = [place.at for place in play.war.places]
    assert len(spots) == len(names)
    assert all(
        abs(a[0] - b[0]) + abs(a[1] - b[1]) >= 100 for n, a in enumerate(spots) for b in spots[:n]
    )
    Image.new("RGB", (300, 200)).save(png, "PNG")
    play(SetPicture(picture_of(png.getvalue())))
    read = shared(play.war, png.getvalue())
    assert (gist(*read.wars), read.picture) == (gist(play.war), png.getvalue())


ODD = ['"', '"""', "'''", "a = b", "[x]", "Üsküb", "back\\", "# no", "<b>", "😀", "new", "The"]


def any_campaign(rng):
    def words(n):
        return f"{rng.choice(ODD)} {n} {rng.choice(ODD)}"

    def passage():
        return read_paragraphs(
            "".join(rng.choices([*ODD, "\n", "\n\n", " "], k=rng.randint(0, 12)))
        )

    def some(most):
        return range(rng.randint(0, most))

    def owner():
        return rng.choice(["", rng.choice(nations).id])

    def track(n):
        low, span = rng.randint(-3, 0), rng.randint(1, 4)
        value = rng.randint(low, low + span)
        return Track(f"t{n}", words(n), low, low + span, value, owner(), rng.randint(-1, 1))

    def term(option, usual):
        if option in CHOICES:
            return rng.choice(CHOICES[option])
        if option == "men_per_stand":
            return rng.choice([0, 50, usual])
        return rng.random() < 0.5 if isinstance(usual, bool) else usual + rng.randint(0, 2)

    nations = tuple(
        Nation(f"n{n}", words(n), f"Side {n % 3}", aims=words(n), ink=n, briefing=passage())
        for n in range(rng.randint(2, 7))
    )
    places = tuple(Place(f"p{n}", words(n), at=(200 + 400 * n, 200)) for n in some(3))
    options = WarOptions(**{key: term(key, usual) for key, usual in vars(WarOptions()).items()})
    sizes = [1, 3_000, 100_000 if options.army_classes else 400_000]
    return War(
        nations,
        places,
        tuple(
            Army(f"a{p.id}", rng.choice(nations).id, p.name, rng.choice(sizes), p.id)
            for p in places[1:]
        ),
        cards=rng.choice([{}, usual_cards(), {"Plague": 2}]),
        options=options,
        background=passage(),
        situation=Situation(
            tuple(map(track, some(3))),
            tuple(Fact(f"f{n}", words(n), rng.randint(1, 3), owner()) for n in some(5)),
            tuple(Marker(f"m{p.id}", words(0), p.id, owner()) for p in places),
        ),
    )


@pytest.mark.parametrize("seed", range(60))
def test_any_campaign_reads_back_whole_and_its_situation_as_it_started(seed):
    rng = Random(seed)
    play = Play("war", any_campaign(rng))
    start = gist(play.war)
    assert gist(*shared(play.war).wars) == start
    play(EndMove(NOW), allow=True)
    for _ in range(12):
        with suppress(IndexError, *chaos.REFUSALS):  # there may be nothing to choose from
            play(rng.choice(chaos.in_the_situation(rng, play.war))())
    assert gist(*shared(play.war).wars) == start


def test_the_players_copy_has_all_but_the_secrets():
    war = scenarios()["The Dry Year"]
    (public,) = read_scenarios(write_scenario("Ours", war, None, secrets=False)).wars
    nations = tuple(replace(nation, aims="", briefing="") for nation in war.nations)
    expected = replace(war, nations=nations).with_situation(
        facts=[fact for fact in war.situation.true_in(1) if fact.known_to is None],
        markers=[marker for marker in war.situation.markers if marker.known_to is None],
    )
    assert gist(public) == gist(expected)
    assert (holds_secrets(war), holds_secrets(public)) == (True, False)
    assert holds_secrets(replace(war, nations=nations))
