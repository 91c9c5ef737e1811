"""Tracks, facts and markers, and the proposals that change them."""

import pytest

from companion.games.refusals import ImpossibleError
from companion.games.state.argued import Reasoning
from companion.games.state.orders import Consequence
from companion.games.war.charting import ChartPlaces, NewPlace
from companion.games.war.follow_ups import FollowUp
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.setup import RemoveNation, RemovePlace
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.markers import SetMarker
from companion.games.war.situation.tracks import MoveTrack, SetTrack
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war
from tests.games.playing import NOW, Play

EVEN = Finding(method="pros and cons")


@pytest.fixture
def game():
    game = Play("war", own_war())
    game(SetTrack("Grain", 0, 8, 2, each_move=-1))
    return game


def grain(game):
    return game.war.situation.tracks[0]


def facts(game):
    return [(fact.text, fact.won_by) for fact in game.war.situation.true_in(game.war.move)]


def test_a_track_steps_by_itself_and_stops_at_its_ends(game):
    assert "Grain: from 2 to 1." in game(EndMove(NOW))
    assert "Grain: from 1 to 0, its lowest." in game(EndMove(NOW))
    assert "Grain" not in game(EndMove(NOW))
    assert game(MoveTrack(grain(game).id, 20)) == "Grain: from 0 to 8, its highest."
    assert [chapter.tracks[0].value for chapter in game.war.story] == [2, 1, 0, 0, 8]


def test_a_fact_to_come_is_not_told_until_its_move(game):
    assert "storm" not in game(SetFact("A storm closes the port", from_move=2))
    assert facts(game) == []
    assert "Now true: A storm closes the port." in game(EndMove(NOW))
    assert facts(game) == [("A storm closes the port", "")]


@pytest.mark.parametrize(("faces", "value"), [((3, 4), 5), ((3, 3), 2)])
def test_consequences_are_carried_out_in_turn_and_only_on_success(game, faces, value):
    steps = tuple(Consequence("track", grain(game).id, by=by) for by in (2, 1))
    game(
        Propose(NOW, "red", "", None, EVEN, words=Reasoning("Land grain"), consequences=steps),
        *faces,
    )
    proposed, *changes = game.war.deeds
    assert (grain(game).value, facts(game)) == (value, [])
    assert [deed.of for deed in changes] == [proposed.event.id] * 2 * (value == 5)


def test_a_written_success_with_no_other_consequence_becomes_a_fact(game):
    game(Propose(NOW, "red", "", None, EVEN), 6, 6)
    game(Propose(NOW, "red", "", None, EVEN, words=Reasoning("We ration", "All eat")), 1, 1)
    assert facts(game) == []
    game(Propose(NOW, "blue", "", None, EVEN, words=Reasoning("we ration", "all eat")), 6, 6)
    assert facts(game) == [("We ration. All eat.", "blue")]


def test_the_umpire_adds_to_a_failure_and_nobody_has_won_it(game):
    game(Propose(NOW, "red", "", None, EVEN), 1, 1)
    proposal = game.war.deeds[0].event.id
    told = game(
        FollowUp(NOW, proposal, "A riot", (Consequence("fact", words="The mill is burnt"),))
    )
    assert told == "What happened: A riot. Now true: The mill is burnt."
    assert facts(game) == [("The mill is burnt", "")]
    assert [deed.of for deed in game.war.deeds[1:]] == [proposal] * 2


def test_pasted_places_leave_a_marker_where_it_is_and_with_its_owner(game):
    game(SetMarker("Gordon", "frontier", "red"))
    game(ChartPlaces((NewPlace("Berber", holder="Egypt"), NewPlace("Obeid", holder="Ansar"))))
    assert {"The Frontier", "Berber"} < {place.name for place in game.war.places}
    assert [nation.name for nation in game.war.nations] == ["Redland", "Egypt", "Ansar"]


def test_what_the_situation_names_cannot_be_removed(game):
    game(SetMarker("Gordon", "frontier", "red"))
    for command in (RemovePlace("frontier"), RemoveNation("red")):
        with pytest.raises(ImpossibleError, match="a marker names"):
            game(command)
