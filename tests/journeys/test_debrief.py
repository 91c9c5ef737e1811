"""Talking a game through afterwards, on one phone."""

import pytest


@pytest.mark.in_browser
def test_a_crisis_is_gone_through_and_ends_in_a_report(phone):
    phone.tap("Menu", "Example crisis", "Story", "Debrief")
    phone.sees("It cannot be unseen.")
    phone.tap("Reveal all")
    phone.sees("Debrief: At the start", "You are Ilse Maron")
    phone.tap("Later")
    phone.sees("Debrief: Move 1", "We ration water in Castell", "Chance: 72%.")
    phone.tap("Aims", "Keep the Reservoir above 0")
    phone.type("Why", "We rationed early")
    phone.tap("Partly met")
    phone.sees("Partly met. We rationed early.")

    assert b"We rationed early" in phone.download("Diary")
    assert b"Ilse Maron" not in phone.download("Public diary")
    assert b'1,"President","We ration water' in phone.download("Proposals")
    phone.tap("Back to the game")
    phone.sees("End move")
