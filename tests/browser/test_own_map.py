"""A campaign on a picture of the club's own map."""

import io
import json

from PIL import Image

from companion.scenarios.pictures import MOST_STORED
from companion.scenarios.reading import read_scenarios


def test_a_photo_is_scaled_down_stored_once_drawn_on_and_carried_in_a_backup(phones):
    photo = io.BytesIO()
    Image.effect_noise((4000, 3000), 30).convert("RGB").save(photo, "JPEG", quality=90)
    phone = phones().open()
    phone.tap("Campaign", "New campaign", "Your own campaign", "Start", "Edit the map")
    phone.upload(b"not a picture", "map.jpg", "Choose a picture")
    phone.sees("JPEG")
    phone.upload(photo.getvalue(), "map.jpg", "Choose a picture")
    phone.sees("No picture", timeout=40)
    box = phone.map_box()
    spot = box["x"] + box["width"] * 0.2, box["y"] + box["height"] * 0.4
    phone.page.mouse.click(*spot)
    phone.type("The new place", "Old Mill")
    phone.tap("Add it")
    phone.sees("Old Mill")

    def shared():
        phone.go("/campaign/setup")
        read = read_scenarios(phone.download("Share as a scenario").decode())
        return read.picture, next(
            place.at for place in read.wars[0].places if place.name == "Old Mill"
        )

    phone.drag(spot, (60, 0))
    phone.tap("Undo")
    picture, first = shared()
    phone.tap("Log", "Redo")
    assert shared()[1][0] > first[0] + 20
    assert len(picture) <= MOST_STORED < len(photo.getvalue())
    assert len(phone.shelf("keys", "pictures/")) == 1

    phone.go("/backup")
    backup = phone.download("Download")
    assert len(json.loads(backup)["pictures"]) == 1
    other = phones().open("/import")
    other.upload(backup)
    other.tap("Import")
    other.until(
        lambda: other.shelf("keys", "pictures/") == phone.shelf("keys", "pictures/"),
        "No picture came",
    )
