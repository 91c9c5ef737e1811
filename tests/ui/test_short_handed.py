"""The app's nations, and judging with no umpire, on one phone."""

import re
from random import Random

import pytest

from companion.games.battle.arguments import Argue
from companion.opponent import events
from companion.rules.prompts import PROMPTS, prompt_called
from companion.ui.screens.war.overview import end_move_key
from tests.journeys.screenless_phone import ScreenlessPhone


@pytest.fixture
def phone():
    with ScreenlessPhone() as phone:
        phone.open().tap("Campaign", "New campaign", "Play alone", "Play as Serbia", "Armies")
        yield phone


@pytest.fixture
def at_the_table(phone):
    phone.tap("Serbia's 2nd Army", "March", "Üsküb", "Real dice")
    sound_reasons(phone)
    phone.tap("Serbia's 2nd Army", "Fight")
    sound_reasons(phone)
    phone.tap("To the table")
    return phone


def sound_reasons(phone):
    phone.tap("Let the dice judge", "Face 6", "Face 6", "Face 6")


def test_one_undo_takes_the_others_back_and_redo_brings_the_same(phone):
    before = phone.app.game
    phone.tap("Play the others", "All at once")
    played, cases = phone.app.game, phone.words()
    assert cases.count("Action:") == cases.count("Reason 3") >= 4
    assert "Serbia:" not in cases
    phone.tap("Undo")
    assert phone.app.game == before
    phone.tap("Redo")
    assert phone.app.game == played


def test_undo_and_redo_name_the_others_move_in_one_sentence(phone):
    move = "The app plays the move for Montenegro, Turkey, Bulgaria and Greece."
    phone.tap("Play the others", "Undo")
    assert phone.app.notices.current.text == f"Undone: {move}"
    phone.tap("Redo")
    assert phone.app.notices.current.text == f"Redone: {move}"


def test_once_undone_the_others_can_be_played_again_from_their_own_page(phone):
    phone.tap("Play the others", "Undo")
    phone.sees("Not played yet")
    phone.tap("Play the others")
    phone.sees("The others: 1 of")
    phone.tap("Back")
    phone.sees("Serbia's 1st Army")


@pytest.mark.parametrize("umpire", [(), ("Set-up", "An umpire judges", "Back")])
def test_back_from_the_others_move_returns_to_the_war(phone, umpire):
    phone.tap(*umpire, "Play the others", "Back")
    assert phone.app.nav.route == "/campaign"


def test_with_no_umpire_orders_says_where_an_order_is_given(phone):
    phone.tap("Orders")
    phone.sees("from the map or from Armies, and the dice judge it at once")


def test_the_map_says_how_to_begin_until_the_first_order(phone):
    hint = "You play Serbia. Tap a counter to give an order."
    phone.tap("Map")
    phone.sees(hint)
    phone.tap("Armies", "Serbia's 2nd Army", "March", "Üsküb", "Let the dice judge", "Map")
    assert hint not in phone.words()


def test_an_armys_page_speaks_of_an_umpire_only_when_there_is_one(phone):
    phone.tap("Serbia's 2nd Army")
    assert "umpire" not in phone.words().casefold()
    phone.tap("Back", "Set-up", "An umpire judges", "Back", "Serbia's 2nd Army")
    assert "by the umpire's word" in phone.words().casefold()


def test_the_others_are_shown_one_by_one_and_can_be_seen_again(phone):
    phone.tap("Play the others")
    count = int(phone.sees("Montenegro:", re.compile(r"The others: 1 of (\d+)"))[1])
    phone.tap(*["Next"] * (count - 1))
    phone.sees(f"The others: {count} of {count}", "Greece:")
    phone.tap("Done")
    assert not phone.has_button("Play the others")
    phone.tap("The others", "Earlier")
    phone.sees(f"The others: {count - 1} of {count}")


def test_end_move_does_not_silently_skip_the_others(phone):
    phone.tap("End move")
    phone.sees("yet to play this move for Montenegro, Turkey, Bulgaria and Greece.", "Move 1 of 9")
    phone.tap("Allow anyway")
    phone.sees("Move 2 of 9")


def test_set_up_takes_a_nation_back_and_brings_in_an_umpire(phone):
    phone.tap("Set-up", "The app plays Turkey", "An umpire judges", "Back", "Play the others")
    war = phone.app.game.war
    assert {war.nation(q.order.nation).name for q in war.queue} == {
        "Montenegro",
        "Bulgaria",
        "Greece",
    }
    assert (phone.app.nav.route, war.deeds) == ("/campaign/orders", ())
    phone.tap("Montenegro", "Viable")
    assert len(phone.app.game.war.queue) == len(war.queue) - 1


def test_the_dice_say_which_of_a_players_reasons_failed(phone):
    phone.tap("Serbia's 2nd Army", "March", "Üsküb", "Real dice")
    phone.sees("a reason is faulty on 1 or 2 · 67%")
    assert not phone.has_button("Viable")
    phone.tap("Let the dice judge", "Face 5", "Face 2", "Face 3", "Face 1")
    phone.sees("fails", re.compile("[Rr]eason 2"), "Serbia's 2nd Army, Belgrade")


def test_a_free_proposal_is_rolled_by_a_vote_of_one(phone):
    phone.go(f"/campaign/other/{phone.app.game.war.nations[2].id}")
    phone.tap("Unlikely")
    phone.sees("Voted Unlikely", "needing 9")
    assert not phone.has_button("Next:")


def test_the_app_picks_its_cards_in_its_turn(phone):
    phone.tap("Cards", "Let the others pick")
    war = phone.app.game.war
    assert {war.nation(nation).name for nation in war.hands} == {"Montenegro", "Turkey"}
    phone.sees("Picked for Serbia: 0")
    assert not phone.has_button("Let the others pick")


def names(game):
    turkey = game.battle.players[1].id
    return {prompt.name for prompt in events.possible_events(game, turkey)}


def win(phone, monkeypatch, name):
    def drawn(game, player, _luck):
        target = events.possible_events(game, player)[prompt_called(name)][-1]
        return Argue(game.battle.go, player, name, target)

    monkeypatch.setattr(events, "drawn_argument", drawn)
    phone.tap("Turkey argues", "Average", "Face 6")


NOT_AT_FIRST = {"Surrender or flight", "Scout", "Pass an obstacle"}


def test_only_an_event_that_can_apply_is_drawn(at_the_table, monkeypatch):
    game = at_the_table.app.game
    turkey = game.battle.players[1].id
    drawn = {events.drawn_argument(game, turkey, Random(seed)).prompt for seed in range(100)}
    assert drawn == {prompt.name for prompt in PROMPTS} - NOT_AT_FIRST
    win(at_the_table, monkeypatch, "Place an obstacle")
    at_the_table.tap("Apply")
    assert names(at_the_table.app.game) ^ drawn == {"Place an obstacle", "Pass an obstacle"}


def test_a_drawn_event_that_is_won_opens_its_effect_filled_in(at_the_table, monkeypatch):
    phone = at_the_table
    for name in sorted(names(phone.app.game)):
        win(phone, monkeypatch, name)
        phone.tap("Apply")
        (argument,) = phone.app.game.battle.arguments
        targets = [effect.target for effect in phone.app.game.effects] or [argument.outcome]
        assert (targets, phone.app.nav.route) == ([argument.aimed_at], "/battle"), name
        phone.tap("Undo", "Undo", "Undo")


def test_a_players_battle_is_not_told_as_part_of_the_others_move(phone):
    phone.tap("Serbia's 2nd Army", "March", "Üsküb", "Real dice")
    sound_reasons(phone)
    phone.tap("Serbia's 2nd Army", "Fight")
    sound_reasons(phone)
    phone.tap(
        "Serbia's 1st Army", "Rest", "Real dice", "Campaign", "Play the others", "All at once"
    )
    told = phone.words().partition("The others' move")[2]
    phone.tap("Done", "Settle it quickly: Open Battle in Üsküb", "Apply losses", "The others")
    assert phone.words().partition("The others' move")[2] == told


def test_orders_waits_only_for_nations_that_players_have(phone):
    phone.tap("Orders")
    phone.sees("Nothing yet from Serbia.")


def test_end_move_is_not_urged_until_the_player_has_acted(phone):
    def look():
        return end_move_key(phone.app, phone.app.game.war).look

    phone.tap("Play the others", "All at once", "Done")
    assert look() == "key"
    phone.tap("Serbia's 1st Army", "Rest", "Let the dice judge")
    assert look() == "primary"
