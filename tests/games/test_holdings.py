"""Who holds a place."""

from companion.games.war.holdings import SetHolder
from companion.games.war.moves import EndMove
from companion.games.war.muster import RaiseArmy
from companion.scenarios.built_in import own_war
from tests.games.playing import NOW, Play


def test_a_place_that_nobody_held_is_offered_as_captured():
    game = Play("war", own_war())
    game(RaiseArmy("red", 25_000, "frontier"))
    game(EndMove(NOW))
    assert game.war.offers == {"frontier": "red"}
    assert game(SetHolder("frontier", "")) == "Nobody takes The Frontier."
    assert game.war.offers == {}
