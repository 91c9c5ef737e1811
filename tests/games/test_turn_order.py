"""When a go has begun, so that a new order leaves it alone."""

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.turns import SetOrder
from companion.games.loose.rolls import MoveTroops
from tests.games.playing import NOW
from tests.games.test_battle import (
    BLUE,
    GREEN,
    RED,
    RED_FOOT,
    battle,
    unit,
)


def test_a_loose_roll_does_not_begin_a_go_but_an_argument_does():
    game = battle()
    game(MoveTroops(("Infantry",), by=unit(game, RED_FOOT)), 3)
    game(SetOrder(NOW, (BLUE, RED, GREEN)))
    assert game.battle.active == BLUE
    game(Argue(NOW, BLUE))
    game(GradeArgument(NOW, "Stupid"), 1)
    game(SetOrder(NOW, (RED, BLUE, GREEN)))
    assert game.battle.active == BLUE
