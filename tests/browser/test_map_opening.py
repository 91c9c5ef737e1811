"""What a phone shows when the map opens."""


def test_the_example_war_opens_with_adrianople_in_view_at_every_size(phone):
    def is_in_view(place):
        box, (x, y) = phone.map_box(), phone.where_on_map(place)
        bottom = min(box["y"] + box["height"], phone.page.viewport_size["height"])
        return box["x"] + 50 < x < box["x"] + box["width"] - 50 and box["y"] + 20 < y < bottom - 25

    phone.tap("Menu", "Example war")
    for width, height in ((390, 844), (320, 568), (844, 390), (768, 1024), (1280, 720)):
        phone.page.set_viewport_size({"width": width, "height": height})
        phone.until(phone.tabs_fit, "The tabs stayed where they were")
        phone.until(lambda: is_in_view("adrianople"), f"Adrianople is cut off at {width} wide")
