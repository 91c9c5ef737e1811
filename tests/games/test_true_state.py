"""The state follows the rules, whichever command brought it about."""

import pytest

from companion.games.battle.arguments import Argue, GradeArgument, RemoveStands
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.battle.roster import Leave, RemoveUnit, SetPlayer, SetUnit
from companion.games.battle.turns import SetOrder
from companion.games.effects.amending import Amend
from companion.games.loose.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.refusals import IllegalError
from companion.games.state.argued import Reasoning
from companion.games.state.battle import Attack
from companion.games.war.cards import PickCard, unplayed
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.muster import CorrectArmy, RaiseArmy
from companion.games.war.proposals import Propose
from companion.games.war.setup import SetNation
from companion.reports.rule_history import rule_history
from companion.rules import NonsenseError, Verdict
from companion.rules.changes import change_from
from companion.rules.verdicts import Finding
from companion.scenarios.built_in import own_war
from companion.words.battle import reasoning_words
from tests.games.playing import NOW, Play
from tests.games.test_battle import (
    BLUE,
    BLUE_FOOT,
    GREEN,
    RED,
    RED_FOOT,
    battle,
    end_turn,
    hit,
    unit,
    win,
)
from tests.games.test_war import FIRST, VIABLE


def test_only_a_player_with_no_roster_attacks_or_is_hit_without_a_unit():
    game = battle()
    red, blue = (game.battle.player(each).target for each in (RED, BLUE))
    with pytest.raises(NonsenseError, match="Blue's stands are in units"):
        game(MakeAttack(NOW, Attack(unit(game, RED_FOOT), blue, 1)), 6, allow=True)
    for each in game.battle.units_of(RED):
        game(RemoveStands(NOW, each.id, "destroyed", each.living))
    for _ in range(2):  # destroyed, and then taken off the roster too
        with pytest.raises(NonsenseError, match="Red has no stands left"):
            game(MakeAttack(NOW, Attack(red, unit(game, BLUE_FOOT), 1)), 6, allow=True)
        for each in game.battle.units_of(RED):
            game(RemoveUnit(NOW, each.id), allow=True)


def test_a_volley_has_no_more_saves_than_hits():
    game = Play()
    game(FireVolley(15), *[6] * 15)
    with pytest.raises(NonsenseError, match="only 15 hits"):
        game(RollSaves(NOW, 30, ""), allow=True)


@pytest.mark.parametrize(
    "leaving",
    [
        RemoveStands(NOW, BLUE_FOOT, "fled", 6),
        RemoveStands(NOW, BLUE_FOOT, "surrendered", 6),
        RemoveUnit(NOW, BLUE_FOOT),
        SaveHits(NOW, 6, ""),
    ],
)
def test_a_unit_that_leaves_takes_its_saves_and_its_effects(leaving):
    game = battle()
    game(Amend(change_from("tag", "Veteran"), unit(game, BLUE_FOOT)))
    hit(game, 6)
    assert "Ended: Veteran for Blue Infantry" in game(leaving)
    assert (game.battle.stack, game.game.effects) == ((), ())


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


def test_a_loose_roll_does_not_begin_a_go_but_an_argument_does():
    game = battle()
    game(MoveTroops(("Infantry",), by=unit(game, RED_FOOT)), 3)
    game(SetOrder(NOW, (BLUE, RED, GREEN)))
    assert game.battle.active == BLUE
    game(Argue(NOW, BLUE))
    game(GradeArgument(NOW, "Stupid"), 1)
    game(SetOrder(NOW, (RED, BLUE, GREEN)))
    assert game.battle.active == BLUE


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


def test_inherited_units_are_told_apart_and_can_be_edited():
    game = battle(green_side="Red")
    game(Amend(change_from("tag", "Veteran"), unit(game, RED_FOOT)))
    game(Leave(NOW, RED))
    names = [each.name for each in game.battle.units_of(GREEN)]
    assert len(set(names)) == len(names) == 6
    assert game.game.effects[0].target.name == "Green Infantry 2"
    game(SetUnit(NOW, GREEN, "Infantry 2", "Infantry", "Muskets", 6, RED_FOOT))


def test_names_are_compared_without_regard_to_case():
    game = Play("battles")
    game(StartBattle((("A", "Allies"), ("B", " ALLIES "), ("C", "Turks"))))
    game(SetPlayer(NOW, "D", "turks"))
    assert game.battle.sides == ("Allies", "Turks")
    with pytest.raises(NonsenseError, match="two sides"):
        Play("battles")(StartBattle((("A", "Allies"), ("B", "ALLIES"))))
    war = Play("war", FIRST)
    war(SetNation("Rumania", "LEAGUE", id="Rumania"))
    assert not war.war.are_enemies("Rumania", "Serbia")
    war(CorrectArmy("Greece-1", "2ND army", 50_000, "thessaly", False))
    war(RaiseArmy("Greece", 200_000, "thessaly"))
    assert [army.name for army in war.war.armies[-2:]] == ["1st Army", "3rd Army"]


@pytest.mark.parametrize(
    ("earlier", "picker", "rule"),
    [
        (["Montenegro"], "Serbia", "Turkey picks before Serbia"),
        (["Montenegro", "Turkey"], "Montenegro", "picks before Turkey"),
        (["Greece"], "Turkey", "picks before Greece"),
    ],
)
def test_picking_out_of_order_is_objected_to_once_for_a_hand(earlier, picker, rule):
    game = Play("war", FIRST)
    for nation in earlier:
        game(PickCard(NOW, nation, "Normal March"))
    with pytest.raises(IllegalError, match=rule):
        game(PickCard(NOW, picker, "Rally"))
    game(PickCard(NOW, picker, "Rally"), allow=True)
    game(PickCard(NOW, picker, "Rally"))


def test_a_proposal_with_no_cards_laid_still_needs_the_hand_to_make_it():
    def march(army, to, finding=VIABLE):
        return Propose(NOW, "Serbia", "A march", March(army, to), finding)

    game = Play("war", FIRST)
    for card in ("Normal March", "Fear", "Love", "Shame"):
        game(PickCard(NOW, "Serbia", card))
    with pytest.raises(IllegalError, match="lacks 1 reason"):
        game(march("Serbia-1", "kosovo"))
    game(march("Serbia-1", "kosovo", Finding(Verdict.ONE_FAULTY)), 6)
    assert "Normal March" not in unplayed(game.war, "Serbia")
    with pytest.raises(IllegalError, match="no Normal March"):
        game(march("Serbia-2", "nis", Finding(Verdict.TWO_FAULTY)), 6)


def test_a_place_that_nobody_held_is_offered_as_captured():
    game = Play("war", own_war())
    game(RaiseArmy("red", 25_000, "frontier"))
    game(EndMove(NOW))
    assert game.war.offers == {"frontier": "red"}
    assert game(SetHolder("frontier", "")) == "The Frontier stays unheld."
    assert game.war.offers == {}


def test_slips_of_wording():
    assert (
        reasoning_words(Reasoning("Dig", "It is entrenched!"))
        == "Action: Dig. Result: It is entrenched!"
    )
    assert "Civilians 1 move 2 inches" in Play()(MoveTroops(("Civilians",), each=2), 3, 3)
