"""Every screen, filled with the example games, at each size. SHOTS names a folder for pictures."""

import os
from pathlib import Path

import pytest

from companion.ui.app import routes
from tests.example_routes import BATTLE, WAR

SIZES = {
    "small": {"size": (320, 568)},
    "usual, dark, with a notch": {"size": (390, 844), "color_scheme": "dark"},
    "landscape": {"size": (844, 390)},
    "tablet, dark": {"size": (820, 1180), "color_scheme": "dark"},
    "text at 200%": {"size": (390, 844), "args": ["--blink-settings=defaultFontSize=32"]},
}
NOTCH = {"top": 47, "bottom": 34}

# Scrolls each pane to its end, keeping the best view that it gets of every control.
AUDIT = """async ([top, bottom]) => {
    const pause = () => new Promise((done) => setTimeout(done, 130));
    const controls = () => document.querySelectorAll("flt-semantics-host :is([role=button], input, textarea)");
    const scrolls = (node) => /scroll|hidden/.test(node.style.overflowY);
    const paneOf = (node) => { do node = node.parentElement; while (node && !scrolls(node)); return node; };
    const best = new Map();
    function look() {
        for (const node of controls()) {
            const box = node.getBoundingClientRect(), view = paneOf(node)?.getBoundingClientRect() ?? box;
            const high = Math.min(box.bottom, view.bottom, innerHeight - bottom) - Math.max(box.top, view.top, top);
            const wide = box.left < -1 || box.right > innerWidth + 5 ? 0 : box.width;
            const name = (node.getAttribute("aria-label") ?? node.textContent).trim();
            const before = best.get(node) ?? { high: 0, wide: 0 };
            best.set(node, { name, high: Math.max(high, before.high), wide: Math.max(wide, before.wide) });
        }
    }
    look();
    for (const pane of [...document.querySelectorAll("flt-semantics")].filter(scrolls)) {
        const view = pane.getBoundingClientRect();
        const unseen = () => [...best].some(([node, seen]) => pane.contains(node) && seen.high < 47.5);
        for (let step = 0; step < 60 && unseen(); step++) {
            const at = { clientX: view.left + 4, clientY: view.top + view.height / 2 };
            pane.dispatchEvent(new WheelEvent("wheel", { ...at, deltaY: view.height - 60, bubbles: true }));
            await pause();
            look();
        }
    }
    return [...best.values()]
        .filter(({ name, high, wide }) => !/[\\p{L}\\d]/u.test(name) || Math.min(high, wide) < 47.5)
        .map(({ name, high, wide }) => `“${name}” shows ${Math.round(wide)} by ${Math.round(high)}`);
}"""


@pytest.mark.parametrize(
    "size", [s if s == "small" else pytest.param(s, marks=pytest.mark.sizes) for s in SIZES]
)
def test_no_control_is_unnamed_too_small_or_out_of_reach(phones, size):
    phone = phones(**SIZES[size]).launch()
    insets = NOTCH if "notch" in size else {"top": 0, "bottom": 0}
    phone.context.new_cdp_session(phone.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    faults, visited = [], []

    def audit(arriving=""):
        phone.until(lambda: f"#/{arriving}" in phone.page.url, f"Not at {arriving}")
        phone.settle()
        route = phone.page.url.partition("#/")[2]
        visited.append(route)
        if folder := os.environ.get("SHOTS"):
            phone.page.screenshot(path=Path(folder, size.split(",")[0], f"{len(visited):02}.png"))
        faults.extend(
            f"{route}: {fault}" for fault in phone.page.evaluate(AUDIT, list(insets.values()))
        )
        faults.extend(
            f"{route}: {words}"
            for words in ("Nothing to show", "went wrong")
            if words in phone.words()
        )

    def go(route):
        phone.go(f"/{route}")

    phone.open("/menu")
    for example, paths in (("Example battle", BATTLE), ("Example war", WAR)):
        go("menu")
        phone.tap(example)
        for route in paths.split():
            go(route)
            audit()
    go("campaign/fight/Turkey-1")
    phone.tap("Viable", "Enter losses")
    audit("campaign/clash")
    go("campaign/paste-orders")
    phone.type("Players' messages", "Serbia\n2nd Army: rest because the men are tired")
    phone.tap("Queue them", "Serbia's 2nd Army")
    audit("campaign/orders/")
    go("campaign/new")
    phone.tap("The Salt Road", "Start")
    phone.sees("Move 1 of 5")
    go("campaign/map")
    audit()
    go("battle/new")
    phone.tap("No roster", "Start", "Attack")
    audit("battle/attack")
    go("dice")
    phone.tap("Real dice", "Infantry")
    audit("real-dice")

    assert faults == []
    assert [r for r in routes.ROUTES if all(r.ids_in(path) is None for path in visited)] == []
