"""A secret on the umpire's own phone, from its proposal to its coming out."""

import pytest


@pytest.mark.in_browser
def test_a_secret_is_held_over_a_move_judged_and_revealed(phone):
    phone.tap("Menu", "Example crisis", "Situation", "Farmers proposes", "Known to all")
    phone.type("What happens (typing is optional)", "We mine the bridge")
    phone.type("Hold it until (optional)", "Soldiers come")
    phone.tap("Hold it", "End move", "Orders")
    assert "mine the bridge" not in phone.words()
    phone.tap("Farmers: a secret proposal", "No die", "Allow", "Reveal…")
    phone.tap("Reveal a proposal by Farmers that succeeded: We mine the bridge", "Campaign")
    assert "We mine the bridge" in phone.words()
