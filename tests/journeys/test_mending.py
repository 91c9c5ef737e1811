"""A pasted list is mended in its preview, without touching the text."""

import re

import pytest

LIST = """1st Brigade
  Voltigeurs, 3 stands
  Mamelukes of the Guard, 2 stands
  Scouts, 2 stands
  Old Guard, 900 stands

2nd Brigade
  Zouaves, 5 stands

Prussian
  Landwehr, 6 stands
"""
TWINS = "Red\n  6 x infantry\nBlue\n  6 x infantry\n"


def pasting(phone, words):
    phone.go("/battle/new/list")
    phone.type("The list", words)


def armies(phone):
    battle = phone.app.game.battle
    return {
        player.name: [(unit.name, unit.living) for unit in battle.units_of(player.id)]
        for player in battle.playing
    }


@pytest.mark.in_browser
def test_a_heading_a_wrong_type_and_an_unread_line_are_mended_on_the_way_to_turn_1(phone):
    phone.within(3, "Battle", "New battle", "Paste a list")
    phone.type("The list", LIST)
    phone.sees("Scouts: 2 stands of Infantry", "2nd Brigade: 1 unit", "1 line not read")
    phone.within(3, "Mend 2nd Brigade", "Merge into 1st Brigade")
    phone.within(3, "Mend Scouts", "Type: Infantry", "Cavalry")
    phone.within(2, "A unit: Old Guard")
    phone.type("Unit's name", "Old Guard")
    phone.sees("Old Guard: 1 stand")
    phone.restart()
    phone.go("/battle/new/list")
    phone.sees(
        "1st Brigade: 5 units, 13 stands", "Scouts: 2 stands of Cavalry", "Old Guard: 1 stand"
    )
    phone.within(2, "Use them", "Start")
    phone.sees(re.compile("Turn 1", re.I), "Old Guard", "Zouaves", "Landwehr")
    assert "2nd Brigade" not in phone.words()


@pytest.mark.parametrize(
    ("edited", "red", "blue"),
    [
        (f"Lists for Thursday, as promised.\n{TWINS}  2 x cavalry", "1 unit, 6", "2 units, 9"),
        (TWINS.replace("Red\n", "Red\n  6 x infantry\n"), "2 units, 12", "1 unit, 7"),
        (TWINS.replace("6 x infantry", "4 x cavalry", 1), "1 unit, 4", "1 unit, 7"),
        (TWINS.replace("Blue\n  6", "Blue\n  3"), "1 unit, 6", "1 unit, 3"),
    ],
)
def test_a_mend_stays_with_its_own_line_until_that_line_changes(phone, edited, red, blue):
    pasting(phone, "Blue\n  6 x infantry\n")
    phone.tap("Mend Infantry", "Raise stands")
    phone.type("The list", TWINS)
    phone.sees("Red: 1 unit, 6 stands", "Blue: 1 unit, 7 stands")
    phone.type("The list", edited)
    phone.sees(f"Red: {red} stands", f"Blue: {blue} stands")


def test_units_change_sides_and_what_is_removed_can_be_put_back(phone):
    pasting(phone, "Red\n Hussars x3\n Lancers x2\nBlue\n Hussars x4\nGreen\n Militia x1")
    phone.tap("Mend Hussars: 3", "Side: Red", "Blue")
    phone.tap("Mend Lancers", "Remove", "Mend Green", "Remove", "Put back Lancers")
    phone.tap("Mend Red")
    phone.type("Side's name", "Saxons")
    phone.tap("Use them", "Start")
    assert armies(phone) == {
        "Saxons": [("Lancers", 2)],
        "Blue": [("Hussars", 3), ("Hussars 2", 4)],
    }
    pasting(phone, "Red\n Hussars x3\n Lancers x2")
    phone.sees("Red: 2 units, 5 stands")


def test_an_unread_line_taken_as_a_side_has_the_units_beneath_it(phone):
    pasting(phone, "French\n  Hussars x3\n  Corps, 900 stands\n  Lancers x2\nBlue\n  Militia x1")
    phone.within(1, "A side: Corps")
    phone.sees("French: 1 unit, 3 stands", "stands: 1 unit, 2 stands", "Blue: 1 unit")
    phone.tap("Remove")
    phone.sees("French: 2 units, 5 stands", "1 line not read")


@pytest.mark.parametrize(
    ("row", "label", "typed", "fault"),
    [
        ("Mend Hussars", "Stands", "many", "whole number"),
        ("Mend Hussars", "Unit's name", " ", "Type a name"),
        ("Mend Blue", "Side's name", "red", "Another side has this name"),
    ],
)
def test_a_faulty_mend_is_told_and_holds_the_list_back(phone, row, label, typed, fault):
    pasting(phone, "Red\n  Hussars x3\nBlue\n  Militia x1")
    phone.tap(row)
    phone.type(label, typed)
    phone.tap("Done")
    phone.sees(fault, "1 row to check")
    assert phone.button("Use").disabled


def test_a_kept_army_is_mended_too(phone):
    pasting(phone, "Red\n  Hussars x3")
    phone.tap(
        "Keep in My armies", "Menu", "My armies", "Red", "Mend Hussars", "Raise stands", "Save"
    )
    phone.sees("1 unit, 4 stands")


def test_a_text_is_read_only_when_it_changes(phone, monkeypatch):
    from companion.ui.screens.bring import army_list

    texts, read = [], army_list.read_armies
    monkeypatch.setattr(army_list, "read_armies", lambda *a: texts.append(a[0]) or read(*a))
    pasting(phone, "Hussars x3")
    phone.tap("Mend Hussars", "Raise stands")
    phone.type("The list", "Lancers x3")
    assert texts == ["Hussars x3", "Lancers x3"]


@pytest.mark.in_browser
def test_a_campaigns_places_and_armies_are_mended(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Paste places")
    phone.type("Places and routes", "Wien (Austria): Linz, Graz, Notes\nUlm (Bavaria): Linz\n???")
    phone.within(2, "Mend Notes", "Remove")
    phone.within(3, "Mend Linz", "Holder: Nobody", "Bavaria")
    phone.tap("Mend Wien")
    phone.type("Place's name", "Vienna")
    phone.sees("Linz, Bavaria. To Vienna, Ulm")
    phone.tap("Use them", "Paste armies")
    phone.type("Armies", "Austria\n  1st Army, 50,000, Vienna\n  Reserve Corps at Ulm")
    phone.within(3, "Mend 1st Army", "Place: Vienna", "Graz")
    phone.within(2, "An army: Reserve Corps")
    phone.type("Men", "20k")
    phone.sees("Reserve Corps: 20,000 men, Austria, at Ulm")
    phone.tap("Raise them", "Armies")
    phone.sees(re.compile(r"1st Army[^\n]*(\n[^\n]*){0,3}Graz"), "Austria's Reserve Corps")


def test_an_army_in_doubt_is_not_raised_until_it_is_mended(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Paste places")
    phone.type("Places and routes", "Vienna (Austria): Linz")
    phone.tap("Use them", "Paste armies")
    phone.type("Armies", "Austria\n  1st Army, 50,000, Viena")
    phone.sees("Did you mean Vienna?", "1 row to check")
    assert phone.button("Raise them").disabled
    phone.within(4, "Mend 1st Army", "Place: choose", "Vienna", "Raise them")
    war = phone.app.game.war
    assert [(war.place(army.place).name, army.men) for army in war.armies] == [("Vienna", 50_000)]


def test_a_row_with_something_left_over_is_marked_until_it_is_mended(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Paste places")
    phone.type("Places and routes", "Vienna (capital): Linz\nTessaly (Hilly): Linz")
    phone.sees("2 rows to check", re.compile("Not used: .*capital"), "Hilly")
    phone.tap("Mend Tessaly", "Holder", "Redland")
    phone.sees("1 row to check", "Tessaly, Redland")
    assert not phone.button("Use them").disabled


def test_a_doubtful_holder_is_marked_and_counted_armies_are_each_raised(phone):
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Paste places")
    phone.type("Places and routes", "Vienna (Wien): Linz (Austria)")
    phone.sees("“Wien” is taken for its holder.", "1 row to check")
    phone.tap("Use them", "Paste armies")
    phone.type("Armies", "Linz - 2 small armies")
    phone.tap("Raise them")
    war = phone.app.game.war
    assert [(war.place(a.place).name, a.men) for a in war.armies] == [("Linz", 25_000)] * 2


def test_a_unit_shows_what_its_line_left_over_and_a_guessed_side_is_marked(phone):
    pasting(phone, "1st Brigade\n  Hussars x3\n2nd Brigade\n  Pratt's Battery, 6 x 3\" R")
    phone.sees(re.compile("Mend Pratt's Battery.*To check.*Not used"))
    phone.sees(re.compile("Mend 2nd Brigade.*To check"))
    assert not re.search("Mend Hussars.*To check", phone.words())


def test_a_weapon_follows_a_change_of_type_unless_it_was_written_or_chosen(phone):
    pasting(phone, "Red\n  Texans x6\n  Rangers (rifles) x2\n  Scouts x3")
    phone.tap("Mend Scouts", "Weapon: Rifles", "Rifles")
    phone.tap("Type: Infantry", "Cavalry")
    for name in ("Texans", "Rangers"):
        phone.tap(f"Mend {name}", "Type: Infantry", "Cavalry")
    phone.sees(
        "Texans: 6 stands of Cavalry, Hand to hand",
        "Rangers: 2 stands of Cavalry, Rifles",
        "Scouts: 3 stands of Cavalry, Rifles",
    )


def test_a_unit_of_two_troop_types_is_marked(phone):
    pasting(phone, "Red: 2 x infantry and cavalry\nBlue: 3 x Guards and Grenadiers")
    phone.sees("1 row to check", "“Infantry and cavalry” is one unit")
    assert "Grenadiers” is one unit" not in phone.words()
