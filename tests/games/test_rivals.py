"""Proposals that cannot both happen."""

import pytest

from companion.games.refusals import IllegalError, ImpossibleError
from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder, QueueOrders
from companion.games.war.proposals import Propose
from companion.games.war.rivals import JudgeRival, SettleRivals, waiting_rivals
from companion.games.war.situation.tracks import RemoveTrack, SetTrack
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from tests.games.playing import NOW, Play

VIABLE = Finding(Verdict.VIABLE)


@pytest.fixture
def game():
    return Play("war", scenarios()["First Balkan War"])


def rival(nation, finding=VIABLE, order=None, **more):
    words = Reasoning(f"The loan goes to {nation}")
    return JudgeRival(Propose(NOW, nation, "The loan", order, finding, words=words, **more))


def facts(game):
    return [(fact.text, fact.won_by) for fact in game.war.situation.facts]


def test_nothing_is_carried_out_until_the_roll_off_and_then_only_the_winner(game):
    assert "it waits" in game(rival("Serbia", Finding(method="pros and cons", given=(2, 0))), 3, 3)
    game(rival("Greece"))
    game(rival("Bulgaria", Finding(Verdict.RIDICULOUS)))
    assert facts(game) == []
    told = game(SettleRivals(NOW), 3, 3, 4, 4, 1, 2, 2, 2)
    assert told.startswith(
        "The rival proposals roll off: Serbia 8 (3 + 3 + 2), Greece 8 (4 + 4); tied, and then "
        "Serbia 5 (1 + 2 + 2), Greece 4 (2 + 2). The proposal by Serbia prevails."
    )
    assert facts(game) == [("The loan goes to Serbia.", "Serbia")]
    with pytest.raises(ImpossibleError, match="No rival proposals"):
        game(SettleRivals(NOW))


def test_only_those_who_tie_for_the_highest_roll_again(game):
    game(rival("Serbia", reasons=(Reason("It is in debt", against=True, strong=True),)))
    game(rival("Greece"))
    game(rival("Turkey"))
    game(SettleRivals(NOW), 5, 5, 5, 5, 4, 6, 1, 1, 1, 2)
    assert facts(game) == [("The loan goes to Turkey.", "Turkey")]


def test_a_lone_success_is_carried_out_with_no_roll_and_so_is_a_queued_order(game):
    game(QueueOrders(NOW, (WrittenOrder("Serbia", "march", "Serbia-1", "kosovo"),)))
    game(JudgeRival(JudgeOrder(game.war.queue[0].id, "March", VIABLE)))
    assert not game.war.queue
    assert game.war.army("Serbia-1").place != "kosovo"
    game(SettleRivals(NOW))
    assert game.war.army("Serbia-1").place == "kosovo"


def test_a_rival_that_can_no_longer_be_carried_out_drops_out(game):
    game(SetTrack("Credit", 0, 5, 1))
    track = game.war.situation.tracks[0].id
    game(rival("Serbia", consequences=(Consequence("track", track, by=1),)))
    game(rival("Greece"))
    game(RemoveTrack(track))
    assert "Serbia can no longer be carried out" in game(SettleRivals(NOW))
    assert facts(game) == [("The loan goes to Greece.", "Greece")]


def test_a_rule_broken_meanwhile_is_objected_to_before_any_die(game):
    march = March("Serbia-1", "kosovo")
    game(rival("Serbia", order=march))
    game(rival("Greece"))
    game(Propose(NOW, "Serbia", "March", march, VIABLE))
    game(Propose(NOW, "Serbia", "Back", March("Serbia-1", "nis"), VIABLE), allow=True)
    with pytest.raises(IllegalError):
        game(SettleRivals(NOW))


def test_ending_the_move_objects_while_they_wait_and_then_lets_them_lapse(game):
    game(rival("Serbia"))
    with pytest.raises(IllegalError, match="Rival proposals are still to be settled"):
        game(EndMove(NOW))
    game(EndMove(NOW), allow=True)
    assert (waiting_rivals(game.war), facts(game)) == ([], [])
