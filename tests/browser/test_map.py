"""A war played on the map, with no network."""

from tests.journeys.test_war import counter, end_move


def test_from_the_map_to_the_table_and_back_within_the_tap_budgets(phone):
    phone.tap("Campaign", "New campaign", "Start")
    top = phone.map_box()["y"]
    for place in ("burgas", "plovdiv"):
        counter(phone, place)
        phone.touch_map("adrianople")
        phone.tap("Viable")
        phone.sees("to Adrianople, which is contested")
        assert phone.map_box()["y"] == top
    phone.touch_map("adrianople", down=37)
    phone.sees("All orders for Turkey's 1st Army")
    phone.touch_map("gallipoli")  # the crowd of counters hides no destination
    phone.sees("Normal March to Gallipoli")
    phone.tap("Put the counter down")

    phone.touch_map("adrianople", down=37)
    phone.within(3, "Fight", "Viable", "To the table")
    phone.sees("Open Battle in Adrianople", "Turkey to play")
    phone.tap("Turkey 1st Army", "Real dice", "Attack Bulgaria 1st Army", "6 of them", "Unargued")
    phone.within(3, "End battle", "Won by Turkey", "Apply losses")
    phone.tap("Armies")
    phone.sees("85,000 men. Halted: rested 0 of 2. Change: 15,000 lost.")
    end_move(phone, "Move 2 of 9")


def test_the_map_follows_the_army_and_zooms_and_taps_still_find_their_place(phone):
    def how_far_off_centre(place):
        box, (x, _) = phone.map_box(), phone.where_on_map(place)
        return abs(x - box["x"] - box["width"] / 2)

    phone.tap("Campaign", "New campaign", "Start")
    assert phone.map_box()["height"] > 0.65 * 844
    assert how_far_off_centre("plovdiv") > 40
    counter(phone, "plovdiv")
    phone.until(lambda: how_far_off_centre("plovdiv") < 3, "The map did not follow")
    phone.tap("Dice", "Campaign")
    phone.until(lambda: how_far_off_centre("plovdiv") < 3, "The map did not come back")

    phone.tap("Put the counter down", "Whole map")
    assert phone.where_on_map("adriatic")[0] > 0
    before = phone.where_on_map("black")[0]
    assert before < 390
    phone.page.mouse.move(195, 350)
    phone.page.mouse.wheel(0, -200)
    phone.until(lambda: phone.where_on_map("black")[0] > before + 50, "The map did not grow")
    phone.touch_map("varna")
    phone.sees("Varna\nNext to")
