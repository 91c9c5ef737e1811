"""Proposals, facts, tracks and markers that only some know, and their coming out."""

import pytest

from companion.games.state.argued import Reasoning
from companion.games.state.knowing import WATCHING
from companion.games.state.orders import Consequence
from companion.games.war.cards import PickCard, unplayed
from companion.games.war.debrief import BeginDebrief
from companion.games.war.follow_ups import FollowUp, latest_proposal
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.revealing import Reveal, revelations, secrets_in
from companion.games.war.rivals import JudgeRival, SettleRivals, waiting_rivals
from companion.games.war.secrecy import View, seen_by
from companion.games.war.setup import SetNation
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.tracks import SetTrack
from companion.reports.bulletin import briefing, bulletin, last_move
from companion.rules import NonsenseError
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war, scenarios
from companion.words.log.story import passages
from tests.games.playing import NOW, Play

ALLOWED, LEVEL = (
    Finding(method="leverage", given=(1,), allows=True),
    Finding(method="pros and cons", given=(0, 0)),
)
TALKS = Reasoning("Opens talks", "A truce")


@pytest.fixture
def game():
    game = Play("war", own_war())
    game(SetNation("Red", "Red", id="red"))
    game(SetNation("Blue", "Blue", id="blue"))
    return game


def plot(finding=ALLOWED, known_to=(), **more):
    return Propose(NOW, "red", "Talks", None, finding, words=TALKS, known_to=known_to, **more)


def story(game, seat):
    war = seen_by(seat, game.game).war
    return [passage for chapter in war.story for passage in passages(chapter.deeds)]


def test_others_are_told_that_it_was_made_and_what_it_did_to_a_public_track(game):
    game(SetTrack("Unrest", 0, 5, 1))
    ends = (
        Consequence("track", game.war.situation.tracks[0].id, by=2),
        Consequence("fact", "", "Pact"),
    )
    game(plot(LEVEL, consequences=ends), 6, 5)
    game(FollowUp(NOW, latest_proposal(game.war).event.id, "Envoys meet"))
    assert story(game, "blue") == ["A secret proposal was made, by Red.", "Unrest: from 1 to 3."]
    assert all(words in story(game, "red")[0] for words in ("Opens talks", "Pact", "Envoys meet"))
    seen = seen_by("blue", game.game)
    assert not (seen.results or seen.tally or seen.war.situation.facts)
    assert seen_by("red", game.game).latest("proposal")
    assert "Pact" not in bulletin(game.game, last_move(game.war))
    assert "Pact" in briefing(game.game, last_move(game.war), game.war.nation("red"))


def test_once_revealed_the_story_tells_it_with_all_that_came_of_it_and_no_other_secret(game):
    game(SetFact("A mole", known_to=("red",)))
    game(EndMove(NOW))
    game(plot())
    game(EndMove(NOW))
    game(plot(consequences=(Consequence("fact", "", "Pact"),)))
    proposal = latest_proposal(game.war).event.id
    game(FollowUp(NOW, proposal, "Envoys meet"))
    as_red_knew_it = story(game, "red")[-1]
    game(EndMove(NOW))
    assert game(Reveal(proposal)) == (
        "Revealed: a secret proposal by Red, which succeeded: "
        "Opens talks. Intended result: A truce. Pact."
    )
    assert story(game, "blue")[:2] == ["A secret proposal was made, by Red.", as_red_knew_it]
    assert [fact.text for fact in seen_by("blue", game.game).war.situation.facts] == ["Pact"]
    assert [(move, out.knew) for move, out in revelations(game.war)] == [(4, ("red",))]
    assert len(secrets_in(game.war)) == 3
    assert game(Reveal(proposal)) == ""
    with pytest.raises(NonsenseError):
        game(Reveal("nothing"))


def test_a_secret_track_is_in_no_past_move_until_it_is_revealed(game):
    game(SetTrack("Bomb", 0, 5, 0, each_move=1, known_to=("red",)))
    game(EndMove(NOW))

    def values():
        return [t.value for c in seen_by("blue", game.game).war.story for t in c.tracks]

    assert values() == []
    game(Reveal(game.war.situation.tracks[0].id))
    assert values() == [0, 1, 1]


def test_a_secret_rival_wins_unseen_and_comes_out_with_what_it_made(game):
    game(JudgeRival(plot()))
    game(JudgeRival(Propose(NOW, "blue", "Strike", None, ALLOWED, words=Reasoning("Strikes"))))
    secret = waiting_rivals(game.war)[0].proposal
    game(SettleRivals(NOW), 6, 6, 1, 1)
    seen = seen_by("blue", game.game)
    assert story(game, "blue")[-1] == "The rival proposals are settled."
    assert not (seen.tally or seen.war.situation.facts or waiting_rivals(seen.war))
    game(Reveal(secret))
    assert "The proposal by Red prevails. Now true: Opens talks" in story(game, "blue")[2]


def test_the_cards_and_the_waived_rules_of_a_secret_proposal_are_as_secret():
    game = Play("war", scenarios()["First Balkan War"])
    ours, theirs = (nation.id for nation in game.war.at_war[:2])
    game(PickCard(NOW, ours, "Ambush"))
    game(Propose(NOW, ours, "Trap", None, ALLOWED, Reasoning("Ambush"), known_to=()), allow=True)
    assert not unplayed(seen_by(ours, game.game).war, ours)
    assert unplayed(seen_by(theirs, game.game).war, ours) == {"Ambush": 1}
    assert "Allowed anyway" in str(story(game, ours))
    assert len(story(game, theirs)) == 1
    game(Reveal(latest_proposal(game.war).event.id))
    assert "Allowed anyway" in str(story(game, theirs))


def test_a_view_that_is_kept_up_filters_no_old_move_again_until_the_debrief(game):
    view = View(WATCHING)
    game(plot())
    game(EndMove(NOW))
    first = view.of(game.game).war.chapters[1]
    assert first != game.war.chapters[1]
    game(EndMove(NOW))
    assert view.of(game.game).war.chapters[1] is first
    game(BeginDebrief(), allow=True)
    assert view.of(game.game).war.chapters[1] == game.war.chapters[1]
