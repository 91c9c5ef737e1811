"""A war against the app, with no umpire. Nothing here may depend on how the dice fall."""

import re

import pytest


def clear_the_map(phone):
    """Settle quickly whatever awaits the player."""
    while waiting := re.search(r"(Settle it quickly|It stays): ", phone.words()):
        phone.tap(waiting[1])
        if waiting[1] != "It stays":
            phone.tap("Apply losses")


def by_the_dice(phone, *order):
    """An order that the dice fail is taken back and tried again."""
    while True:
        phone.tap(*order, "Let the dice judge")
        if phone.sees(re.compile(r"[Tt]he reasons rolled")) and "fails" not in phone.words():
            return
        phone.tap("Undo")


@pytest.mark.in_browser
def test_the_first_balkan_war_alone_as_serbia(phone):
    phone.tap("Campaign", "New campaign", "Play alone", "Play as Serbia", "Armies")
    by_the_dice(phone, "Serbia's 2nd Army", "March", "Üsküb")
    by_the_dice(phone, "Serbia's 2nd Army", "Fight")

    phone.tap("To the table", "Turkey argues")
    phone.sees("The case for Turkey", "Judged by Serbia")
    phone.tap("Very Strong")
    if phone.has_button("A different effect"):
        phone.tap("Back", "No rule changes")
    phone.tap("End battle", "Won by League", "Apply losses")
    phone.sees("Turkey's 2nd Army retreats")

    for move in range(1, 10):
        phone.sees(f"Move {move} of 9")
        phone.within(1, "Play the others")
        phone.sees("Action:", "Result:", "Reason 3", re.compile("Proposal (succeeds|fails)"))
        phone.tap("Campaign", "Map")
        clear_the_map(phone)
        phone.tap("End move")
    phone.tap("Armies")
    phone.sees("The war is over", re.compile(r"reach the Adriatic\.\nMen: 75,000 at the start"))
