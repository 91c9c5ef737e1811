"""Kills the app at random moments, and reports whether anything shown as done was lost:

    .venv/bin/python -m scripts.kills

It sends SIGKILL only to the process groups that it starts. Needs the `test` extra.
"""

import argparse
import asyncio
import os
import re
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from random import Random

from companion.games.core.flow import Hearing
from companion.games.core.opening import begin, open_game
from companion.games.loose.rolls import FireVolley
from companion.store.library import Library
from companion.store.shelves.files import FileShelf
from companion.table.home import Home

# Each round gives the last result shown before the kill, and the last one found after it.
Rounds = Iterator[tuple[int, int]]

TAPS = {
    "/dice": ["Infantry", "All six"],
    "/dice/fight": ["Raise modifier", "40 stands", "Lower modifier"],
    "/judge": ["Telling: Reason 1", "Strong", "Faulty: Reason 1", "Weak"],
}


@contextmanager
def doomed(*command: str) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(
        command,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            yield process
        finally:
            kill(process)


def kill(process: subprocess.Popen[str]) -> None:
    with suppress(ProcessLookupError):
        os.killpg(process.pid, signal.SIGKILL)


async def opened(folder: Path) -> Home:
    home = Home(Library(FileShelf(folder)))
    await home.start()
    return home


async def roll_until_killed(folder: Path) -> None:
    home = await opened(folder)
    for _ in range(100_000):
        await home.table.send(FireVolley(20), Hearing())
        print(home.game.shown, flush=True)
        await home.table.tidy()


def on_files(folder: Path, kills: int, rng: Random) -> Rounds:
    for n in range(kills):
        if n == kills // 2:  # Quick play rewrites its one page; other games append
            asyncio.run(
                Home(Library(FileShelf(folder))).adopt(begin(open_game("Kills", "battles")))
            )
        with doomed(sys.executable, "-m", "scripts.kills", "--victim", str(folder)) as victim:
            assert victim.stdout
            first = victim.stdout.readline()
            time.sleep(rng.uniform(0, 0.1))
            kill(victim)
            shown = int((first + victim.stdout.read()).split()[-1])
        home = asyncio.run(opened(folder))
        yield shown, 0 if home.library.warnings else home.game.shown


def in_a_browser(folder: Path, kills: int, rng: Random) -> Rounds:
    from playwright.sync_api import Error, sync_playwright

    from companion.packaging import bundle
    from scripts.browsers import find_chromium
    from tests.browser.phone import QUIET, Host, Phone

    bundle.build(folder / "web")
    host = Host(folder / "web").start()
    port_file = folder / "profile" / "DevToolsActivePort"
    flags = [
        *QUIET,
        "--headless",
        "--no-first-run",
        "--remote-debugging-port=0",
        "--lang=en-GB",
        "--enable-unsafe-swiftshader",
    ]
    flags += [f"--user-data-dir={port_file.parent}", *["--no-sandbox"] * (os.geteuid() == 0)]
    route, shown = "/dice", 0
    with sync_playwright() as playwright:
        phone = Phone(playwright, port_file.parent, host.url)

        def latest() -> int:
            return max(map(int, re.findall(r"No\. (\d+)", phone.words())), default=0)

        for n in range(kills + 1):
            port_file.unlink(missing_ok=True)
            with doomed(
                find_chromium() or playwright.chromium.executable_path, *flags, "about:blank"
            ) as browser:
                while not (port_file.exists() and "\n" in port_file.read_text()):
                    assert browser.poll() is None, "Chromium did not start"
                    time.sleep(0.05)
                address = f"http://127.0.0.1:{port_file.read_text().split()[0]}"
                phone.context = playwright.chromium.connect_over_cdp(address).contexts[0]
                phone.use(phone.context.pages[0])
                phone.page.set_viewport_size({"width": 390, "height": 844})
                phone.open(route)
                if n:
                    yield shown, 0 if "damaged" in phone.words() else latest()
                else:
                    phone.ready()
                if n == kills:
                    break
                if n == kills // 2:
                    phone.tap("Battle", "New battle", "Start")
                route, shown = rng.choice(list(TAPS)), 0
                phone.page.evaluate("route => location.hash = route", route)
                phone.button(TAPS[route][0]).wait_for()
                axe = threading.Timer(rng.uniform(0.2, 1.5), kill, [browser])
                axe.start()
                with suppress(Error):
                    for name in TAPS[route] * 200:
                        phone.button(name).dispatch_event("click", timeout=3000)
                        shown = max(shown, latest())
                axe.join()
    host.stop()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200, help="for each storage")
    parser.add_argument("--storage", choices=["file", "browser"], help="by default, both")
    parser.add_argument("--seed", type=int)
    parser.add_argument("--victim", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.victim:
        asyncio.run(roll_until_killed(options.victim))
        return 1
    failed = False
    for name, rounds in {"file": on_files, "browser": in_a_browser}.items():
        if options.storage in (None, name):
            with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
                results = list(rounds(Path(folder), options.kills, Random(options.seed)))
            lost = sum(max(0, shown - found) for shown, found in results)
            seen = sum(bool(shown) for shown, _ in results)
            print(
                f"{name}: {len(results)} kills, {seen} with a result on show, {lost} lost",
                flush=True,
            )
            failed |= bool(lost) or not seen
    return failed


if __name__ == "__main__":
    sys.exit(main())
