"""What the umpire reads of a war, and sends to its players."""

import pytest


@pytest.mark.in_browser
def test_the_ledger_tells_a_split_from_a_loss_and_aims_stay_with_the_umpire(phone):
    phone.tap("Menu", "Example war", "Armies", "Turkey's 1st Army", "Split", "Viable")
    phone.sees("Change: 50,000 split off.", "Change: from a split.", "Change: 7,500 lost.")

    phone.go("/campaign/bulletin")
    assert "Hold the European provinces" in phone.copied("For: Turkey", "Copy")
    phone.go("/campaign/setup")
    assert b"Hold the European provinces" not in phone.download("Share as a scenario")
    assert b"Hold the European provinces" in phone.download("Umpire's copy")
    phone.go("/campaign/bulletin")
    assert "Aims" not in phone.copied("Copy")
