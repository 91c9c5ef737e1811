"""Files that a browser would hold back or spoil."""

import base64
import io
from dataclasses import replace

import pytest
from PIL import Image

from companion.reports.bulletin import last_move
from companion.reports.map_picture import ground_once, map_svg
from companion.scenarios.built_in import scenarios
from companion.scenarios.pictures import picture_of
from companion.scenarios.reading import read_scenarios

HELD = "Chrome holds back"
# Safari has not yet loaded a picture inside an SVG when it first draws the SVG.
AS_IN_SAFARI = """() => { window.Blob = class extends Blob {
    constructor(parts, options) {
        const spoil = (part) => part.replace(/href="data:[^"]*"/, "");
        super(options?.type === "image/svg+xml" ? parts.map(spoil) : parts, options);
    }
}}"""


def test_over_plain_http_a_held_file_is_explained_and_can_be_saved_as_text(phones, hosts, built):
    phone = phones(
        hosts(built).url.replace("localhost", "laptop.test"),
        args=["--host-resolver-rules=MAP laptop.test 127.0.0.1", "--no-proxy-server"],
    )
    phone.open().tap("Campaign", "Example war")
    cover = phone.page.get_by_text(HELD)
    phone.go("/backup")
    assert phone.download("Strengths")
    assert not cover.is_visible()
    phone.tap("War diary")
    cover.wait_for()
    phone.page.get_by_role("button", name="Close").click()

    phone.go("/campaign/setup")
    phone.tap("Share as a scenario")
    with phone.page.expect_download(lambda it: it.suggested_filename.endswith(".txt")) as coming:
        phone.page.get_by_role("button", name="Save it as text").click()
    assert read_scenarios(coming.value.path().read_text("utf-8")).wars[0].nations
    assert not cover.is_visible()


def test_a_saved_map_has_its_picture_under_its_counters(phones):
    scan = io.BytesIO()
    Image.new("RGB", (400, 300), (0, 255, 0)).save(scan, "PNG")
    war = scenarios()["First Balkan War"]
    places = tuple(replace(p, at=(150 + 60 * n, 900)) for n, p in enumerate(war.places))
    war = replace(war, map="", places=places, picture=picture_of(scan.getvalue()))
    page = phones().open().page
    page.evaluate(AS_IN_SAFARI)
    png = page.evaluate(
        """async (svg) => {
            const png = await (await import("./pictures.js")).pngOf(svg);
            return (await png.bytes()).toBase64();
        }""",
        str(map_svg(war, last_move(war), ground_once(war, scan.getvalue()))),
    )
    saved = Image.open(io.BytesIO(base64.b64decode(png))).convert("RGB")
    assert saved.width / saved.height == pytest.approx(4 / 3, 0.01)
    assert saved.getpixel((5, 5)) == saved.getpixel((-5, -5)) == (0, 255, 0)
    assert len(saved.getcolors(10**6)) > 10
