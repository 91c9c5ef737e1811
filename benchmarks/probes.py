"""Timing from inside the page, the same way for the app and the baseline."""

import re
import time
from pathlib import Path
from statistics import median

from tests.browser.phone import Phone

# Desktop Chromium loads its address bar's pages at every start, for a second. No phone does.
NO_OMNIBOX = ["--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup"]
USABLE = """async (key) => {
    const button = () => [...document.querySelectorAll("[role=button]")].some((b) => b.textContent.startsWith(key));
    const covered = () => document.getElementById("loading")?.hidden === false;
    while (!button() || covered()) {
        document.querySelector("flt-semantics-placeholder")?.click();
        await new Promise((done) => setTimeout(done, 20));
    }
}"""

# From the tap until the accessibility tree, which follows the painted frame, shows the result.
TAP = """async ([name, awaited, times, pause]) => {
    const host = document.querySelector("flt-semantics-host");
    const shown = () => host.textContent.match(new RegExp(awaited))?.[0];
    const taken = [];
    while (times--) {
        await new Promise((done) => setTimeout(done, pause));
        const button = [...host.querySelectorAll("[role=button]")].find((b) => b.textContent.startsWith(name));
        const before = shown(), start = performance.now();
        await new Promise((done, fail) => {
            const timer = setTimeout(() => fail(new Error(`${name} gave no ${awaited}`)), 30000);
            const watcher = new MutationObserver(() => {
                if (!shown() || shown() === before) return;
                watcher.disconnect();
                clearTimeout(timer);
                done();
            });
            watcher.observe(host, { subtree: true, childList: true, characterData: true });
            button.click();
        });
        taken.push(performance.now() - start);
    }
    return taken;
}"""
NUMBER = r"No\.\s\d+"


def launch(phone: Phone, key: str = "Infantry") -> float:
    """Seconds from starting a new browser process to a usable key."""
    phone.close()
    start = time.perf_counter()
    phone.launch().page.goto(phone.url, wait_until="commit")
    phone.page.evaluate(USABLE, key)
    return time.perf_counter() - start


def tap(phone: Phone, name: str, awaited: str = NUMBER, times: int = 1, pause: int = 300) -> float:
    """The median milliseconds of these taps."""
    return median(phone.page.evaluate(TAP, [name, awaited, times, pause]))


def memory(phone: Phone) -> float:
    """Megabytes that the page's process holds, Python's worker included. Linux only."""
    phone.context.new_cdp_session(phone.page).send("HeapProfiler.collectGarbage")
    time.sleep(1)
    processes = phone.context.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    reports = (
        Path(f"/proc/{p['id']}/smaps_rollup").read_text()
        for p in processes["processInfo"]
        if p["type"] == "renderer"
    )
    return max(int(re.findall(r"^Pss: +(\d+)", report, re.M)[0]) for report in reports) / 1024
