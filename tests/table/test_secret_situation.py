"""What a seat is not told of the situation."""

from dataclasses import replace

from companion.games.war.moves import EndMove
from companion.games.war.secrecy import seen_by
from companion.games.war.situation.facts import RemoveFact, SetFact
from companion.scenarios.built_in import own_war
from companion.table.live.rights import UMPIRE_SEAT, WATCHING
from tests.games.playing import NOW, Play


def test_no_seat_holds_a_word_of_a_fact_to_come():
    game = Play("war", own_war())
    game(EndMove(NOW))
    for words, move in (("Secret storm", 4), ("Secret plot", 9), ("Secret draft", 9), ("Open", 0)):
        game(SetFact(words, from_move=move))
    _, plot, draft, put_off = (fact.id for fact in game.war.situation.facts)
    assert "Secret" not in game(RemoveFact(plot))
    game(SetFact("A truce", from_move=2, id=draft))
    game(SetFact("Secret sequel", from_move=9, id=put_off))
    for _ in range(2):
        for seat in ("red", WATCHING):
            seen = seen_by(seat, game.game)
            assert "Secret" not in repr(seen)
            assert [fact.text for fact in seen.war.situation.facts] == ["A truce"]
        game(EndMove(NOW))
    assert "Secret storm" in repr(seen_by("red", game.game).war.situation)
    assert "Secret sequel" in repr(seen_by(UMPIRE_SEAT, game.game).war.situation)


def test_a_seat_has_its_own_briefing_and_no_other():
    war = own_war()
    game = Play("war", replace(war, nations=tuple(replace(n, briefing=n.id) for n in war.nations)))
    assert [n.briefing for n in seen_by("red", game.game).war.nations] == ["red", ""]
