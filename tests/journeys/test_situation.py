"""The umpire keeps a campaign's tracks, facts and markers."""

import pytest


def add_fact(phone, words, *choices, move=""):
    phone.tap("Add a fact", *choices)
    phone.type("What is true", words)
    if move:
        phone.type("True from move", move)
    phone.tap("Save")


@pytest.mark.in_browser
def test_a_clock_a_treaty_and_a_leader_in_the_first_balkan_war(phone):
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start", "Situation", "Add a track")
    phone.type("Name", "Weeks of grain")
    phone.type("Lowest", "0")
    phone.type("Highest", "8")
    phone.type("Now at", "9")
    phone.type("Each move", "\u22121")
    phone.tap("Save")
    phone.sees("Now at must be a whole number from 0 to 8.")
    phone.type("Now at", "4")
    phone.tap("Save")
    phone.within(1, "Raise Weeks of grain")
    phone.sees("Weeks of grain at 5, from 0 to 8, +1 this move · falls 1 a move")

    add_fact(phone, "Greece lends her fleet", "Won by: Serbia")
    add_fact(phone, "Cholera breaks out", move="2")
    phone.sees("Greece lends her fleet, Serbia, move 1", "To come: 1")
    assert "Cholera" not in phone.words()
    phone.within(2, "Add a marker", "At: Sofia")
    phone.type("Name", "The Tsar")
    phone.within(1, "Save")
    phone.tap("End move")
    phone.restart("/campaign")
    phone.sees("Cholera breaks out, Move 2", "What move 1 changed", "Weeks of grain: from 5 to 4")
    phone.tap("Map")
    phone.sees("Marker The Tsar, Sofia")
