"""The places that a nation wants, in a scenario's file."""

import pytest

from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import scenarios
from companion.scenarios.reading import read_scenarios
from companion.scenarios.writing import write_scenario

ARMED = [war for war in scenarios().values() if war.armies]


def wants(war):
    return {n.name: [war.place(place).name for place in n.wants] for n in war.at_war}


@pytest.mark.parametrize("war", ARMED, ids=lambda war: war.scenario)
def test_they_are_in_the_umpires_copy_and_not_the_players(war):
    def copy(secrets):
        return read_scenarios(write_scenario("Ours", war, None, secrets=secrets)).wars[0]

    assert all(wants(war).values())
    assert wants(copy(True)) == wants(war)
    assert not any(wants(copy(False)).values())


def test_they_may_be_typed_loosely_but_must_be_provinces():
    text = write_scenario("Ours", scenarios()["The Salt Road"], None)

    def wanting(place):
        return read_scenarios(text.replace('wants = ["Saltport"', f'wants = ["{place}"')).wars[0]

    assert wants(wanting("the wolf wood"))["Free Towns"][0] == "Wolf Wood"
    with pytest.raises(NonsenseError, match=r"wants.*The Sound"):
        wanting("The Sound")
