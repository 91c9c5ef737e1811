"""How soon a phone is usable again after its socket drops, against a guest's first visit."""

import asyncio
import multiprocessing
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from benchmarks.probes import NO_OMNIBOX, USABLE, launch, tap
from benchmarks.table import lay, serve
from companion.host.server import listen
from companion.packaging import bundle
from tests.browser.phone import Phone
from tests.host.relay import Relay

RUNS, MOST = 5, 0.25


def visit_and_return(guest: Phone, relay: Relay) -> tuple[float, float]:
    """The second runs from the cut until a roll that was tapped after it is on the screen."""
    start = time.perf_counter()
    launch(guest, "Play Red")
    guest.page.get_by_role("button", name="Play Red").dispatch_event("click")
    guest.page.evaluate(USABLE, "Red argues")
    visit = time.perf_counter() - start
    guest.tap("Dice", "Infantry")
    time.sleep(2)
    start = time.perf_counter()
    relay.cut()
    tap(guest, "Infantry", r"No\.\s\d+", pause=0)
    guest.page.evaluate(USABLE, "Infantry")
    return visit, time.perf_counter() - start


def main() -> bool:
    times = []
    with tempfile.TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        work = Path(folder)
        bundle.build(work / "web")
        laid = asyncio.run(lay(work / "tables", RUNS))
        host = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, work))
        host.start()
        try:
            with sync_playwright() as playwright, Relay(listener.getsockname()[1]) as relay:
                for code, _ in laid:
                    url = f"{relay.url}table/{code}"
                    guest = Phone(playwright, work / code, url, args=NO_OMNIBOX)
                    times.append(visit_and_return(guest, relay))
                    guest.close()
        finally:
            host.kill()
    visit, back = (median(each) for each in zip(*times, strict=True))
    print(
        f"usable again after a dropped socket, s: {back:.2f} against {visit:.2f}"
        f" is {back / visit:.2f}, and may be {MOST}"
    )
    return back / visit > MOST


if __name__ == "__main__":
    sys.exit(main())
