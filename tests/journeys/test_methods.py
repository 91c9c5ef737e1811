"""The Judge tab's ways to judge a game that is played on paper."""

import pytest

from companion.rules.methods import METHODS
from companion.ui.parts.methods import KEYS


def judging(phone, method):
    phone.open().tap("Judge", "More ways", f"Judge by: {method}")
    return phone


def test_every_method_has_its_keys():
    assert list(KEYS) == list(METHODS)


def test_pros_and_cons_show_their_chance_and_are_counted_afresh_after_the_roll(phone):
    judging(phone, "Pros and cons").tap("Stronger", "Stronger", "Weaker")
    assert phone.has_button("Roll, 6+ on 2D6 · 72%")
    phone.tap("Real dice", "Roll", "Face 6", "Face 5")
    assert "Proposal succeeds; a great success" in phone.words()
    assert "2 for, 1 against; total 11 + 1 = 12, needing 7" in phone.words()
    assert phone.has_button("Roll, 7+ on 2D6 · 58%")
    phone.tap("Weaker", "Count again")
    assert phone.has_button("Roll, 7+ on 2D6 · 58%")


@pytest.mark.parametrize(
    ("key", "faces", "headline", "why"),
    [
        ("Strong leverage, 4+, higher of 2D6 · 75%", (2, 4), "succeeds\n", "higher die, 4"),
        ("Weak leverage, 4+, lower of 2D6 · 25%", (2, 4), "fails\n", "lower die, 2"),
        ("Weak", (1, 1), "fails; a bad failure; a double invites an outside event", "lower die, 1"),
        ("Strong", (6, 1), "succeeds; a great success\n", "higher die, 6"),
    ],
)
def test_leverage_says_which_die_was_kept(phone, key, faces, headline, why):
    judging(phone, "Leverage").tap("Real dice", key, *(f"Face {face}" for face in faces))
    assert f"Proposal {headline}" in phone.words()
    assert f"keeping the {why}, needing 4" in phone.words()


def test_votes_are_hidden_until_the_roll(phone):
    judging(phone, "Vote").tap("Real dice", "Remote", "Remote")
    seen = phone.words()
    phone.tap("Take one back", "Almost certain")
    assert phone.words() == seen
    phone.tap("Likely", "Likely", "Close the vote")
    assert phone.has_button("Roll, 4 votes · 6+ on 2D6 · 72%")
    assert phone.is_disabled("Remote")
    phone.tap("Roll", "Face 2", "Face 3")
    spread = "Voted Likely, the median of 1 Remote, 2 Likely, 1 Almost certain; total 5, needing 6"
    assert spread in phone.words()
    assert phone.is_disabled("Roll")
    phone.go("/log")
    assert spread in phone.words()


@pytest.mark.parametrize("method", ["Pros and cons", "Leverage", "Vote"])
def test_any_method_may_be_settled_with_no_roll(phone, method):
    judging(phone, method).tap("No die", "Refuse")
    assert "Proposal fails\nThe umpire refused it without a roll" in phone.words()
