import re
from pathlib import Path

import pytest

from companion.games.state.war import WarOptions
from companion.rules.errors import NonsenseError
from companion.scenarios.reading import read_scenarios

SMALL = """
[wars.roses]
name = "Roses"
nations = [{ name = "York", side = "White", armies = [{ men = 25000, at = "york" }] }]

[provinces]
york = { name = "York", held = ["York"], borders = ["leeds"] }
leeds = { name = "Leeds", borders = ["york"] }
"""


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('name = "York", side', "side", "wars.roses.nations[0].name is missing."),
        ("25000", '"many"', "wars.roses.nations[0].armies[0].men must be a whole number."),
        ("25000", "0", "wars.roses.nations[0].armies[0].men must be a whole number from 1"),
        ('at = "york"', 'at = "hull"', "wars.roses.nations[0].armies[0].at names “hull”"),
        ('borders = ["york"]', 'border = ["york"]', "provinces.leeds has no key called border."),
        ('borders = ["york"]', 'borders = "york"', "provinces.leeds.borders must be a list"),
        ('["York"]', '["York", ""]', "provinces.york.held must name one holder for each war."),
        ('name = "Roses"', 'name = "Roses"\nstarts = "May"', "wars.roses.starts must be a date"),
        ("[provinces]", "[provinces", "It is not TOML"),
    ],
)
def test_a_fault_names_its_key(right, wrong, fault):
    assert read_scenarios(SMALL).wars[0].armies[0].men == 25_000
    with pytest.raises(NonsenseError, match=re.escape(fault)):
        read_scenarios(SMALL.replace(right, wrong))


DOCS = (Path(__file__).parents[2] / "docs/scenarios.md").read_text("utf-8")
SIEGE = re.findall(r"```toml\n(.*?)```", DOCS, re.S)[1]


@pytest.mark.parametrize(
    ("right", "wrong", "fault"),
    [
        ('"pros and cons"', '"pro and con"', "method names “pro and con”, which is not among the"),
        ('"actor"', '"team"', "player_word names “team”, which is not among the choices (nation,"),
        ('"day"', '"fortnight"', "move_unit names “fortnight”"),
        ("move_length = 10", "move_length = 0", "move_length must be a whole number from 1"),
        ("cards = false", "rests_needed = -1", "rests_needed must be a whole number"),
        ("cards = false", 'cards = "no"', "cards must be true or false."),
        ("value = 4", "value = 7", "tracks[0].value must be a whole number from 0 to 6."),
        ("high = 6", "high = 0", "tracks[0].high must be a whole number from 1"),
        ("low = 0, ", "", "tracks[0].low is missing."),
        ("each_move = -1", "each_move = -7", "tracks[0].each_move must be"),
        ('-1, owner = "Governor"', '-1, owner = "Govenor"', "tracks[0].owner names “Govenor”"),
        ("from_move = 3", "from_move = 0", "facts[1].from_move must be"),
        (
            '{ text = "The river is low." }',
            '"No text"',
            "facts[0] must be a table of keys, as { text",
        ),
        ("The river is low.", " ", "facts[0].text: It is empty."),
        ('{ text = "The river is low." },', '{ text = "x" },' * 2_000, "facts: There can be 2,000"),
        ('at = "Old Quay"', 'at = "Hull"', "markers[0].at names “Hull”"),
        ('"The Siege"', '""', "name: Type a name."),
        ('"Grain"', '"g' + "r" * 60 + '"', "tracks[0].name: That is 61 characters"),
        ('name = "Steamer"', 'name = ""', "markers[0].name: Type a name."),
        ("The town is cut off.", "x" * 10_001, "background: That is 10,001 characters"),
        ("No relief is coming.", "x" * 10_001, "nations[0].briefing: That is 10,001 characters"),
    ],
    ids=lambda words: words[:20],
)
def test_a_fault_in_the_terms_or_the_situation_names_its_key(right, wrong, fault):
    with pytest.raises(NonsenseError, match=re.escape(f"wars.siege.{fault}")):
        read_scenarios(SIEGE.replace(right, wrong))


@pytest.mark.parametrize(
    ("exact", "typed"),
    [
        ('owner = "Governor"', 'owner = "the governor "'),
        ('at = "Old Quay"', 'at = "OLD  QUÀY"'),
        ('holder = "Governor"', 'holder = "governor"'),
        ('"pros and cons"', '"Pros and Cons"'),
        ('"day"', '"Days"'),
    ],
)
def test_a_name_is_read_as_people_type_it(exact, typed):
    assert exact in SIEGE
    assert read_scenarios(SIEGE.replace(exact, typed)) == read_scenarios(SIEGE)


def test_a_place_goes_by_its_key_or_its_name_and_a_name_that_fits_two_is_refused():
    named = SMALL.replace('name = "York", held', 'name = "Eboracum", held')
    assert read_scenarios(named.replace('at = "york"', 'at = "eboracum"')) == read_scenarios(named)
    with pytest.raises(NonsenseError, match="names “YORK”"):
        read_scenarios(SMALL.replace('"Leeds"', '"The York"').replace('at = "york"', 'at = "YORK"'))


def test_names_alone_are_a_scenario_and_it_has_the_rules_of_older_files():
    (war,) = read_scenarios('[wars.a]\nname = "A"\nnations = [{ name = "B" }]\n[cards]').wars
    assert (war.places, war.armies, war.options) == ((), (), WarOptions())
    assert war.options.army_classes
    assert war.options.halting
    assert war.cards
