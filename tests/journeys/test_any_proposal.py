"""Proposing anything: a game of six actors and no armies, and a treaty in a war."""

import pytest

ACTORS = ("Governor", "Dockers", "Harbour Board", "Republic", "Hill Farms", "The Courier")


def six_actors(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign")
    phone.type("Who plays", "\n".join(ACTORS))
    phone.tap("Start", "Set-up", "Options", "Pros and cons", "Save", "Back")


def judged_by(phone, method):
    phone.tap("Judged by", f"Judge by {method}")


@pytest.mark.in_browser
def test_two_moves_of_six_actors_with_each_method(phone):
    six_actors(phone)
    phone.within(2, "Governor proposes", "Roll")
    phone.sees("0 for, 0 against", "What changed")

    phone.tap("Next: Dockers")
    phone.type("What happens", "The dockers strike")
    judged_by(phone, "faulty reasons")
    phone.sees("If it succeeds: Now true: The dockers strike.")
    phone.tap("Viable")
    phone.sees("Proposal succeeds", "Dockers, move 1")

    for actor, method, keys, why in (
        ("Harbour Board", "strength", ["Very Strong"], "Very Strong"),
        ("Republic", "leverage", ["Strong leverage"], "Strong leverage"),
        ("Hill Farms", "vote", ["Likely", "Remote", "Even", "Roll"], "Voted Even"),
    ):
        phone.tap(f"Next: {actor}")
        judged_by(phone, method)
        phone.tap(*keys)
        phone.sees(why, "What changed")

    phone.tap("Next: The Courier", "No die", "Allow")
    phone.type("Write what is now true", "The Courier has the Governor's letters")
    phone.tap("Done")
    phone.sees("The Courier has the Governor's letters", "The dockers strike")
    phone.tap("End move")

    phone.within(5, "Governor proposes", "Stronger", "Stronger", "Weaker", "Roll")
    phone.sees("2 for, 1 against")
    phone.tap("Next: Dockers", "Cite: The dockers strike", "For: The dockers strike")
    phone.sees("An established fact", "72%")
    phone.tap("Roll")
    phone.sees("1 for, 0 against")
    for actor in ACTORS[2:]:
        phone.tap(f"Next: {actor}", "Roll")
    phone.tap("Done", "End move")
    phone.sees("Move 3")


@pytest.mark.in_browser
def test_a_treaty_stays_in_view_and_is_cited_a_move_later(phone):
    treaty = "Serbia and Greece sign a treaty"
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start")
    phone.tap("Situation", "Serbia proposes")
    phone.type("What happens", treaty)
    phone.tap("Viable", "Done")
    phone.sees(treaty, "Serbia, move 1")
    phone.tap("End move")
    phone.sees("Move 2 of 9", treaty)
    phone.tap("Greece proposes")
    phone.type("What happens", "Serbia lends us guns")
    phone.within(1, f"Cite: {treaty}")
    phone.restart("/campaign/other/Greece")
    phone.sees(f"Take out: {treaty}", "An established fact")
    phone.tap("Viable", "Done", "Story")
    phone.sees("Serbia lends us guns")
