"""Names that players type."""

import pytest

from companion.games.battle.lifecycle import StartBattle
from companion.games.battle.roster import SetPlayer
from companion.games.war.muster import CorrectArmy, RaiseArmy
from companion.games.war.setup import SetNation
from companion.rules import NonsenseError
from tests.games.playing import NOW, Play
from tests.games.test_war import FIRST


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
