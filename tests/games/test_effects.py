"""When an effect begins and ends."""

import pytest

from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.effects.amending import Amend
from companion.games.refusals import IllegalError
from companion.reports.rule_history import rule_history
from companion.rules.changes import change_from
from tests.games.playing import NOW
from tests.games.test_battle import (
    BLUE,
    BLUE_FOOT,
    GREEN,
    battle,
    end_turn,
    unit,
    win,
)


def test_fresh_forces_do_not_inherit_the_effects_of_units_that_are_gone():
    game = battle()
    game(Amend(change_from("tag", "Veteran"), unit(game, BLUE_FOOT)))
    game(EndBattle(NOW))
    assert len(game.game.effects) == 1
    game(StartBattle(), 1, 1)
    assert game.game.effects == ()


@pytest.mark.parametrize("whole_army_hides", [False, True])
def test_spotting_a_unit_ends_its_being_hidden(whole_army_hides):
    game = battle()
    foot = unit(game, BLUE_FOOT)
    game(
        Amend(
            change_from("tag", "hidden"),
            game.battle.player(BLUE).target if whole_army_hides else foot,
        )
    )
    game(Amend(change_from("tag", "Spotted"), foot, "this turn"))
    assert game.game.rules(foot).tags == ("Spotted",)
    end_turn(game)
    assert game.game.rules(foot).tags == (("hidden",) if whole_army_hides else ())


def test_a_next_turn_effect_stays_so_in_the_record_and_its_end_names_its_owner():
    game = battle()
    game(Amend(change_from("bonus", "hits", 1), game.battle.player(GREEN).target, "next turn"))
    end_turn(game)
    assert "Expired: +1 to hits for Green." in end_turn(game)
    assert rule_history(game.game)["Battle 1"] == [
        "+1 to hits: Green, next turn (house rule). Expired."
    ]


def test_ending_a_battle_objects_to_dropping_a_won_argument():
    game = battle()
    win(game, BLUE)
    with pytest.raises(IllegalError, match="won by Blue"):
        game(EndBattle(NOW))
