"""What a war says of itself: in the log, the diary and the bulletin."""

import html
import re
from dataclasses import replace

import pytest

from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.war.clashes import GiveBattle, SettleClash
from companion.games.war.holdings import SetFriends, SetHolder
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import CorrectArmy, Disband, RaiseArmy
from companion.games.war.proposals import Propose
from companion.games.war.quick_battles import SettleQuickly
from companion.games.war.setup import SetNation
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.reports.bulletin import bulletin
from companion.reports.diary import diary
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import own_war, scenarios
from companion.scenarios.examples import example_battle, example_war
from companion.words.orders import write_orders
from companion.words.war import order_words_in_full, summary_of
from tests.games.playing import NOW, Play

VIABLE = Finding(Verdict.VIABLE)


def balkans():
    return Play("war", scenarios()["First Balkan War"])


def diary_lines(game):
    return [html.unescape(line) for line in re.findall(r"<li>(.*?)</li>", diary(game))]


def news(game):
    return bulletin(game.game, game.war.now).split("\n\n")[1].splitlines()


def test_a_proposal_and_its_outcome_are_one_passage_that_says_it_once():
    game, why = balkans(), Reasoning(reasons=("It is empty",))
    march = March("Serbia-2", "sanjak")
    game(Propose(NOW, "Serbia", "Normal March to Sanjak", march, VIABLE, words=why))
    assert diary_lines(game.game)[0] == (
        "Serbia's 2nd Army marches from Belgrade to Sanjak. Reasons: It is empty."
        " The proposal succeeds (viable)."
    )
    assert diary_lines(game.game)[1].startswith("Aims")


@pytest.mark.parametrize(
    ("summary", "order"),
    [
        ("Rest/Prepare", Rest("Turkey-1")),
        ("A split", Reorganise(("Turkey-1",), (50_000, 50_000))),
        ("Recruiting 5,000 men", Recruit("Turkey-2", 5_000)),
        ("Desertion of 5,000 men", LoseMen("Turkey-2", 5_000, deserted=True)),
    ],
)
def test_the_apps_title_gives_way_to_the_outcome_but_a_players_stays(summary, order):
    for title, is_kept in ((summary, False), ("By the Sultan's will", True)):
        game = balkans()
        game(Propose(NOW, "Turkey", title, order, VIABLE))
        (line,) = news(game)
        assert (title in line) == is_kept
        assert re.search("rests|splits|gains|loses", line)


def test_a_failed_proposal_does_not_take_the_next_deed_for_its_outcome():
    game, march = balkans(), March("Serbia-2", "sanjak")
    game(Propose(NOW, "Serbia", "Normal March to Sanjak", march, Finding(Verdict.RIDICULOUS)))
    game(march)
    assert news(game) == [
        "• Proposal for Serbia's 2nd Army: Normal March to Sanjak. The proposal fails: ridiculous.",
        "• Serbia's 2nd Army marches from Belgrade to Sanjak.",
    ]


def test_a_battles_result_has_a_bullet_of_its_own_with_its_losses():
    game = balkans()
    game(March("Serbia-1", "uskub"))
    game(GiveBattle("Skirmish", ("Serbia-1", "Turkey-2")))
    game(Propose(NOW, "Greece", "Rest/Prepare", Rest("Greece-1"), VIABLE))
    game(SettleClash(game.war.clashes[0].id, {"Serbia-1": 2_500, "Turkey-2": 5_000}))
    game(LoseMen("Bulgaria-1", 100))
    *_, greece, battle, bulgaria = news(game)
    assert greece.startswith("• Greece's 1st Army rests")
    assert re.match("• The Skirmish in Üsküb .* loses 2,500 .* loses 5,000", battle)
    assert bulgaria.startswith("• Bulgaria's")


@pytest.mark.parametrize(
    ("losses", "result", "beaten"),
    [
        ({}, "is drawn", ()),
        ({"Turkey-2": 50_000}, "is won by Serbia", ()),
        ({"Turkey-2": 5_000}, "is won by Serbia", ("Turkey-2",)),
        ({"Serbia-1": 5_000, "Turkey-2": 2_500}, "is won by Turkey", ("Serbia-1",)),
    ],
)
def test_the_losses_that_the_umpire_applies_decide_a_quick_battle(losses, result, beaten):
    game = balkans()
    game(March("Serbia-1", "uskub"))
    game(GiveBattle("Skirmish", ("Serbia-1", "Turkey-2")))
    clash = game.war.clashes[0].id
    game(SettleQuickly(clash), *[1] * 40)
    assert result in game(SettleClash(clash, losses))
    assert tuple(army.id for army in game.war.armies if army.id in game.war.beaten) == beaten
    (told,) = (line for line in diary_lines(game.game) if result in line)
    assert ("The umpire changes the losses" in told) == bool(losses)


def test_a_written_order_is_never_said_to_be_argued_aloud():
    war = balkans().war
    order = WrittenOrder("Serbia", "other", words=Reasoning("Appeal to Russia"))
    assert order_words_in_full(war, replace(order, words=Reasoning())) == "Serbia: A written order."
    assert "aloud" not in summary_of(war, WrittenOrder("Serbia", "other", cards=Reasoning("Rally")))
    assert summary_of(war, WrittenOrder("Serbia", "other")) == "An action argued aloud"


def test_every_proposal_and_argument_of_the_examples_has_three_reasons():
    events = [e for example in (example_war, example_battle) for o in example() for e in o.events]
    cases = [e.words for e in events if e.tag == "Proposed"]
    cases += [e.argument.reasoning for e in events if e.tag == "ArgumentSettled"]
    assert [len(case.reasons) for case in cases] == [3] * 10


def named(nation, army):
    game = Play("war", own_war())
    game(SetNation(nation, nation, id="red"))
    game(RaiseArmy("red", 50_000, "west", army))
    return game


@pytest.mark.parametrize(
    ("nation", "army", "words"),
    [
        ("Turkey", "1st Army", "Turkey's 1st Army rests"),
        ("Mahdists", "Mahdi's Ansar", "Mahdi's Ansar (Mahdists) rests"),
        ("British", "Guards", "Guards (British) rest."),
        ("The Allies", "Army of the Lakes", "The Allies' Army of the Lakes rests"),
        ("Wales", "Men of Harlech", "Wales' Men of Harlech rest."),
        ("France", "II Corps", "France's II Corps rests"),
    ],
)
def test_a_force_is_named_with_one_possessive_and_its_verb_agrees(nation, army, words):
    assert named(nation, army)(Rest("id0")).startswith(words)


@pytest.mark.parametrize("nation", ["Mahdists", "British", "The Allies"])
def test_no_line_takes_a_plural_name_for_a_singular(nation):
    game = named(nation, "Guards")
    lines = [
        game(command)
        for command in (
            Propose(NOW, "red", "An appeal", None, VIABLE),
            SetNation(nation, nation, aims="Hold on", id="red"),
            SetFriends((nation, "Blue"), friends=True),
            SetHolder("east", "red"),
            Recruit("id0", 1_000),
            CorrectArmy("id0", "Guards", 50_000, "west", halted=False),
            Reorganise(("id0",), (25_000, 25_000)),
            EndMove(NOW),
            LoseMen("id0", 25_000),
        )
    ]
    lines += [game(Disband(game.war.armies[0].id)), *diary_lines(game.game)]
    singular = r"\)? (is|has|proposes|gains|splits|loses)\b"
    wrong = rf"(?<!\(){nation}{singular}|Guards( \({nation}\))?{singular}|The The|and is no|\bits\b"
    assert [line for line in lines if re.search(wrong, line)] == []


def test_written_orders_keep_the_labels_that_every_release_reads():
    game = named("Mahdists", "Mahdi's Ansar")
    written = write_orders(game.war, [WrittenOrder("red", "rest", "id0")])
    assert "• Mahdists' Mahdi's Ansar: rest" in written
