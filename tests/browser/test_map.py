"""A war played on the map, with no network."""

import re

from tests.journeys.test_war import end_move


def counter(phone, place, across=0):
    phone.touch_map(place, across, down=36)


def listed(phone, *words):
    phone.tap("Show a list")
    phone.sees(*words)
    phone.tap("Show the map")


def test_the_first_balkan_war_through_all_nine_moves(phone):
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start")
    phone.sees(
        "Move 1 of 9",
        "Montenegro, Turkey, Serbia, Bulgaria, Greece",
        "8 October 1912",
        "our stand-ins",
    )

    # A forced march, in three of its five taps.
    counter(phone, "belgrade")
    phone.sees("All orders for Serbia's 2nd Army")
    phone.touch_map("uskub")
    phone.sees("Forced March to Üsküb")
    phone.tap("Viable")
    phone.sees("force-marches from Belgrade to Üsküb, which is contested")

    counter(phone, "aegean")
    phone.touch_map("marmara")
    phone.tap("Viable")
    phone.sees("Greece's Navy cannot pass the Dardanelles.", "Allow anyway")
    phone.tap("Back")
    phone.tap("Put the counter down")
    phone.sees("Yet to act: Montenegro, Turkey, Bulgaria, Greece.")
    listed(phone, "Greece's Navy, Aegean.")
    end_move(phone, "Acted: Serbia.")

    # Map to table in four taps, and the losses back in three.
    counter(phone, "uskub", -70)
    phone.within(3, "Fight", "Viable", "To the table")
    phone.sees(
        "Serbia to play", "Serbia 2nd Army, 10 stands · Rifles", "Turkey's stands: 2nd Army\xa0(20)"
    )
    phone.tap(
        "Serbia 2nd Army",
        "Real dice",
        "Attack Turkey 2nd Army",
        "6 of them",
        "Unargued",
        "Next player",
    )
    phone.tap("Turkey 2nd Army", "Attack Serbia 2nd Army", "2 of them", "Unargued")
    phone.within(2, "End battle", "League wins")
    phone.sees("Preview:", "Turkey's 2nd Army loses 15,000 men")
    phone.within(1, "Apply losses")
    halted = (
        "Serbia's 2nd Army, Üsküb, contested. Weakened Small Army, 20,000 men. Halted: rested 0 of 2.",
        "Turkey's 2nd Army, Üsküb, contested. Weakened Medium Army, 35,000 men. Halted: rested 0 of 2.",
    )
    listed(phone, *halted)
    phone.tap("Undo")
    listed(phone, "Turkey's 2nd Army, Üsküb, contested. Medium Army, 50,000 men.")
    phone.tap("Bring back the losses", "Apply losses")
    listed(phone.restart("/campaign"), *halted)
    phone.tap("Battle")
    phone.lacks("Apply losses")
    phone.tap("Campaign")
    end_move(phone, "Move 3 of 9")

    counter(phone, "uskub", -70)
    phone.touch_map("kosovo")
    phone.tap("Viable")
    phone.sees("Serbia's 2nd Army is halted until", "Allow anyway")
    phone.tap("Back")
    phone.within(2, "Rest", "Viable")
    counter(phone, "uskub", 70)
    phone.within(3, "Split", "Viable")
    listed(
        phone,
        "Turkey's 5th Army, Üsküb, contested. Weakened Small Army, 10,000 men. Marches from move 4.",
    )
    end_move(phone, "Free again: Turkey's 2nd Army and Turkey's 5th Army.")

    phone.tap("Show a list")
    phone.within(3, "Serbia's 2nd Army", "Rest", "Viable")
    phone.within(5, "Turkey's 5th Army", "March", "Monastir", "One faulty reason", "Face 3")
    phone.tap("Turkey's 2nd Army", "Retreat", "Shtip", "Order the retreat")
    end_move(phone, "Free again: Serbia's 2nd Army.")
    phone.tap("Captured: Üsküb")
    phone.sees("Üsküb passes to Serbia")

    phone.within(5, "Turkey's 5th Army", "Amalgamate", "Viable")
    phone.sees("Monastir. Weakened Small Army, 10,000 men. Marches from move 6.")
    end_move(phone, "Move 6 of 9")

    hand = ("Normal March", "Motivation", "Anger", "Supply Lines", "Battle Cry")
    phone.tap("Cards", *(f"Pick {card}" for card in hand), "Pick Love")
    phone.sees("Montenegro may pick 5 cards this move.", "Pick Normal March, 7 left")
    phone.tap(
        "Back",
        "Montenegro's 1st Army",
        "March",
        "Scutari",
        *(f"Lay {card}" for card in reversed(hand)),
        "Viable",
    )
    phone.sees("The action or result must be Normal March")
    phone.tap("Allow anyway")
    phone.sees("Montenegro's 1st Army, Scutari.", "Allowed anyway")
    end_move(phone, "Move 7 of 9")

    phone.tap("Greece's 1st Army", "Land", "Aegean Islands", "Viable")
    phone.tap("Serbia's 2nd Army", "March", "Kosovo", "Two faulty reasons", "Face 4")
    phone.sees("Proposal fails", "Serbia's 2nd Army, Üsküb.")
    end_move(phone, "Move 8 of 9")
    phone.tap("Captured: Aegean Islands")
    end_move(phone, "Move 9 of 9")
    end_move(phone, "The war is over")
    phone.sees(
        re.compile(r"reach the Adriatic\.\nMen: 75,000 at the start, 70,000 now\.\nGained: Üsküb\.")
    )

    phone.tap("Story", *["Earlier"] * 8)
    phone.sees("Move 1. Week of 8 October 1912", "force-marches", "Turkey: 250,000 to 235,000 men")


def test_the_map_stays_still_and_a_crowd_of_counters_hides_no_destination(phone):
    phone.tap("Campaign", "New campaign", "Start")
    before = phone.map_box()
    for place in ("burgas", "plovdiv"):
        counter(phone, place)
        phone.touch_map("adrianople")
        phone.tap("Viable")
        phone.sees("to Adrianople, which is contested")
        assert phone.map_box() == before
    phone.touch_map("adrianople", down=95)
    phone.sees("All orders for Turkey's 1st Army")
    phone.touch_map("gallipoli")
    phone.sees("Normal March to Gallipoli")


def test_the_map_zooms_and_pans_and_taps_still_find_their_place(phone):
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start")
    box = phone.map_box()
    x, y = box["x"] + box["width"] * 0.6, box["y"] + box["height"] * 0.3

    def province_under_the_finger():
        phone.page.wait_for_timeout(700)
        phone.page.mouse.click(x - 12, y - 8)
        return phone.sees(re.compile(r"(.+)\nNext to"))[1]

    phone.page.mouse.move(x, y)
    assert province_under_the_finger() == "Plovdiv"
    phone.tap("Back")
    phone.page.mouse.move(x, y)
    phone.page.mouse.wheel(0, -300)
    phone.settle()
    phone.page.mouse.down()
    phone.page.mouse.move(x, y + 200, steps=30)
    phone.page.wait_for_timeout(300)
    phone.page.mouse.up()
    assert province_under_the_finger() in ("Vidin", "Varna", "Wallachia")
