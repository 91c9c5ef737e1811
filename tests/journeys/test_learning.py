"""A newcomer is offered the lessons once, and is led through a turn and a move."""

import pytest

from tests.journeys.test_war import counter


def test_how_to_play_is_offered_once_and_is_no_bar_to_the_first_roll(phone):
    phone.sees("New to matrix games?")
    assert phone.has_button("Infantry")
    phone.restart().lacks("New to matrix games?")


@pytest.mark.in_browser
def test_a_first_turn(phone):
    phone.tap("Real dice", "Menu", "How to play")
    phone.sees("three reasons", "They were issued spades.")
    for taps, step in (
        (["Play a first turn"], "Step 1 of 6. Red to play first"),
        (["Move by type", "Face 1", "Face 2", "Face 3"], "Step 2 of 6"),
        (["Red Infantry"], "Tap the enemy"),
        (["Attack Blue Infantry", "2 of them"], "Step 3 of 6"),
        (["Weak", "1 of them"], "Tap Argue for Blue"),
        (["Blue argues", "Strong", "Face 4"], "It worked"),
        (["Choose its effect", "Dig a trench", "Apply"], "Step 5 of 6"),
        (["Next player", "Next player"], "Step 6 of 6"),
    ):
        phone.tap(*taps)
        phone.sees(step)
    phone.tap("Leave the lesson")
    phone.lacks("Step 6")
    phone.sees("Turn 2")


def test_a_first_move_follows_a_reload_and_an_undo(phone):
    phone.tap("How to play", "Play a first move")
    phone.restart("/campaign").sees("Step 1 of 6")
    counter(phone, "sofia")
    phone.sees("Step 2 of 6")
    phone.touch_map("vidin")
    phone.sees("Step 3 of 6")
    for tap, step in (("Viable", 4), ("Armies", 5), ("End move", 6), ("Undo", 5)):
        phone.tap(tap)
        phone.sees(f"Step {step} of 6")


@pytest.mark.parametrize(
    ("taps", "rule"),
    [
        (["Save"], "Saves and grades"),
        (["Judge"], "Arguments"),
        (["Judge", "Umpire"], "Proposals in a war"),
    ],
)
def test_each_wizard_links_to_its_rule(phone, taps, rule):
    phone.tap(*taps, "The rule")
    phone.sees(f"\n{rule}\n", "Our ruling.")


def test_the_first_turn_teaches_saves_and_effects_however_the_dice_fall(phone):
    phone.tap("Real dice", "Menu", "How to play", "Play a first turn")
    phone.tap("Move by type", "Face 1", "Face 2", "Face 3")
    miss = ["Attack Blue Infantry", "0 of them"]
    for taps, step in (
        (["Red Infantry", *miss], "Tap Red Cavalry"),
        (["Red Cavalry", *miss], "Tap Red Artillery"),
        (["Red Artillery", *miss], "let the other side try"),
        (["Next player"], "Tap Blue Infantry"),
        (["Blue Infantry", "Attack Red Infantry", "2 of them"], "Step 3 of 6"),
        (["Weak", "1 of them"], "Tap Argue for Blue"),
        (["Blue argues", "Strong", "Face 1"], "Tap Argue for Red"),
        (["Red argues", "Strong", "Face 1"], "until a new turn"),
        (["Next player"], "Tap Argue for Blue"),
        (["Blue argues", "Strong", "Face 4"], "Step 4 of 6. It worked"),
        (["Choose its effect", "Dig a trench", "Apply"], "Step 6 of 6"),
    ):
        phone.tap(*taps)
        phone.sees(step)


def test_the_first_move_waits_for_a_march_that_succeeds(phone):
    phone.tap("Real dice", "How to play", "Play a first move")
    for verdict, step in ((["Two faulty", "Face 1"], "Nobody has marched"), (["Viable"], "Step 4")):
        counter(phone, "sofia")
        phone.touch_map("vidin")
        phone.tap(*verdict)
        phone.sees(step)


@pytest.mark.in_browser
def test_a_first_proposal_waits_for_one_that_succeeds(phone):
    phone.tap("Real dice", "Menu", "How to play")
    change = ["A change", "Move a track", "Raise reservoir"]
    for taps, step in (
        (["Make a first proposal"], "Step 1 of 6. The water is running out. Tap President"),
        (["President proposes"], "Step 2 of 6"),
        (change, "Step 3 of 6"),
        (["Weaker", "Roll", "Face 3", "Face 4"], "Step 4 of 6. It failed"),
        (["Next: Mayor", *change, "Stronger", "Roll", "Face 2", "Face 4"], "It worked"),
        (["Done"], "Step 5 of 6"),
        (["End move"], "Step 6 of 6"),
    ):
        phone.tap(*taps)
        phone.sees(step)
    phone.sees("A heatwave has come")
