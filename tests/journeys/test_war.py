"""A war played from the list of forces."""


def end_move(phone, now):
    phone.tap("End move")
    phone.sees(now)


def test_the_second_balkan_war_to_its_end_without_the_map(phone):
    phone.tap("Campaign", "New campaign", "Second Balkan War", "Start", "Show a list")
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
    phone.tap("Viable", "Provinces", "Varna", "Held by Rumania", "Campaign")
    for move in (3, 4, 5):
        end_move(phone, f"Move {move} of 5")
    end_move(phone, "The war is over")
    phone.sees("Men: 100,000 at the start, 105,000 now.\nGained: Varna.")
    phone.tap("Add a move")
    phone.sees("Move 6 of 6")
