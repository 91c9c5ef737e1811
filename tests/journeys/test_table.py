"""Dice, range, judging and the army tracker, with no server and a new browser process."""

import re

import pytest


def start_on_corderys_terms(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Armies", "Set-up")
    phone.tap("Options", "Cordery's three classes", "Losses halt an army", "Save", "Campaign")


def raise_army(phone, nation, men):
    phone.tap(f"Add an army to {nation}")
    phone.type("Men", men)
    phone.tap("Raise it")


@pytest.mark.in_browser
def test_an_evening_with_no_signal(phone):
    phone.ready()
    phone.within(1, "Cavalry")
    moved, face = phone.sees(re.compile(r"(Cavalry moves \d inches)\nRolled (\d)")).groups()
    assert moved == f"Cavalry moves {int(face) + 1} inches"

    phone.within(2, "Range", "12 inches away")
    phone.sees("Rifles, 12 inches, in range", "Bows, 6 inches, out of range")
    phone.type("Distance", "12.1")
    phone.sees("Rifles, 12 inches, out of range", "0.1 inches short · 100%")

    phone.tap("Dice")
    phone.tap("Fight")
    phone.type("Stands", "20")
    phone.sees("expect 3.33 hits, 97% for at least one")
    phone.within(1, "20 stands")
    while not (hits := phone.sees(re.compile(r"from 20 stands\nRolled (.*)"))[1].count("6")):
        phone.tap("20 stands")
    phone.sees("3.3 hits expected", f"Grade the saves for {hits} hit")
    phone.within(1, "Average")
    lost, faces = phone.sees(re.compile(r"(\w+) stands? lost\nRolled (.*)")).groups()
    assert len(faces.split(",")) == hits
    assert lost == str(sum(int(face) < 4 for face in faces.split(",")) or "No")

    phone.within(2, "Judge", "Strong")
    verdict, face = phone.sees(re.compile(r"Argument (\w+)\nRolled (\d)")).groups()
    assert verdict == ("succeeds" if int(face) >= 3 else "fails")
    phone.within(2, "Umpire", "Ridiculous")
    phone.sees("Proposal fails", "however good the reasons")

    start_on_corderys_terms(phone)
    raise_army(phone, "Redland", "100k")
    phone.tap("Redland's 1st Army", "Losses")
    phone.type("Men lost", "20.000")
    phone.tap("Record")
    phone.sees("Weakened Large Army, 80,000 men. Halted: rested 0 of 2.")
    phone.within(4, "Redland's 1st Army", "Split", "Viable")
    raise_army(phone, "Blueland", "20 000")
    raise_army(phone, "Blueland", "45,000")
    phone.within(5, "Blueland's 1st Army", "Amalgamate", "Viable")

    phone.restart("/campaign").sees(
        "Redland's 1st Army, The West. Medium Army, 50,000 men.",
        "Redland's 2nd Army, The West. Small Army, 25,000 men.",
        "Redland's 3rd Army, The West. Weakened Small Army, 5,000 men.",
        "Blueland's 2nd Army, The East. Medium Army, 50,000 men.",
        "Blueland's 1st Army, The East. Weakened Small Army, 15,000 men.",
    )
    phone.within(1, "Undo")
    phone.sees("The East. Weakened Medium Army, 45,000 men.")
    phone.tap("Games", "Open Quick play")
    phone.sees(moved)
    phone.tap("Log")
    phone.sees(moved, "from 20 stands", "saved as Average", f"Argument {verdict}", "Proposal fails")


def test_real_dice_modifiers_and_the_wizards(phone):
    phone.tap("Real dice", "Raise modifier")
    phone.within(2, "Infantry", "Face 3")
    phone.sees("Infantry moves 4 inches", "Real dice", "Modifier: 0")
    phone.tap("Fight")
    phone.type("Stands", "201")
    phone.sees("Stands must be a whole number from 1 to 200.")
    phone.type("Stands", "200")
    phone.tap("Roll", "5 of them", "Save", "Lower hits", "Helps: Cover")
    phone.sees("The wizard suggests Strong.")
    phone.tap("Strong", "3 of them", "Unargued")
    phone.sees("2 lost to this volley in all")

    phone.tap("Judge", "Suggested events", "Dig a trench", "Faulty: Reason 1")
    phone.sees("The wizard suggests Weak.")
    phone.tap("Weak", "Face 5")
    phone.sees("Argument succeeds", "Action: Our unit digs in.")
    phone.tap("Umpire", "Faulty: Reason 2", "One faulty reason", "Face 2")
    phone.sees("Proposal fails", "With one faulty reason a proposal needs 3 or more")
    phone.tap("No die", "Allow with no roll, 2 faulty")
    phone.sees("Proposal succeeds", "allowed it without a roll")

    phone.tap("Undo")
    phone.restart().sees("Infantry moves 4 inches")
    phone.tap("Log")
    phone.sees("Undone")
    phone.tap("Redo", "Judge", "Umpire")
    phone.sees("Proposal succeeds")


def test_typing_slips_and_looking_after_a_campaign(phone):
    phone.tap("Range", "Centimetres")
    phone.type("Distance", "30,48")
    phone.sees("Rifles, 30.48 cm, in range")
    phone.type("Distance", "far")
    phone.sees("“far” is not a distance")

    start_on_corderys_terms(phone)
    raise_army(phone, "Redland", "12.5")
    phone.sees("“12.5” is unclear")
    assert phone.typed_in("Men") == "12.5"
    phone.type("Men", "130k")
    phone.tap("Raise it")
    phone.sees("130,000 is too many")
    phone.tap("Split them into armies", "End move")
    phone.within(3, "Redland's 3rd Army", "Rest", "Viable")
    phone.sees("Weakened Small Army, 5,000 men. Free to march.")
    phone.tap("Redland's 3rd Army", "Recruits")
    phone.type("Men recruited", "20k")
    phone.tap("Record")
    phone.sees("3rd Army, The West. Small Army, 25,000 men. Free to march.")

    phone.tap("Set-up", "Rename or delete")
    phone.type("Name", "<b>Üsküb</b>")
    phone.tap("Save", "Rename or delete", "Delete this game")
    phone.sees("<b>Üsküb</b> is deleted.", "Games, now Quick play")
    phone.tap("Bring it back", "Campaign")
    phone.sees("Move 2")
