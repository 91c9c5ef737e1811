"""Walks the guide's pages in the built app, and takes their pictures.

.venv/bin/python -m scripts.screenshots [PAGE.md ...]
"""

import io
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image
from playwright.sync_api import Playwright, sync_playwright

from companion.packaging import bundle
from tests.browser.phone import Host, Phone
from tests.guide import PAGES, follow

PHONE, PROJECTOR = (390, 844), (1280, 720)


def take_picture(phone: Phone, path: Path) -> None:
    page, is_dark = phone.page, path.stem.endswith("-dark")
    page.emulate_media(color_scheme="dark" if is_dark else "light")
    page.mouse.move(385, 55)  # off every key
    page.wait_for_timeout(1500)
    picture = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(path, optimize=True)
    page.emulate_media(color_scheme="light")


def walk(page: Path, playwright: Playwright, url: str, profiles: Path) -> None:
    with ExitStack() as closing:

        def device(name: str, address: str) -> Phone:
            size, scale = (PROJECTOR, 1) if name == "the projector" else (PHONE, 1.5)
            made = Phone(playwright, profiles / name, address, size, device_scale_factor=scale)
            closing.callback(made.close)
            return made.open()

        own = device("own", url).ready()
        follow(page, own, lambda name: device(name, own.page.url.partition("#")[0]), take_picture)


def main(pages: list[Path]) -> None:
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        bundle.build(Path(folder, "web"))
        host = Host(Path(folder, "web"), tables=Path(folder, "tables")).start()
        try:
            for page in pages:
                walk(page, playwright, host.url, Path(folder, page.stem))
                print(f"{page.name} is true of the app")
        finally:
            host.stop()


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]] or PAGES)
