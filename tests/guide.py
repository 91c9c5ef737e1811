"""Follows a page of the guide as a reader would, so that the page is its own test.

In a numbered step, **bold** is tapped, `code` is typed in the *field* that follows it, and “quoted”
words are on the screen. A field with no code before it takes the step's fenced block. A step that
begins "On the projector," moves to that device. A picture shows the device last used.
A key whose face is not its name is written <b title="Its name">its face</b>.
"""

import re
from pathlib import Path
from textwrap import dedent

from companion.scenarios.built_in import scenarios
from tests.browser.phone import LAUNCH

PAGES = sorted((Path(__file__).parent.parent / "docs/guide").glob("*.md"))
OPENS_A_TABLE = "Open a live table"
_PARTS = re.compile(r'^\d+\. (?P<step>.*(?:\n   .*)*)|^<img src="(?P<picture>[^"]+)"', re.M)
_DEEDS = re.compile(
    r"^On (?P<device>your|the \w+)"
    r"|the counter at \*\*(?P<counter>[^*]+)\*\*"
    r"|\*\*(?P<place>[^*]+)\*\* on the map"
    r'|(?:\*\*|<b title=")(?P<key>[^*"]+)(?:\*\*|")'
    r"|(?:`(?P<typed>[^`]+)` in )?\*(?P<field>[^*]+)\*"
    r"|“(?P<seen>[^”]+)”"
)


def follow(page, phone, other_device=None, take_picture=None):
    devices = {"your": phone}
    for part in _PARTS.finditer(page.read_text("utf-8")):
        if part["picture"]:
            if take_picture:
                take_picture(phone, (page.parent / part["picture"]).resolve())
            continue
        step, _, block = part["step"].partition("```text\n")
        for deed in _DEEDS.finditer(" ".join(step.split())):
            if name := deed["device"]:
                phone = devices[name] = devices.get(name) or other_device(name)
            else:
                _do(phone, deed, dedent(block.removesuffix("```")).strip())


def _do(phone, deed, block):
    if deed["counter"]:
        phone.touch_map(_place(deed["counter"]), down=11)
    elif deed["place"]:
        phone.touch_map(_place(deed["place"]))
    elif deed["key"] == OPENS_A_TABLE:
        phone.button(OPENS_A_TABLE).click()
        phone.page.wait_for_url(re.compile("/table/"), timeout=LAUNCH)
        phone.wake()
    elif deed["key"]:
        phone.tap(deed["key"])
    elif deed["field"]:
        phone.type(deed["field"], deed["typed"] or block)
    else:
        phone.sees(deed["seen"])


def _place(name):
    return next(p.id for p in scenarios()["First Balkan War"].places if p.name == name)
