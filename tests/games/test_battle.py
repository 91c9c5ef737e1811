from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.games.battle.arguments import (
    Argue,
    GiveBackArgument,
    GradeArgument,
    RemoveStands,
    arguments_left,
)
from companion.games.battle.combat import MakeAttack, SaveHits, repeat_attack
from companion.games.battle.lifecycle import COLOURS, EndBattle, NextBattle, StartBattle
from companion.games.battle.movement import MoveUnit
from companion.games.battle.roster import Leave, SetPlayer, SetUnit
from companion.games.battle.turns import NextPlayer, SetOrder, TickOff
from companion.games.core.flow import Hearing, play
from companion.games.effects.amending import Amend, Repeal
from companion.games.effects.prefill import first_target
from companion.games.effects.sharing import AdoptRules
from companion.games.loose.rolls import FireVolley, MoveTroops
from companion.games.refusals import IllegalError
from companion.games.state.battle import Attack, BattleOptions
from companion.reports.plain import strength_lines
from companion.reports.rule_history import rule_history
from companion.reports.strengths import strengths
from companion.rules import NonsenseError
from companion.rules.amendments import EVERYONE
from companion.rules.changes import WEAPON_KINDS, Range, change_from
from companion.rules.dice import RealDice
from companion.rules.prompts import PROMPTS
from companion.words.effects import amendment_lines
from tests.games.playing import NOW, Play

RED, BLUE, GREEN = "id0", "id1", "id2"
RED_FOOT, RED_GUNS, BLUE_FOOT, BLUE_HORSE = "id3", "id5", "id6", "id7"


def battle(green_side="Green", **options):
    game = Play("battles")
    game(
        StartBattle(
            (("Red", "Red"), ("Blue", "Blue"), ("Green", green_side)),
            "Skirmish",
            BattleOptions(**options),
        )
    )
    return game


def unit(game, unit_id):
    return game.battle.target_of(game.battle.unit(unit_id))


def hit(game, hits, defender=BLUE_FOOT):
    game(
        MakeAttack(NOW, Attack(unit(game, RED_FOOT), unit(game, defender), 6)),
        *[6] * hits,
        *[1] * (6 - hits),
    )


def win(game, player):
    game(Argue(NOW, player))
    game(GradeArgument(NOW, "Very Strong"), 6)
    return game.battle.unclaimed[-1]


def end_turn(game):
    turn = game.battle.turn
    while game.battle.turn == turn:
        text = game(NextPlayer(NOW))
    return text


def test_interruptions_resolve_last_in_first_out_and_saves_use_the_new_rules():
    game = battle()
    hit(game, 2)
    game(Argue(NOW, BLUE))
    game(Argue(NOW, GREEN))
    assert game(GradeArgument(NOW, "Weak"), 4).startswith("Argument fails for Green")
    assert game(GradeArgument(NOW, "Weak"), 5).startswith("Argument succeeds for Blue")
    game(
        Amend(
            change_from("bonus", "saves", 1),
            unit(game, BLUE_FOOT),
            "this turn",
            game.battle.unclaimed[0],
        )
    )
    assert game(SaveHits(NOW, 2, "Stupid"), 6, 5).startswith("Blue Infantry lost 1 stand")
    assert (game.battle.stack, game.battle.active, game.battle.unit(BLUE_FOOT).living) == (
        (),
        RED,
        5,
    )


def test_play_cannot_pass_while_something_is_pending():
    game = battle()
    hit(game, 1)
    for command in (NextPlayer(NOW), MoveUnit(NOW, RED_FOOT), GradeArgument(NOW, "Strong")):
        with pytest.raises(NonsenseError):
            game(command, 6, allow=True)


def test_a_unit_never_loses_more_than_it_has_and_is_then_no_target():
    game = battle()
    hit(game, 5, BLUE_HORSE)
    assert repeat_attack(replace(game.battle, fired={})).stands == 6
    game(SaveHits(NOW, 3, ""))
    assert (game.battle.unit(BLUE_HORSE).destroyed, game.battle.stack) == (2, ())
    assert repeat_attack(game.battle) is None


def test_the_end_of_a_turn_names_a_won_argument_whose_effect_was_never_chosen():
    game = battle()
    game(Argue(NOW, RED))
    game(GradeArgument(NOW, "Strong"), 6)
    assert "Won, but no effect chosen: Red." in end_turn(game)
    assert "no effect chosen" not in end_turn(game)


def test_an_argument_is_spent_when_proposed_and_lost_if_unused():
    game = battle()
    game(Argue(NOW, RED))
    with pytest.raises(IllegalError, match="no argument left"):
        game(Argue(NOW, RED))
    game(GradeArgument(NOW, "Stupid"), 6)
    assert "Unspent arguments: Blue and Green." in end_turn(game)
    assert [arguments_left(game.game, player) for player in (RED, BLUE)] == [1, 1]


def test_one_argument_per_side_is_shared_and_can_be_given_back():
    game = battle(green_side="Red", argument_per_side=True)
    win(game, RED)
    assert [arguments_left(game.game, player) for player in (GREEN, BLUE)] == [0, 1]
    game(GiveBackArgument(NOW, GREEN))
    assert arguments_left(game.game, GREEN) == 1


def test_a_next_turn_effect_sleeps_wakes_and_expires():
    game = battle()
    game(Amend(change_from("bonus", "movement", 2), duration="next turn"))
    bonuses = []
    for _ in range(3):
        bonuses.append(game.game.rules().bonus("movement"))
        end_turn(game)
    assert bonuses == [0, 2, 0]


def test_bonuses_add_up_and_a_later_rewrite_replaces_an_earlier_until_repealed():
    game = battle()
    game(Amend(change_from("bonus", "hits", 1)))
    game(Amend(change_from("bonus", "all rolls", 1)))
    game(Amend(change_from("range", "Rifles", 18), argument=win(game, RED)))
    assert game.game.rules().hit_needs("Rifles") == 4
    game(Amend(change_from("range", "Rifles", 9)))
    assert game.game.rules().book.weapon("Rifles").range == 9
    game(Repeal(game.game.effects[-1].id))
    assert amendment_lines(game.game.rules().changing(Range)) == [
        "Rifles 18 inches (was 12; Red, turn 1)"
    ]


def test_an_effect_reaches_only_its_target():
    game = battle()
    red = game.battle.player(RED).target
    game(Amend(change_from("movement", "Infantry", 2, 1), red))
    game(Amend(change_from("dice", "Rifles", 2), unit(game, RED_FOOT)))
    assert game(MoveUnit(NOW, RED_FOOT), 3, 3).startswith("Red Infantry may move 7 inches")
    assert game(MoveTroops(("Infantry",)), 3).startswith("Infantry moves 3 inches")
    assert "2 dice" in game(FireVolley(1, "Rifles", by=unit(game, RED_FOOT)), 1, 1)
    assert "1 die" in game(FireVolley(1, "Rifles", by=red), 1)


def test_grades_hit_numbers_arguments_and_new_types_can_all_be_rewritten():
    game = battle()
    for change in (
        change_from("grade", "Stupid", 6), change_from("hit", "Bows", 4), change_from("arguments", "", 2),
        change_from("troop", "Camels", 1, 2), change_from("weapon", "Slings", 4.5),
    ):  # fmt: skip
        game(Amend(change))
    game(SetUnit(NOW, RED, "Riders", "Camels", "Slings", 3))
    rules = game.game.rules()
    assert (
        rules.grade_needs("Stupid", "saves"),
        rules.hit_needs("Bows"),
        arguments_left(game.game, RED),
    ) == (6, 4, 2)
    with pytest.raises(NonsenseError, match="already a weapon"):
        game(Amend(change_from("weapon", "rifles", 3)))


def test_a_won_argument_has_one_effect():
    game = battle()
    command = Amend(change_from("words", "Night falls"), argument=win(game, RED))
    game(command)
    with pytest.raises(NonsenseError, match="not waiting"):
        game(command)


def test_a_trench_is_offered_to_the_unit_under_fire():
    game = battle()
    hit(game, 1, BLUE_HORSE)
    trench = next(prompt for prompt in PROMPTS if prompt.subject == "Entrenched")
    assert first_target(game.game, BLUE, trench).unit == BLUE_HORSE
    assert len(PROMPTS) == 13


@pytest.mark.parametrize(("full_strength", "stands"), [(False, 3), (True, 6)])
def test_what_carries_into_the_next_battle(full_strength, stands):
    game = battle(full_strength=full_strength)
    for fate, lost in (("destroyed", 2), ("surrendered", 1), ("fled", 3)):
        game(RemoveStands(NOW, BLUE_FOOT, fate, lost))
    for duration in ("this turn", "next turn", "this battle", "for good"):
        game(Amend(change_from("words", duration), EVERYONE, duration))
    assert "Blue: 2 destroyed, 3 fled, 1 surrendered" in game(EndBattle(NOW, "Red"))
    game(NextBattle(NOW), 1, 2, 3)
    assert game.battle.unit(BLUE_FOOT).living == stands
    assert [effect.duration for effect in game.game.effects] == ["for good"]
    assert dict(strengths(game.game).series)["Blue"] == (9, 6, stands + 3, stands + 3)
    assert sum("Expired" in line for line in rule_history(game.game)["Battle 1"]) == 3


def test_preparation_arguments_lapse_and_their_effects_belong_to_the_coming_battle():
    game = battle()
    game(EndBattle(NOW))
    game(NextBattle(NOW, modifier=-1), 3, 1, 6)
    assert [arguments_left(game.game, player) for player in (RED, BLUE, GREEN)] == [2, 0, 5]
    game(Amend(change_from("tag", "Hidden"), unit(game, RED_FOOT), "this battle", win(game, RED)))
    game(NextPlayer(NOW))
    assert (game.battle.turn, arguments_left(game.game, RED), arguments_left(game.game, GREEN)) == (
        1,
        1,
        1,
    )
    assert game.game.rules(unit(game, RED_FOOT)).tags == ("Hidden",)


def test_a_roll_off_rolls_ties_again():
    game = battle()
    game(SetOrder(NOW), 4, 4, 6, 1, 2)
    assert ([player.name for player in game.battle.playing], game.battle.active) == (
        ["Green", "Blue", "Red"],
        GREEN,
    )


def test_a_roll_off_is_counted_for_each_player_unless_the_dice_are_real():
    game = battle()
    assert play(game.game, SetOrder(game.battle.go), Hearing(RealDice([1, 2, 3]))).game.tally == {}
    game(SetOrder(NOW), 4, 4, 6, 1, 2)
    assert game.game.tally == {
        "Red": (1, 0, 0, 1, 0, 0),
        "Blue": (0, 1, 0, 1, 0, 0),
        "Green": (0, 0, 0, 0, 0, 1),
    }


@settings(max_examples=60)
@given(
    st.lists(st.tuples(st.permutations([RED, BLUE, GREEN]), st.booleans()), min_size=3, max_size=3)
)
def test_each_player_has_one_go_a_turn_however_the_order_changes(changes):
    game, goes = battle(), []
    for order, moves_first in changes:
        assert game.battle.turn == 1
        mover = game.battle.active
        if moves_first:
            game(MoveUnit(NOW, game.battle.units_of(mover)[0].id), 3)
        game(SetOrder(NOW, tuple(order)))
        due = next(player for player in order if player not in goes)
        assert game.battle.active == (mover if moves_first else due)
        goes.append(game.battle.active)
        game(NextPlayer(NOW))
    assert sorted(goes) == [RED, BLUE, GREEN]
    assert (game.battle.turn, game.battle.active) == (2, order[0])


@pytest.mark.parametrize(("moved", "goes"), [(False, [BLUE, RED, GREEN]), (True, [BLUE, GREEN])])
def test_a_player_who_leaves_and_comes_back_has_a_go_unless_it_had_begun(moved, goes):
    game, seen = battle(), []
    if moved:
        game(MoveUnit(NOW, RED_FOOT), 3)
    game(Leave(NOW, RED))
    game(SetPlayer(NOW, "Red", "Red", RED))
    while game.battle.turn == 1:
        seen.append(game.battle.active)
        game(NextPlayer(NOW))
    assert seen == goes


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (change_from("arguments", "", 2), "the player who argues"),
        (change_from("bonus", "arguments", 1), "the player who argues"),
        *((change_from(kind, "Rifles", 4), "weapon is Rifled artillery") for kind in WEAPON_KINDS),
        (change_from("movement", "Cavalry", 2), "troop type is Artillery"),
    ],
)
def test_an_effect_that_a_unit_cannot_use_is_objected_to(change, why):
    game = battle()
    with pytest.raises(IllegalError, match=f"nothing for Red Artillery: .*{why}"):
        game(Amend(change, unit(game, RED_GUNS)))
    game(Amend(change, game.battle.player(RED).target))
    assert len(game.game.effects) == 1


def test_a_preparation_roll_says_its_modifier():
    game = battle()
    game(EndBattle(NOW))
    assert "Green: 8 arguments; with a +2 modifier; rolled 1 2 6" in game(
        NextBattle(NOW, 2), 1, 2, 6
    )


def test_a_battle_with_no_roster_has_no_strengths_to_list():
    game = Play("battles")
    game(StartBattle(preset="No roster"))
    assert strength_lines(game.game) == []


def test_a_renamed_player_keeps_their_dice():
    game = battle()
    game(MoveUnit(NOW, RED_FOOT), 3)
    game(SetPlayer(NOW, "Rosa", "Red", RED))
    game(MoveUnit(NOW, RED_GUNS), 5)
    game(SetPlayer(NOW, "Rosa", "The Few", RED))
    assert game.game.tally == {"Rosa": (0, 0, 1, 0, 1, 0)}


def test_a_rule_for_a_weapon_that_has_gone_is_not_said_to_be_in_force():
    game = battle()
    game(Amend(change_from("weapon", "Lances", 2), EVERYONE, "this battle"))
    game(Amend(change_from("hit", "Lances", 4), EVERYONE, "for good"))
    game(EndBattle(NOW))
    assert rule_history(game.game)["Battle 1"][-1].endswith("weapon is out of the rules.")


def test_a_player_who_leaves_hands_on_the_go_and_the_units():
    game = battle(green_side="Red")
    game(Leave(NOW, RED))
    assert (game.battle.active, game.battle.unit(RED_FOOT).player) == (BLUE, GREEN)
    with pytest.raises(NonsenseError, match="two players"):
        game(Leave(NOW, BLUE))


def test_twelve_players_at_most():
    game = Play("battles")
    game(StartBattle(tuple((colour, colour) for colour in COLOURS)))
    with pytest.raises(NonsenseError, match="12 players"):
        game(SetPlayer(NOW, "Mauve", "Red"))


def test_the_app_objects_to_a_unit_that_is_ticked_off_or_out_of_turn():
    game = battle(tick_off=True)
    game(TickOff(NOW, RED_GUNS))
    for unit_id, rule in ((RED_GUNS, "ticked off"), (BLUE_FOOT, "Play is with Red")):
        with pytest.raises(IllegalError, match=rule):
            game(MoveUnit(NOW, unit_id))
    end_turn(game)
    assert game.battle.unit(RED_GUNS) == replace(game.battle.unit(RED_GUNS), done=False)


@pytest.mark.parametrize("by_adopting", [False, True])
def test_taking_away_a_weapon_in_use_names_the_unit(by_adopting):
    game = battle()
    game(Amend(change_from("weapon", "Gatling", 20)))
    game(SetUnit(NOW, RED, "Crew", "Infantry", "Gatling", 2))
    command = AdoptRules(()) if by_adopting else Repeal(game.game.effects[0].id)
    with pytest.raises(IllegalError, match="Red Crew would need a new"):
        game(command)
    game(command, allow=True)
    assert game.game.effects == ()


def test_effects_follow_a_player_or_unit_that_is_renamed():
    game = battle()
    game(Amend(change_from("bonus", "saves", 1), game.battle.player(RED).target))
    game(Amend(change_from("tag", "Dug in"), unit(game, RED_FOOT)))
    game(SetPlayer(NOW, "Rosa", "Red", RED))
    game(SetUnit(NOW, RED, "Guards", "Infantry", "Rifles", 6, RED_FOOT))
    assert [effect.target.name for effect in game.game.effects] == ["Rosa", "Rosa Guards"]
