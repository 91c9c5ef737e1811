"""`known_to` in a scenario file."""

import pytest

from companion.rules.errors import NonsenseError
from companion.scenarios.reading import read_scenarios
from companion.scenarios.writing import holds_secrets, write_scenario

FILE = """
[wars.ours]
name = "Ours"
nations = [{ name = "Hill Farms" }, { name = "Governor" }]
tracks = [{ name = "MARK debt", low = 0, high = 3, value = 0, known_to = [] }]
facts = [{ text = "Open." }, { text = "MARK loan.", known_to = WHO }]
markers = [{ name = "MARK guns", at = "Quay", known_to = ["Governor"] }]
[provinces]
Quay = {}
"""


def war_of(text):
    return read_scenarios(text).wars[0]


def test_who_knows_is_read_as_people_type_it_and_written_back():
    war = war_of(FILE.replace("WHO", '["the governor", "hill farms", "Governor"]'))
    situation = war.situation
    assert situation.tracks[0].known_to == ()
    assert [fact.known_to for fact in situation.facts] == [None, ("Governor", "n0")]
    assert situation.markers[0].known_to == ("Governor",)
    assert war_of(write_scenario("Ours", war, None)).situation == situation


def test_the_players_copy_has_no_secret():
    war = war_of(FILE.replace("WHO", '["Governor"]'))
    copy = write_scenario("Ours", war, None, secrets=False)
    assert "MARK" not in copy
    assert "Open." in copy
    assert holds_secrets(war)
    assert not holds_secrets(war_of(copy))


@pytest.mark.parametrize(
    ("who", "fault"),
    [
        ('["Governer"]', r"facts\[1\].known_to names “Governer”.*Is it “Governor”"),
        ('"Governor"', r"facts\[1\].known_to must be a list"),
        ('[""]', r"facts\[1\].known_to names “”"),
        ("false", r"facts\[1\].known_to must be a list"),
    ],
)
def test_a_slip_is_refused_by_its_key(who, fault):
    with pytest.raises(NonsenseError, match=fault):
        war_of(FILE.replace("WHO", who))
