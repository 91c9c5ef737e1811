import pytest

from companion.games.battle.lifecycle import StartBattle
from companion.games.battle.rosters import DealOut
from companion.games.state.rosters import ListedUnit, Roster
from tests.games.playing import NOW, Play


@pytest.mark.parametrize(("stands", "dealt"), [(40, [30, 10]), (10, [8, 2]), (1, [1])])
def test_a_unit_is_dealt_out_in_proportion_and_no_stand_is_made_or_lost(stands, dealt):
    play = Play("battles")
    play(
        StartBattle(rosters=(Roster("", (ListedUnit("Army", "Infantry", "Rifles", stands),)), None))
    )
    army = play.battle.units[0]
    pattern = ListedUnit("Foot", "Infantry", "Rifles", 6), ListedUnit("Horse", "Cavalry", "Bows", 2)
    play(DealOut(NOW, army.id, Roster("Ours", pattern)))
    assert [unit.living for unit in play.battle.units if unit.player == army.player] == dealt
