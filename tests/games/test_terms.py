"""A campaign on its own terms."""

from dataclasses import replace
from random import Random

import pytest

from companion.games.state.war import WarOptions
from companion.games.war.clashes import GiveBattle, SendToTable
from companion.games.war.establishment import full_strength
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import RaiseArmy
from companion.games.war.secrecy import seen_by
from companion.games.war.setup import SetNation
from companion.games.war.strength import LoseMen, Recruit, Reorganise, Rest
from companion.games.war.terms import PLAIN, SetTerms
from companion.rules.armies import MOST_MEN, suggested_scale
from companion.rules.errors import NonsenseError
from companion.scenarios.built_in import own_war
from companion.words.war import date_of, status
from tests.games.playing import NOW, Play


def columns(*men, **options):
    game = Play("war", replace(own_war(), options=replace(PLAIN, **options)))
    for each in men:
        game(RaiseArmy("red", each, "west"))
    return game


def statuses(game):
    return [status(game.war, army) for army in game.war.armies]


def test_a_column_is_at_full_strength_as_raised_and_marches_on_after_a_loss():
    game = columns(3_000, 250_000)
    assert statuses(game) == ["3,000 men. Free to march.", "250,000 men. Free to march."]
    game(LoseMen("id0", 400))
    game(LoseMen("id0", 100))
    assert statuses(game)[0] == "2,500 men of 3,000. Free to march."
    game(March("id0", "frontier"))
    game(Recruit("id0", 700))
    game(LoseMen("id0", 1))
    assert statuses(game)[0].startswith("3,199 men of 3,200.")


def test_splits_and_amalgamations_in_any_numbers_keep_the_men_and_the_losses():
    rng, game = Random(0), columns(3_000, 777)
    game(LoseMen("id0", 401))
    for _ in range(60):
        old = rng.sample(game.war.armies, min(len(game.war.armies), rng.randint(1, 3)))
        if (pool := sum(army.men for army in old)) > 1:
            part = rng.randrange(len(old) == 1, pool)
            game(Reorganise(tuple(a.id for a in old), tuple(filter(None, (part, pool - part)))))
        assert sum(army.men for army in game.war.armies) == 3_376
        assert sum(full_strength(game.war, army) for army in game.war.armies) == 3_777


def test_a_halted_column_needs_the_campaigns_rests_and_cannot_split_its_way_out():
    game = columns(3_000, halting=True, rests_needed=3)
    game(LoseMen("id0", 1_000))
    game(Reorganise(("id0",), (1_500, 500)))
    for rests in range(3):
        assert statuses(game)[0] == f"1,500 men of 2,250. Halted: rested {rests} of 3."
        game(EndMove(NOW))
        game(Rest("id0"))
    assert [army.halted for army in game.war.armies] == [False, True]
    game(SetTerms(replace(game.war.options, one_proposal=True), 0, ""))
    assert game.war.armies[1].halted
    game(SetTerms(PLAIN, 0, ""))
    assert not game.war.armies[1].halted


def test_the_classes_wait_until_every_army_fits_one():
    game = columns(150_000)
    with pytest.raises(NonsenseError, match="Split Redland's 1st Army first"):
        game(SetTerms(WarOptions(), 0, ""))
    game(Reorganise(("id0",), (100_000, 50_000)))
    game(SetTerms(WarOptions(), 0, ""))
    assert statuses(game)[1].startswith("Medium Army, 50,000 men")


@pytest.mark.parametrize(
    ("ours", "theirs", "stands"),
    [(3_000, 3_000, [15, 15]), (3_000, 12_000, [6, 24]), (100_000, 50_000, [40, 20])],
)
def test_the_men_a_stand_suit_the_battle(ours, theirs, stands):
    game = columns(ours)
    game(RaiseArmy("blue", theirs, "west"))
    game(GiveBattle("Open Battle", ("id0", "id1")))
    game(SendToTable(game.war.clashes[0].id))
    assert [unit.stands for unit in game.battle.units] == stands


def test_any_army_makes_from_10_to_20_stands_against_its_like():
    for men in (20, 99, 101, 640, 7_777, 400_001, MOST_MEN):
        assert 10 <= men / suggested_scale([men, men]) <= 20


def test_too_fine_a_scale_is_refused_with_its_cure():
    game = columns(3_000, men_per_stand=10)
    game(RaiseArmy("blue", 100, "west"))
    game(GiveBattle("Open Battle", ("id0", "id1")))
    with pytest.raises(NonsenseError, match="over 200 stands"):
        game(SendToTable(game.war.clashes[0].id))


@pytest.mark.parametrize(
    ("length", "unit", "starts", "third"),
    [
        (1, "week", "1884-01-31", "Week of 14 February 1884"),
        (1, "day", "1884-02-28", "1 March 1884"),
        (2, "week", "1884-01-31", "From 28 February 1884"),
        (1, "month", "1884-12-31", "February 1885"),
        (3, "month", "1884-08-31", "From February 1885"),
        (1, "year", "1884-02-29", "1886"),
        (999, "week", "9899-01-01", "From 18 April 9937"),
        (3, "month", "", "Months 7 to 9"),
        (1, "day", "", "Day 3"),
        (1, "week", "", ""),
    ],
)
def test_a_move_is_as_long_as_the_campaign_says(length, unit, starts, third):
    war = replace(columns(move_length=length, move_unit=unit).war, starts=starts)
    assert date_of(war, 3) == third
    assert date_of(war, 999) != third or not third


def test_briefings_keep_their_paragraphs_and_are_as_secret_as_aims():
    game = columns()
    said = game(SetTerms(PLAIN, 0, "", " A  drought.\r\n\r\n\r\nWar. ", (("red", "Hush.\nNow."),)))
    assert "Hush" not in said
    game(SetNation("Crimson", "Red", id="red"))
    assert game.war.background == "A drought.\n\nWar."
    assert seen_by("red", game.game).war.nations[0].briefing == "Hush.\nNow."
    assert seen_by("blue", game.game).war.nations[0].briefing == ""
    game(SetTerms(PLAIN, 0, "", "x" * 10_000))
    with pytest.raises(NonsenseError, match="10,001 characters"):
        game(SetTerms(PLAIN, 0, "", "x" * 10_001))


def test_a_refusal_uses_the_campaigns_word_for_a_player():
    with pytest.raises(NonsenseError, match="already an actor called"):
        columns(player_word="actor")(SetNation("Redland", ""))
