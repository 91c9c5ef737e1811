import io
import re
from pathlib import Path
from random import Random

import pytest
from PIL import Image
from typer.testing import CliRunner

from companion.cli import app
from companion.games.war.charting import ChartPlaces, NewPlace, SetPicture
from companion.games.war.moves import EndMove
from companion.games.war.muster import NewArmy, RaiseArmies
from companion.games.war.strength import LoseMen
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.pictures import picture_of
from companion.scenarios.reading import read_scenarios
from companion.scenarios.writing import write_scenario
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
        [(n.name, n.side, n.aims, n.ink, n.max_cards) for n in war.nations],
        sorted((nation(f.nation), f.name, name(f.place), getattr(f, "men", 0)) for f in war.forces),
        (war.cards, war.moves, war.starts, war.options, war.map, len(war.straits)),
    )


def shared(war, picture=None):
    return read_scenarios(write_scenario("Ours", war, picture))


def test_the_documented_example_is_checked_and_played(tmp_path):
    (file := tmp_path / "ford.txt").write_text(EXAMPLE, "utf-8-sig", newline="\r\n")
    assert (
        CliRunner().invoke(app, ["check", str(file)]).output
        == "The Ford (3 places, 2 nations, 2 armies)\n"
    )
    file.write_text(EXAMPLE.replace('at = "Hill"', 'at = "hill"'))
    refused = CliRunner().invoke(app, ["check", str(file)])
    assert refused.exit_code == 1
    assert "wars.ford.nations[0].armies[0].at names “hill”" in refused.output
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
    play(LoseMen(play.war.armies[0].id, 5_000))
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
