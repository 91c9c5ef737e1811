"""An order of words moves its army once the umpire says what it means."""

import pytest


@pytest.mark.in_browser
def test_the_umpire_turns_words_into_a_march(phone):
    phone.tap("Campaign", "New campaign", "Start")
    phone.go("/campaign/paste-orders")
    phone.type("Players' messages", "Serbs\n1st Army: digs in because the ground is soft")
    phone.tap("Serbia's 1st Army: digs in", "Queue them", "Serbia's 1st Army")
    phone.sees("If it succeeds: Now true")
    phone.tap("Change the order", "Order: March", "Kosovo")
    phone.sees("If it succeeds: Serbia's 1st Army marches from Niš to")
    phone.tap("Viable")
    phone.sees("No orders are waiting", "marches from Niš to Kosovo")
