import pytest

from companion.games.core.flow import Hearing, play
from companion.games.loose.judging import JudgeArgument
from companion.games.loose.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.state.argued import Reasoning
from companion.games.state.game import Game
from companion.rules import NonsenseError
from companion.rules.dice import RealDice
from companion.words.log.lines import told
from companion.words.results import roll_words
from tests.games.playing import NOW, Play


def test_a_bonus_adds_to_the_total_and_a_move_is_never_negative():
    game = Play()
    assert game(MoveTroops(("Vehicles",), modifier=1), 2, 3).startswith("Vehicles move 6 inches")
    assert game(MoveTroops(("Artillery",), modifier=-2), 1).startswith("Artillery moves 0 inches")


def test_several_units_each_get_their_own_roll():
    game = Play()
    game(MoveTroops(("Cavalry",), each=2), 1, 6)
    labels = [
        row.label
        for row in roll_words(game.game.latest("move").roll, game.game.latest("move").before).rows
    ]
    assert labels == ["Cavalry 1 moves 2 inches", "Cavalry 2 moves 7 inches"]


def test_with_a_bonus_a_hit_is_six_or_more():
    assert Play()(FireVolley(4, modifier=1), 4, 5, 6, 1).startswith("2 hits from 4 stands")


def test_some_of_a_volleys_hits_can_be_graded_apart_or_left_unargued():
    game = Play()
    game(FireVolley(4), 6, 6, 6, 6)
    assert game(RollSaves(NOW, 3, "Strong"), 2, 3, 6).startswith("1 stand lost")
    assert game.game.volley.hits == 1
    assert "2 lost to this volley in all" in game(RollSaves(NOW, 1, ""))
    assert game.game.volley.hits == 0


def test_plus_one_lets_stupid_save_on_a_six_and_very_strong_never_fail():
    assert Play()(RollSaves(NOW, 2, "Stupid", 1), 5, 6).startswith("1 stand lost")
    assert Play()(RollSaves(NOW, 1, "Very Strong", 1), 1).startswith("No stands lost")


@pytest.mark.parametrize(
    "command", [FireVolley(0), FireVolley(201), RollSaves(NOW, 1, "Superb"), MoveTroops(("Elves",))]
)
def test_nonsense_is_refused_even_if_allowed_anyway(command):
    with pytest.raises(NonsenseError):
        Play()(command, allow=True)


def test_an_arguments_words_reach_the_log():
    text = Play()(JudgeArgument("Weak", Reasoning("Dig in", "Safe", ("Spades", "", "Time"))), 5)
    assert text.startswith("Argument succeeds (Weak, needing 5+; rolled 5)")
    assert text.endswith("Action: Dig in. Result: Safe. Reasons: Spades; Time.")


def test_real_dice_are_marked_and_left_out_of_the_tally():
    outcome = play(Game(), MoveTroops(("Infantry",)), Hearing(RealDice([4])))
    assert told(outcome) == "Infantry moves 4 inches (1D6; rolled 4; real dice)."
    assert outcome.game.tally == {}


def test_a_volley_has_no_more_saves_than_hits():
    game = Play()
    game(FireVolley(15), *[6] * 15)
    with pytest.raises(NonsenseError, match="only 15 hits"):
        game(RollSaves(NOW, 30, ""), allow=True)
