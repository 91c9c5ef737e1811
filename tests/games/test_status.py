"""A unit's tags and losses, and the stands that leave it."""

import pytest

from companion.games.battle.arguments import Argue, GradeArgument, MendLosses, RemoveStands
from companion.games.battle.combat import MakeAttack
from companion.games.battle.lifecycle import EndBattle, NextBattle, StartBattle
from companion.games.battle.movement import MoveUnit
from companion.games.battle.roster import SetUnit
from companion.games.battle.rosters import DealOut
from companion.games.battle.turns import NextPlayer
from companion.games.effects.amending import Amend, Repeal
from companion.games.effects.status import SingleOut, SwitchTag
from companion.games.state.battle import Attack
from companion.rules.changes import NewWeapon, Range, Tag
from companion.rules.errors import NonsenseError
from companion.table.live.rights import owners
from tests.games.chaos import BRIGADE
from tests.games.playing import NOW, Play, aimed


@pytest.fixture
def game():
    game = Play("battles")
    game(StartBattle())
    return game


def unit(game, n=0):
    return game.battle.target_of(game.battle.units[n])


def tags(game, n=0):
    return game.game.rules(unit(game, n)).tags


def veteran(game, argument=""):
    return SingleOut(NOW, Amend(Tag("Veteran"), unit(game), argument=argument))


def test_a_switched_tag_lasts_as_its_event_would(game):
    for tag in ("Veteran", "Entrenched"):
        assert tag in game(SwitchTag(NOW, unit(game).unit, tag, True))
    assert not game(SwitchTag(NOW, unit(game).unit, "veteran", True))
    game(EndBattle(NOW))
    game(NextBattle(NOW), 1, 1)
    assert tags(game) == ("Veteran",)


def test_switching_a_tag_off_ends_every_effect_that_gives_it_to_that_unit_and_no_other(game):
    for n, tag in ((0, "Hidden"), (0, "hidden"), (0, "Veteran"), (1, "Hidden")):
        game(Amend(Tag(tag), unit(game, n)))
    assert "Ended: Hidden for Red Infantry" in game(
        SwitchTag(NOW, unit(game).unit, "Hidden", False)
    )
    assert (tags(game), tags(game, 1)) == (("Veteran",), ("Hidden",))


def test_a_stand_that_is_singled_out_keeps_its_units_effects_and_go(game):
    game(Amend(Tag("Entrenched"), unit(game), "this battle"))
    game(MoveUnit(NOW, unit(game).unit), 4)
    game(MakeAttack(NOW, Attack(unit(game), unit(game, 3), 20)), *[1] * 20)
    game(veteran(game))
    stand = game.battle.units[-1]
    assert (tags(game), tags(game, -1)) == (("Entrenched",), ("Entrenched", "Veteran"))
    assert (game.battle.moved[stand.id], game.battle.yet_to_fire(stand)) == (4, 0)
    game(EndBattle(NOW))
    game(NextBattle(NOW), 1, 1)
    assert [game.battle.units[n].stands for n in (0, -1)] == [19, 1]
    assert tags(game, -1) == ("Veteran",)


def test_a_stand_of_a_unit_that_has_not_acted_may_still_act(game):
    game(veteran(game))
    stand = game.battle.units[-1]
    assert stand in game.battle.yet_to_move(stand.player)
    assert game.battle.yet_to_fire(stand) == 1


def test_a_stand_takes_its_units_own_weapon_but_not_a_rule_that_was_overruled(game):
    game(Amend(NewWeapon("Slings", 4), unit(game)))
    game(SetUnit(NOW, unit(game).player, "Infantry", "Infantry", "Slings", 20, unit(game).unit))
    game(Amend(Range("Rifles", 20), unit(game)), allow=True)
    game(Amend(Range("Rifles", 15)))
    game(veteran(game))
    book = game.game.rules(unit(game, -1)).book
    assert (book.weapon("Slings").range, book.weapon("Rifles").range) == (4, 15)


def test_a_units_last_stand_is_raised_where_it_is(game):
    game(RemoveStands(NOW, unit(game).unit, "fled", 19))
    game(veteran(game))
    assert (len(game.battle.units), tags(game)) == (6, ("Veteran",))


def test_a_unit_that_is_dealt_out_hands_its_effects_and_its_move_to_every_part(game):
    game(Amend(Tag("Hidden"), unit(game)))
    game(MoveUnit(NOW, unit(game).unit), 4)
    game(DealOut(NOW, unit(game).unit, BRIGADE))
    assert (tags(game, -1), game.battle.moved[unit(game, -1).unit]) == (("Hidden",), 4)


def test_only_an_arguments_winner_raises_a_stand_and_the_rest_is_the_umpires(game):
    red, foot = unit(game).player, unit(game).unit
    game(Argue(NOW, red))
    game(GradeArgument(NOW, "Strong"), 6)
    assert owners(aimed(veteran(game, *game.battle.unclaimed), game.game), game.game) == {red}
    for command in (
        veteran(game),
        SwitchTag(NOW, foot, "Hidden", True),
        MendLosses(NOW, foot, 0, 0, 0),
    ):
        assert owners(aimed(command, game.game), game.game) == set()


def test_mending_changes_the_fate_of_a_whole_unit_but_loses_no_more_than_it_has(game):
    foot = unit(game).unit
    game(RemoveStands(NOW, foot, "surrendered", 20))
    game(MendLosses(NOW, foot, 15, 5, 0))
    mended = game.battle.unit(foot)
    assert (mended.destroyed, mended.fled, mended.surrendered) == (15, 5, 0)
    with pytest.raises(NonsenseError, match="20 stands"):
        game(MendLosses(NOW, foot, 15, 5, 1))


def test_each_stands_move_is_kept_until_the_unit_rolls_again_or_the_turn_ends(game):
    horse, guns = unit(game, 1).unit, unit(game, 2).unit
    game(MoveUnit(NOW, horse, by_stand=True), 1, 2, 3, 4, 5, 6)
    game(MoveUnit(NOW, guns, 1, by_stand=True), 3, 1, 2)
    assert game.battle.stands_moved == {horse: (2, 3, 4, 5, 6, 7), guns: (3, 1, 2)}
    game(MoveUnit(NOW, horse), 1, allow=True)
    assert (game.battle.stands_moved, game.battle.moved) == ({guns: (3, 1, 2)}, {horse: 2, guns: 3})
    game(NextPlayer(NOW))
    game(NextPlayer(NOW))
    assert game.battle.stands_moved == {}


def test_a_unit_whose_weapon_was_repealed_is_named_when_it_attacks(game):
    game(Amend(NewWeapon("Slings", 4)))
    game(SetUnit(NOW, unit(game).player, "Infantry", "Infantry", "Slings", 20, unit(game).unit))
    game(Repeal(game.game.effects[0].id), allow=True)
    with pytest.raises(
        NonsenseError, match="Red Infantry cannot act: the rules no longer have Slings"
    ):
        game(MakeAttack(NOW, Attack(unit(game), unit(game, 3), 1)), 6)
