"""Takes the README's screenshots from the built app: .venv/bin/python -m scripts.screenshots"""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from companion.packaging import bundle
from tests.browser.phone import Host, Phone

OUT = Path(__file__).parent.parent / "docs" / "screenshots"


def take(phone: Phone) -> None:
    def shot(name: str) -> None:
        phone.page.mouse.move(385, 55)
        phone.page.wait_for_timeout(800)
        phone.page.screenshot(path=OUT / f"{name}.png")

    phone.open().ready().tap("Fight", "20 stands")
    while "No hits" in phone.words():
        phone.tap("20 stands")
    shot("volley")
    phone.page.emulate_media(color_scheme="dark")
    phone.tap("Battle", "Example battle", "Dismiss", "Move by type")
    shot("battle")
    phone.page.emulate_media(color_scheme="light")
    phone.tap("Menu", "Example war")
    phone.touch_map("sofia", down=11)
    shot("war")
    phone.tap("Armies")
    shot("armies")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bundle.build(Path(folder, "web"))
        host = Host(Path(folder, "web")).start()
        camera = Phone(playwright, Path(folder, "profile"), host.url, device_scale_factor=2)
        take(camera)
        camera.close()
        host.stop()
