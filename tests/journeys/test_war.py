"""The two Balkan wars, played to their ends."""

import re


def end_move(phone, now):
    phone.tap("End move")
    phone.sees(now)


def test_the_second_balkan_war_to_its_end_without_the_map(phone):
    phone.tap("Campaign", "New campaign", "Second Balkan War", "Start", "Armies")
    phone.restart("/campaign")  # and the list is still chosen
    phone.sees("Move 1 of 5", "Bulgaria, Greece, Serbia, Montenegro, Rumania, Turkey")
    phone.within(5, "Bulgaria's 2nd Army", "March", "Üsküb", "Viable")
    phone.tap("Bulgaria's 2nd Army", "Fight", "Ambush", "Viable", "Enter losses")
    phone.type("Lost by Serbia", "60k")
    phone.sees("60,000 is too many")
    phone.tap("Apply losses")
    phone.sees("60,000 is too many")
    phone.type("Lost by Serbia", "12.5k")
    phone.tap("Apply losses")
    phone.sees("37,500 men. Halted")
    end_move(phone, "Move 2 of 5")

    phone.tap("Picking order", "Move Greece earlier", "Back")
    phone.sees("Greece, Bulgaria, Serbia")
    phone.tap(
        "Set-up",
        "Options",
        "A remnant must rest",
        "Save",
        "Back",
        "Serbia's 1st Army",
        "Split",
        "Viable",
    )
    phone.sees("12,500 men. Halted")
    phone.tap("Rumania's 1st Army", "Recruit/Desert")
    phone.type("How many men", "5k")
    phone.tap("Viable", "Places", "Varna", "Held by Rumania", "Campaign")
    for move in (3, 4, 5):
        end_move(phone, f"Move {move} of 5")
    end_move(phone, "The war is over")
    phone.sees("Men: 100,000 at the start, 105,000 now.\nLand gained: Varna.")
    phone.tap("Add a move")
    phone.sees("Move 6 of 6")


def counter(phone, place, across=0):
    phone.touch_map(place, across, down=11)


def listed(phone, *words):
    phone.tap("Armies")
    phone.sees(*words)
    phone.tap("Map")


def test_the_first_balkan_war_through_all_nine_moves(phone):
    phone.tap("Campaign", "New campaign", "First Balkan War", "Start")
    phone.sees(
        "Move 1 of 9",
        "Montenegro, Turkey, Serbia, Bulgaria, Greece",
        "8 October 1912",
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
    listed(phone, "Greece's Navy, Aegean.", "our stand-ins")
    end_move(phone, "Acted: Serbia.")

    # Map to table in four taps, and the losses back in three.
    counter(phone, "uskub", -23)
    phone.within(3, "Fight", "Viable", "To the table")
    phone.sees(
        "Serbia to play", "Serbia 2nd Army, 10 stands · Rifles", "Turkey 2nd Army, 20 stands"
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
    phone.within(2, "End battle", "Won by League")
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

    counter(phone, "uskub", -23)
    phone.touch_map("kosovo")
    phone.tap("Viable")
    phone.sees("Serbia's 2nd Army may not march while halted", "Allow anyway")
    phone.tap("Back")
    phone.within(2, "Rest", "Viable")
    counter(phone, "uskub", 23)
    phone.within(3, "Split", "Viable")
    listed(
        phone,
        "Turkey's 5th Army, Üsküb, contested. Weakened Small Army, 10,000 men. Marches from move 4.",
    )
    end_move(phone, "Free again: Turkey's 2nd Army and Turkey's 5th Army.")

    phone.tap("Armies")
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
        re.compile(
            r"reach the Adriatic\.\nMen: 75,000 at the start, 70,000 now\.\nLand gained: Üsküb\."
        )
    )

    phone.tap("Story", *["Earlier"] * 8)
    phone.sees("Move 1. Week of 8 October 1912", "force-marches", "Turkey: 250,000 to 235,000 men")
