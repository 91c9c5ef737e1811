"""Proposing anything: a game of six actors and no armies, and a treaty in a war."""

import pytest

ACTORS = ("Governor", "Dockers", "Harbour Board", "Republic", "Hill Farms", "The Courier")


def six_actors(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign")
    phone.type("Who plays", "\n".join(ACTORS))
    phone.tap("Start")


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


def test_rivals_wait_through_a_restart_and_roll_off(phone):
    six_actors(phone)
    phone.tap("Governor proposes")
    phone.type("What happens", "Troops hold the gate")
    phone.tap("It has rivals", "No die", "Allow")
    phone.sees("It has rivals, so it waits")
    phone.tap("Next: Dockers")
    phone.type("What happens", "Pickets hold the gate")
    phone.tap("Stronger", "Real dice", "Roll", "Face 3", "Face 3")
    phone.restart("/campaign")
    phone.tap("End move")
    phone.sees("Rival proposals are still to be settled")
    assert not phone.app.game.war.situation.facts
    phone.tap("Settle the rivals", "Face 4", "Face 3", "Face 4", "Face 3")
    phone.sees("Governor 7 (4 + 3), Dockers 8 (4 + 3 + 1)")
    assert [fact.text for fact in phone.app.game.war.situation.facts] == ["Pickets hold the gate."]
    phone.tap("Harbour Board proposes")
    assert not phone.has_button("It has rivals, selected")


def test_a_pasted_proposal_is_judged_with_all_its_reasons(phone):
    six_actors(phone)
    phone.go("/campaign/paste-orders")
    phone.type("Players' messages", "Dockers: we strike, because a; b; c; the pay is late")
    phone.tap("Queue them", "Dockers")
    phone.sees("the pay is late")
    phone.tap("No die", "Allow")
    phone.sees("Proposal succeeds", "Dockers, move 1")


def test_an_undone_proposal_gives_its_case_back_until_play_goes_on(phone):
    six_actors(phone)
    phone.tap("Dockers proposes")
    phone.type("What happens", "We strike")
    phone.tap("A reason for")
    phone.type("The reason", "We are many")
    phone.tap("Add the reason", "For: We are many", "Roll", "Undo", "Carry on", "Dockers proposes")
    phone.sees("Now true: We strike.", "For: We are many, Dockers, Strong", "72%")
    phone.tap("Back", "Governor proposes", "Roll", "Next: Dockers")
    assert "We strike" not in phone.words()


def test_a_map_with_no_armies_has_keys_for_proposing(phone):
    phone.tap("Campaign", "New campaign", "The Dry Year", "Start", "Map")
    assert "Armies" not in phone.words()
    phone.within(2, "Mayor proposes", "Roll")
    phone.sees("Proposal by Mayor")


def test_the_tray_and_the_log_tell_an_action_and_its_result_in_one_sentence(phone):
    six_actors(phone)
    phone.tap("Dockers proposes", "In your own words")
    phone.type("Action", "We strike")
    phone.type("Result", "The port is shut")
    for key in ("Roll", "Log"):
        phone.tap(key)
        phone.sees("“We strike, so that the port is shut.”")
