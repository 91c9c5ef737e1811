"""The debrief's rules, and how a nation's aims are told apart."""

import pytest

from companion.games.state.debrief import AIMS
from companion.games.state.forces import Nation
from companion.games.war.debrief import BeginDebrief, JudgeAim, TurnDebrief, aims_of
from companion.games.war.setup import SetNation
from companion.rules import NonsenseError
from companion.scenarios.built_in import own_war
from tests.games.playing import Play


@pytest.mark.parametrize(
    ("typed", "aims"),
    [
        ("Win. Keep it above 0. Stay free!", ["Win.", "Keep it above 0.", "Stay free!"]),
        ("Take Thrace and Macedonia, and hold them", ["Take Thrace and Macedonia, and hold them"]),
        ("Hold St. Malo. Court the U.S. Navy.", ["Hold St. Malo.", "Court the U.S. Navy."]),
        ("Raise 2.5 million, e.g. by a tax.", ["Raise 2.5 million, e.g. by a tax."]),
        ("1. Win. At any cost 2) Live", ["Win. At any cost", "Live"]),
        ("1. Win by move 4. 2. Live", ["Win by move 4.", "Live"]),
        ("Aims: 1. Win 2. Live", ["Win", "Live"]),
        ("(a) win; (b) live", ["win", "live"]),
        ("- Win - Live", ["Win", "Live"]),
        ("• Win • Live • Win", ["Win", "Live"]),
        ("win the vote; keep the port", ["win the vote", "keep the port"]),
        ("win the vote. keep the port.", ["win the vote.", "keep the port."]),
        ("Win; or else draw. Live.", ["Win; or else draw.", "Live."]),
        ("", [""]),
        ("???", ["???"]),
    ],
)
def test_aims_are_the_items_of_a_list_or_else_sentences(typed, aims):
    assert aims_of(Nation("a", "A", "A", aims=typed)) == aims


def briefed():
    game = Play("war", own_war())
    game(SetNation("Red", "Red", aims="Win. Live.", id="red"))
    return game


@pytest.mark.parametrize(
    "command", [JudgeAim("red", "Win.", "met"), JudgeAim("red", "Guess.", "met"), TurnDebrief(0)]
)
def test_nothing_of_a_debrief_can_be_done_before_it(command):
    with pytest.raises(NonsenseError, match="That debrief is not"):
        briefed()(command)


def test_a_verdict_replaces_only_that_on_the_same_aim_and_outlasts_the_page():
    game = briefed()
    game(BeginDebrief())
    game(JudgeAim("red", "Win.", "met", "Easily"))
    game(JudgeAim("red", "Live.", "met"))
    line = game(JudgeAim("red", "Win.", "not met", "On second thoughts"))
    assert line == "The verdict of Red on “Win”: Not met. On second thoughts."
    for command in (TurnDebrief(AIMS), TurnDebrief(None), BeginDebrief()):
        game(command)
    kept = [(each.aim, each.met) for each in game.war.debrief.verdicts]
    assert kept == [("Win.", "not met"), ("Live.", "met")]
    for command in (TurnDebrief(2), JudgeAim("red", "Draw.", "met")):
        with pytest.raises(NonsenseError, match="is not in this game"):
            game(command)
