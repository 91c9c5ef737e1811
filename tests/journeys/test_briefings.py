"""An umpire with one phone briefs a room, or players by post."""

import pytest


@pytest.mark.in_browser
def test_the_umpire_prints_the_briefings_and_keeps_notes_by_post(phone):
    phone.tap("Campaign", "New campaign", "The Dry Year", "Start", "Briefings")
    assert "Ilse Maron" not in phone.words()
    assert phone.download("Print the briefings").decode().count("Ilse Maron. You built") == 1
    phone.tap("President", "Notes")
    phone.type("A note to President", "The letter has leaked")
    phone.tap("Send the note")
    phone.sees("Move 1, from the umpire to President")
    phone.tap("Record their reply")
    phone.type("A note to the umpire", "Deny it")
    phone.tap("Send the note")
    phone.sees("Move 1, from President to the umpire", "Deny it")

    phone.tap("Dice", "Campaign")  # the phone has been passed round
    phone.sees("See that nobody else is looking")
    assert "Deny it" not in phone.words()
    phone.tap("Show it")
    phone.sees("Deny it")
