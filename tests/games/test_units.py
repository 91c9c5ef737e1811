"""Who can fight, and what goes with a unit that leaves."""

import pytest

from companion.games.battle.arguments import RemoveStands
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.roster import Leave, RemoveUnit, SetUnit
from companion.games.effects.amending import Amend
from companion.games.state.battle import Attack
from companion.rules import NonsenseError
from companion.rules.changes import change_from
from tests.games.playing import NOW
from tests.games.test_battle import (
    BLUE,
    BLUE_FOOT,
    GREEN,
    RED,
    RED_FOOT,
    battle,
    hit,
    unit,
)


def test_only_a_player_with_no_roster_attacks_or_is_hit_without_a_unit():
    game = battle()
    red, blue = (game.battle.player(each).target for each in (RED, BLUE))
    with pytest.raises(NonsenseError, match="Pick one of the units of Blue"):
        game(MakeAttack(NOW, Attack(unit(game, RED_FOOT), blue, 1)), 6, allow=True)
    for each in game.battle.units_of(RED):
        game(RemoveStands(NOW, each.id, "destroyed", each.living))
    for _ in range(2):  # destroyed, and then taken off the roster too
        with pytest.raises(NonsenseError, match="no stands left for Red"):
            game(MakeAttack(NOW, Attack(red, unit(game, BLUE_FOOT), 1)), 6, allow=True)
        for each in game.battle.units_of(RED):
            game(RemoveUnit(NOW, each.id), allow=True)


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


def test_inherited_units_are_told_apart_and_can_be_edited():
    game = battle(green_side="Red")
    game(Amend(change_from("tag", "Veteran"), unit(game, RED_FOOT)))
    game(Leave(NOW, RED))
    names = [each.name for each in game.battle.units_of(GREEN)]
    assert len(set(names)) == len(names) == 6
    assert game.game.effects[0].target.name == "Green Infantry 2"
    game(SetUnit(NOW, GREEN, "Infantry 2", "Infantry", "Muskets", 6, RED_FOOT))
