"""The Dry Year does what its briefings say."""

from companion.games.war.moves import EndMove
from companion.games.war.proposals import Proposed
from companion.scenarios.built_in import scenarios
from companion.scenarios.examples import CRISIS, example_crisis
from tests.games.playing import NOW, Play


def test_left_alone_the_water_runs_out_a_move_before_the_election_and_each_move_brings_news():
    play, levels, facts = Play("war", scenarios()[CRISIS]), [], []
    while not play.war.over:
        facts.append(len(play.war.situation.true_in(play.war.move)))
        play(EndMove(NOW))
        levels.append(play.war.situation.tracks[0].value)
    assert (levels, facts) == ([4, 3, 2, 1, 0, 0], [4, 5, 6, 7, 8, 9])


def test_each_of_six_briefings_is_a_minutes_reading():
    lengths = [len(nation.briefing.split()) for nation in scenarios()[CRISIS].nations]
    assert len(lengths) == 6
    assert all(100 < words < 200 for words in lengths)


def test_the_example_awaits_the_farmers_and_has_argued_both_ways():
    war = example_crisis()[-1].game.war
    assert (war.move, war.acted) == (2, ("President", "Mayor"))
    events = [deed.event for chapter in war.story for deed in chapter.deeds]
    proposals = [event for event in events if isinstance(event, Proposed)]
    assert {proposal.assessment.succeeds for proposal in proposals} == {True, False}
    assert all({reason.against for reason in p.reasons} == {True, False} for p in proposals)


def test_it_is_not_the_default_campaign():
    assert next(iter(scenarios())) == "First Balkan War"
