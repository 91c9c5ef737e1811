"""A battle with interruptions and rewritten rules, linked to the next. Real dice fix the rolls."""

import re

import pytest


@pytest.mark.in_browser
def test_a_battle_rewrites_its_rules_and_hands_them_on(phone):
    phone.tap("Real dice")
    phone.within(4, "Battle", "New battle", "Raise players", "Start")
    phone.sees("Turn 1", "Red to play")

    phone.within(2 + 1, "Red Infantry", "Attack Blue Infantry", "4 of them")
    phone.sees("Blue Infantry: 4 hits to save")
    phone.tap("Blue argues")
    phone.within(3 + 1, "Green argues", "Weak", "Face 2")
    phone.sees("Argument fails for Green", "The case for Blue", "Green, turn 1: Weak, lost")
    assert phone.is_disabled("Green argues")
    phone.tap("Strong", "Face 5")
    phone.within(4, "Choose its effect", "Dig a trench", "Apply")

    phone.restart("/battle").sees(
        "Blue Infantry: 4 hits to save",
        "Infantry · Entrenched",
        "Hit by Red Infantry · Rifles",
        "Judged by Red",
    )
    phone.within(1 + 1, "Average", "1 of them")
    phone.sees("Blue Infantry lost 3 stands", "17 left")

    phone.tap("Red argues", "Average", "Face 4")
    phone.within(4, "Choose its effect", "Longer range", "For: Everyone", "Apply")
    phone.tap("Range", "18 inches away")
    phone.sees("Rifles, 18 inches, in range", "Rifles 18 inches (was 12; Red, turn 1)")

    phone.tap("Battle", "Next player", "Next player", "Next player")
    phone.sees("Turn 2", "Red to play")
    phone.tap("Green argues", "Very Strong", "Face 2")
    phone.within(4, "Choose its effect", "Better rolls", "Saves", "Apply")
    phone.tap("Red Infantry", "Attack Green Infantry", "1 of them")
    phone.sees("Stupid, 6 · 17%", "+1 to saves for Green (Green, turn 2)")
    phone.tap("Stupid", "Face 6")
    phone.sees("Green Infantry lost nothing")
    assert not phone.has_button("Same attack again")
    phone.tap("Red Infantry", "A second go", "Attack Green Infantry")
    phone.sees("Every stand of Red Infantry has already fought this turn.")
    phone.tap("Allow anyway", "0 of them")
    phone.sees("No hits on Green Infantry")

    phone.tap("End battle", "Won by Red")
    phone.sees(
        "Battle 1 was won by Red",
        "Blue Infantry: 3 destroyed",
        "Effect: Entrenched.",
        "What carries over",
    )
    phone.within(1 + 3, "Next battle", "Face 2", "Face 1", "Face 3")
    phone.sees("Preparation", "Red argues, 2 left")
    phone.tap("Red argues", "Stupid")
    phone.within(1, "Start")
    phone.sees(
        "Turn 1",
        "Battle 2",
        "Blue Infantry, 17 stands",
        "Rifles 18 inches",
        "Red argues, 1 left",
    )
    phone.lacks("Entrenched")
    phone.lacks("+1 to saves")

    phone.tap("Campaign")
    phone.sees(
        "Battle 1: won by Red",
        "Blue Infantry, 17 stands. Battle 1: 20 to 17",
        "Blue: 29 to 26 stands",
        re.compile(r"Entrenched: .* Expired"),
    )
    phone.tap("Menu", "Rules", "Read: Fighting")
    phone.sees("Rifles: 18 inches, 1D6 hitting on 6 (amended)", "Rule. Each stand", "Our ruling.")


def test_players_come_and_go_and_house_rules_need_no_argument(phone):
    phone.tap("Battle", "New battle", "No roster", "With an umpire", "Start")
    phone.tap("Red argues")
    phone.sees("Judged by the umpire")
    phone.tap(
        "Stupid",
        "Players",
        "Add a player",
        "Join the game",
        "Red, Red side",
        "Give back an argument",
    )
    phone.sees("Red argues, 1 left", "Green argues")

    phone.tap("Effects and house rules", "Set a house rule", "New troop type")
    phone.type("Name", "Camels")
    phone.tap("Raise inches added", "Apply", "Back", "Players", "Green, Green side", "Add a unit")
    phone.tap("Camels", "Company", "Save", "Back", "Red, Red side", "Leave the game", "Back")
    phone.sees("Blue to play", "Green Camels, 1 stand")
    phone.tap("Next player", "Green Camels", "Move")
    phone.sees(re.compile(r"Green Camels may move [2-7] inches"))
    phone.tap("Next player")
    phone.sees("Unspent arguments: Blue and Green", "Turn 2")

    phone.tap("Attack")
    phone.type("Stands firing", "200")
    phone.tap("Attack Green Camels", "Unargued")
    phone.sees("Green Camels lost 1 stand")
    phone.tap("Effects and house rules", "Repeal New troop type", "Dice")
    phone.sees("All six")
    assert not phone.has_button("Camels")


def test_a_player_checks_a_range_and_comes_back_to_the_same_unit(phone):
    phone.tap("Battle", "New battle", "Start", "Red Infantry")
    phone.type("Stands firing", "14")
    phone.tap("Range", "Dice", "Battle")
    phone.sees("expect 2.33 hits", "Attack Blue Infantry")  # of 14 stands
    assert phone.has_button("Battle, selected")
    phone.tap("Battle")
    phone.sees("Red to play")


def test_the_judge_tab_says_when_the_battle_waits_for_its_own_roll(phone):
    phone.tap("Battle", "New battle", "Start", "Red argues", "Judge")
    phone.sees("The battle is waiting for the argument of Red")
    phone.tap("Grade it there", "Stupid", "Judge")
    phone.lacks("is waiting")


@pytest.mark.in_browser
def test_a_go_is_one_tap_of_movement_and_a_morale_test_is_judged_and_rolled(phone):
    phone.tap("Battle", "New battle", "Division", "Start")
    phone.within(1, "Move by type")
    moved = re.findall(r"Red (.*?), .*, Move (\d+) inch", phone.sees("3 moves for Red").string)
    assert len(moved) == 5
    assert len({inches for unit, inches in moved if unit not in ("Cavalry", "Artillery")}) == 1
    assert not phone.has_button("Move by type")

    phone.tap(
        "Red argues", "Real dice", "Strong", "Face 3", "Choose its effect", "Morale test", "Apply"
    )
    phone.sees("Blue 1st Brigade: morale test to grade", "Judged by Red")
    phone.tap("Average", "Face 3")
    phone.sees("Blue 1st Brigade wavered")
    phone.tap("It flees", "Next player")
    phone.sees("Blue 1st Brigade, 0 of 20 stands", "Red Cavalry, 6 stands · Hand to hand, Moved")


@pytest.mark.in_browser
def test_a_units_page_switches_a_tag_rolls_for_each_stand_and_tests_morale(phone):
    phone.tap("Battle", "New battle", "Start", "Red Artillery", "Tag: Entrenched", "Real dice")
    phone.within(1 + 3, "Stand by stand", "Face 6", "Face 1", "Face 3")
    phone.sees("In order: 5, 0, 2 inches", "Entrenched, Move by stand, up to 5 inches")
    phone.within(2 + 2, "Blue Cavalry", "Test morale", "Average", "Face 1")
    phone.tap("It flees", "Blue Cavalry", "Edit", "Mend losses", "Lower fled", "Save")
    phone.restart("/battle").sees("Blue Cavalry, 1 of 6 stands")
