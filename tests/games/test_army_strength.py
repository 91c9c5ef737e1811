from dataclasses import replace

import pytest

from companion.games.refusals import IllegalError
from companion.games.state.war import WarOptions
from companion.games.war.moves import EndMove
from companion.games.war.muster import CorrectArmy, RaiseArmy, SetNavy
from companion.games.war.proposals import Propose
from companion.games.war.setup import RemoveNation, RemovePlace, SetNation, SetPlace
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.rules import NonsenseError, Verdict
from companion.rules.armies import is_weakened
from companion.rules.methods import Finding
from companion.scenarios.built_in import own_war
from companion.words.war import status
from tests.games.playing import NOW, Play


def war_with(*men, **options):
    """Those under strength are halted."""
    game = Play("war", replace(own_war(), options=WarOptions(**options)))
    for each in men:
        game(RaiseArmy("red", each, "west"))
        army = game.war.armies[-1]
        game(CorrectArmy(army.id, army.name, army.men, army.place, halted=is_weakened(army.men)))
    return game


def statuses(game):
    return [status(game.war, army) for army in game.war.armies]


def test_hurt_in_move_2_rest_in_3_and_4_march_in_5():
    game = war_with(100_000)
    game(EndMove(NOW))
    game(LoseMen("id0", 20_000))
    with pytest.raises(IllegalError, match="move of its loss"):
        game(Rest("id0"))
    game(EndMove(NOW))
    game(Rest("id0"))
    assert statuses(game) == ["Weakened Large Army, 80,000 men. Halted: rested 1 of 2."]
    with pytest.raises(IllegalError, match="one rest a move"):
        game(Rest("id0"))
    game(EndMove(NOW))
    game(Rest("id0"))
    assert statuses(game) == ["Weakened Large Army, 80,000 men. Marches from move 5."]
    assert "Rested: Redland's 1st Army. Free again: Redland's 1st Army." in game(EndMove(NOW))
    assert statuses(game) == ["Weakened Large Army, 80,000 men. Free to march."]


def test_any_loss_halts_and_clears_rests_but_a_correction_does_neither():
    game = war_with(80_000, 100_000)
    game(Rest("id0"))
    game(LoseMen("id0", 30_000))
    game(CorrectArmy("id1", "Guard", 90_000, "west", halted=False))
    assert statuses(game) == [
        "Medium Army, 50,000 men. Halted: rested 0 of 2.",
        "Weakened Large Army, 90,000 men. Free to march.",
    ]


@pytest.mark.parametrize(("consecutive", "rests"), [(False, 1), (True, 0)])
def test_rests_add_up_unless_they_must_be_consecutive(consecutive, rests):
    game = war_with(80_000, consecutive_rests=consecutive)
    for command in (Rest("id0"), EndMove(NOW), EndMove(NOW)):
        game(command)
    assert game.war.armies[0].rests == rests


def test_an_army_cannot_lose_more_than_it_has_and_is_gone_with_its_last_man():
    game = war_with(25_000)
    with pytest.raises(NonsenseError, match="only 25,000"):
        game(LoseMen("id0", 25_001), allow=True)
    assert game(LoseMen("id0", 25_000)).endswith("is no more.")
    assert not game.war.armies


def test_only_full_strength_by_recruiting_frees_an_army_and_extra_men_are_split_off():
    game = war_with(80_000)
    game(Recruit("id0", 10_000))
    assert game.war.armies[0].halted
    assert game(Recruit("id0", 35_000)).endswith("The rest split off as 2nd Army (25,000).")
    assert statuses(game) == [
        "Large Army, 100,000 men. Free to march.",
        "Small Army, 25,000 men. Marches from move 2.",
    ]


def test_the_largest_army_of_an_amalgamation_keeps_its_name():
    game = war_with(25_000, 5_000)
    assert game(Reorganise(("id1", "id0"), (25_000, 5_000))).endswith(
        "into 1st Army (25,000) and 2nd Army (5,000)."
    )


def test_a_name_that_has_its_article_gets_no_second_one():
    game = war_with()
    assert ", on The Entente side" in game(SetNation("France", "The Entente"))
    game(SetPlace("The Channel", is_sea=True))
    assert game(SetNavy("red", game.war.places[-1].id)).endswith("placed in The Channel.")


@pytest.mark.parametrize(
    ("must_rest", "remnant"), [(False, "Marches from move 2"), (True, "Halted: rested 0 of 2")]
)
def test_a_split_frees_its_armies_from_the_next_move(must_rest, remnant):
    game = war_with(80_000, remnant_rests=must_rest)
    game(Reorganise(("id0",), (50_000, 25_000, 5_000)))
    assert statuses(game) == [
        "Medium Army, 50,000 men. Marches from move 2.",
        "Small Army, 25,000 men. Marches from move 2.",
        f"Weakened Small Army, 5,000 men. {remnant}.",
    ]
    assert len({army.name for army in game.war.armies}) == 3


def test_a_split_needs_a_full_army_but_an_amalgamation_does_not():
    game = war_with(5_000, 10_000)
    with pytest.raises(IllegalError, match="full strength"):
        game(Reorganise(("id1",), (10_000,)))
    game(Reorganise(("id0", "id1"), (15_000,)))
    assert statuses(game) == ["Weakened Small Army, 15,000 men. Marches from move 2."]


def test_every_broken_rule_is_named_and_allowing_it_is_logged():
    game = war_with(20_000)
    game(RaiseArmy("blue", 45_000, "east"))
    order = Reorganise(("id0", "id1"), (50_000, 15_000))
    with pytest.raises(IllegalError, match=r"one nation's.*one place"):
        game(order)
    assert game(order, allow=True).count("Allowed anyway") == 2


def test_a_failed_proposal_changes_no_army():
    game = war_with(80_000)
    before = game.war.armies
    assert "Proposal fails" in game(
        Propose(NOW, "red", "Rest", Rest("id0"), Finding(Verdict.ONE_FAULTY)), 2
    )
    assert game.war.armies == before


@pytest.mark.parametrize(
    "command",
    [
        RemovePlace("west"),
        RemoveNation("red"),
        SetNation("REDLAND", "Red"),
        SetPlace("The West"),
        RaiseArmy("red", 5, "moon"),
    ],
)
def test_an_edit_cannot_strand_an_army_or_repeat_a_name(command):
    with pytest.raises(NonsenseError):
        war_with(25_000)(command)


@pytest.mark.parametrize(("moves", "name"), [(0, "3rd Army"), (1, "3rd Army"), (2, "1st Army")])
def test_a_destroyed_armys_number_is_not_given_again_while_the_ledger_lists_it(moves, name):
    game = war_with(25_000, 50_000)
    game(LoseMen("id0", 25_000))
    for _ in range(moves):
        game(EndMove(NOW))
    game(Reorganise(("id1",), (25_000, 25_000)))
    assert [army.name for army in game.war.armies] == ["2nd Army", name]
