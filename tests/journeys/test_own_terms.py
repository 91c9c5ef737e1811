"""Campaigns that are not Cordery's."""

import re

import pytest

from companion.games.state.war import WarOptions


def test_six_typed_actors_reach_move_1_and_see_nothing_that_they_do_not_use(phone):
    phone.within(2, "Campaign", "New campaign")
    assert "End Turkish rule" not in phone.words()
    phone.within(1, "Your own campaign")
    phone.type("Who plays", "Iran\nIraq\niran")
    phone.tap("Start")
    phone.sees("iran is there twice")
    phone.type("Who plays", "1. Iran\n2. Iraq\n3. The Kurds\n4. ISIS\n5. USA\n6. Sunni tribes\n")
    phone.within(1, "Start")
    phone.sees(re.compile("Move 1", re.I), "Sunni tribes proposes")
    assert not re.search("Cards|Armies|Map|Redland", phone.words())

    phone.tap("Set-up", "Options", "Actor", "Pros and cons", "One proposal a move", "Months")
    assert not re.search("halt|stand|friends", phone.words())
    phone.type("Length of a move", "3")
    phone.type("Background", "Mosul has fallen.\n\nBaghdad waits.")
    phone.type("Briefing for Iran", "Keep the road open.")
    phone.tap("Save")
    phone.sees("Add an actor")
    assert not phone.has_button("The pool of cards")
    war = phone.app.game.war
    assert war.options == WarOptions(
        False, False, 0, False, False, 2, 3, "month", "actor", "pros and cons", True
    )
    assert war.background == "Mosul has fallen.\n\nBaghdad waits."
    assert [nation.briefing for nation in war.nations[:2]] == ["Keep the road open.", ""]

    phone.tap(
        "Campaign", "End move", "Set-up", "Options", "Play with cards", "Save", "Paste places"
    )
    phone.type("Places and routes", "Mosul (ISIS): Erbil\nErbil (The Kurds)")
    phone.tap("Use them", "Set-up", "Paste armies")
    phone.type("Armies", "The Kurds\n  Peshmerga, 8,000, Erbil")
    phone.tap("Raise them", "Armies")
    phone.sees("Peshmerga, Erbil. 8,000 men. Free to march.", "Months 4 to 6", "Cards")


@pytest.mark.in_browser
def test_a_colonial_campaign_of_small_columns_with_a_clock_and_a_leader(phone):
    phone.ready()
    phone.within(3, "Campaign", "New campaign", "Your own campaign")
    phone.type("Who plays", "Britain\nThe Mahdi")
    phone.within(3, "Start", "Set-up", "Paste places")
    phone.type("Places and routes", "Korti (Britain): Abu Klea\nAbu Klea: Khartoum\nKhartoum")
    phone.within(3, "Use them", "Map", "Paste armies")
    phone.type(
        "Armies", "Britain\n  Desert Column, 3,000, Korti\nThe Mahdi\n  Ansar, 4,000, Abu Klea"
    )
    phone.within(1, "Raise them")
    phone.tap("Armies", "Set-up", "Options", "Days", "Faulty reasons")
    phone.sees("For these armies that is about 200.")
    phone.type("Length of a move", "10")
    phone.type("Start date", "30 Dec 1884")
    phone.tap("Save", "Campaign", "Situation", "Add a track")
    for field, typed in (
        ("Name", "Grain"),
        ("Lowest", "0"),
        ("Highest", "4"),
        ("Now at", "2"),
        ("Each move", "-1"),
    ):
        phone.type(field, typed)
    phone.tap("Save")
    phone.within(2, "Add a marker", "At: Khartoum")
    phone.type("Name", "Gordon")
    phone.within(1, "Save")

    phone.tap("Armies")
    phone.within(5, "Britain's Desert Column", "March", "Abu Klea", "Viable")
    phone.tap("Britain's Desert Column", "Fight", "Viable")
    phone.sees("to win, losing some")
    phone.within(1, "Enter losses")
    phone.type("Lost by Britain", "170")
    phone.type("Lost by The Mahdi", "1,100")
    phone.within(2, "Apply losses")
    phone.tap("End move")
    phone.sees("2,830 men of 3,000. Free to march.", "From 9 January 1885")
    phone.within(2, "Britain's Desert Column", "Split")
    phone.type("Men to split off", "283")
    phone.within(1, "Viable")

    phone.restart("/campaign").sees("2,547 men of 2,700.", "283 men of 300.")
    assert not re.search("Weakened|Halted|Cards", phone.words())
    phone.tap("Map")
    phone.sees("Marker Gordon, Khartoum")
    phone.tap("Situation")
    phone.sees("Grain: from 2 to 1")
