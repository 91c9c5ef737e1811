"""Who has moved and fought, and morale."""

import pytest

from companion.games.battle.combat import MakeAttack
from companion.games.battle.lifecycle import StartBattle
from companion.games.battle.movement import MoveForce, MoveUnit
from companion.games.battle.turns import NextPlayer
from companion.games.effects.amending import Amend
from companion.games.effects.morale import BreakMorale, CallMoraleTest, GradeMorale
from companion.games.refusals import IllegalError
from companion.games.state.battle import Attack
from companion.rules.changes import Bonus
from companion.rules.errors import NonsenseError
from tests.games.playing import NOW, Play


@pytest.fixture
def game():
    game = Play("battles")
    game(StartBattle(preset="Division"))
    return game


def shot(game, stands):
    red, blue = (game.battle.target_of(game.battle.units[n]) for n in (0, 5))
    return MakeAttack(NOW, Attack(red, blue, stands))


def test_a_unit_moves_once_a_turn_and_each_stand_fights_once(game):
    foot = game.battle.units[0].id
    game(MoveUnit(NOW, foot), 4)
    game(shot(game, 15), *[1] * 15)
    for command, objection in (
        (MoveUnit(NOW, foot), "move has already been rolled"),
        (shot(game, 6), "only 5 more stands"),
    ):
        with pytest.raises(IllegalError, match=objection):
            game(command)
    game(shot(game, 5), *[1] * 5)
    assert "Allowed anyway: Every stand of Red 1st Brigade has already fought" in game(
        shot(game, 1), 1, allow=True
    )
    game(NextPlayer(NOW))
    game(NextPlayer(NOW))
    assert (game.battle.moved, game.battle.fired) == ({}, {})


@pytest.mark.parametrize(("by_type", "inches"), [(True, [6, 1, 3, 2, 1]), (False, [6, 1, 3, 2, 4])])
def test_one_command_moves_all_that_have_not_moved(game, by_type, inches):
    units = game.battle.units_of(game.battle.active)
    game(MoveUnit(NOW, units[0].id), 6)
    game(MoveForce(NOW, by_type), 1, 2, 3, 4)
    assert [game.battle.moved[unit.id] for unit in units] == inches
    assert sum(game.game.tally["Red"]) == (4 if by_type else 5)
    with pytest.raises(NonsenseError, match="no unit left to move"):
        game(MoveForce(NOW))


def test_a_unit_with_rules_of_its_own_rolls_apart_from_its_type(game):
    game(Amend(Bonus("movement", 2), game.battle.target_of(game.battle.units[1])))
    assert "Infantry moves 1 inch, 2nd Brigade may move 4 inches" in game(
        MoveForce(NOW), 1, 2, 3, 4
    )


@pytest.mark.parametrize(
    ("face", "flees", "living", "tags"),
    [(4, None, 20, ()), (3, False, 20, ("Shaken",)), (3, True, 0, ())],
)
def test_a_morale_test(game, face, flees, living, tags):
    unit = game.battle.units[5].id
    game(CallMoraleTest(NOW, unit))
    with pytest.raises(NonsenseError, match="Settle the morale test of Blue 1st Brigade first"):
        game(NextPlayer(NOW))
    with pytest.raises(NonsenseError, match="No morale test is waiting for that"):
        game(BreakMorale(NOW, True))
    game(GradeMorale(NOW, "Average"), face)
    if flees is not None:
        game(BreakMorale(NOW, flees))
    tested = game.battle.unit(unit)
    assert (game.battle.stack, tested.living, tested.fled) == ((), living, 20 - living)
    assert game.game.rules(game.battle.target_of(tested)).tags == tags
