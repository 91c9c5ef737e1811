"""Measures the built app in Chromium, in turns with the baseline. See docs/performance.md."""

import argparse
import asyncio
import gzip
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from statistics import mean, median

from playwright.sync_api import Playwright, sync_playwright

from benchmarks.plain import build_baseline
from benchmarks.probes import NO_OMNIBOX, launch, memory, tap
from benchmarks.stores import stored
from companion.packaging import bundle
from scripts import released
from tests.browser.phone import Host, Phone

# Each tab, and words that only it shows.
TABS = {
    "Range": "Hand to hand",
    "Judge": "Reason 3",
    "Battle": "New battle",
    "Campaign": "Picking order",
    "Dice": "Aircraft",
}
# Each measure, what it is divided by, and the ratio that it must reach.
ROWS = [
    ("launch", "baseline launch", 0.35),
    ("first visit", "baseline first visit", 1.1),
    ("roll", "baseline roll", 2),
    *((name, "baseline roll", 4) for name in ("volley", *(f"tab {tab}" for tab in TABS), "march")),
    ("slowest first opening of a tab", "baseline roll", 4),
    *((f"long {name}", name, 1.25) for name in ("launch", "roll", "undo")),
    ("memory after 2,000", "memory after 100", 1.25),
    *((name, f"released {name}", 1.1) for name in ("launch", "roll", "march", "memory after 100")),
    *((name, f"released {name}", 1.25) for name in ("volley", "tab change")),
]
MOST_MEGABYTES = 12.5
REGISTER = """async () => {
    await navigator.serviceWorker.register("service-worker.js");
    await navigator.serviceWorker.ready;
}"""

Figures = dict[str, list[float]]


def download(web: Path) -> dict[str, float]:
    """For each renderer, the gzipped megabytes of everything that a browser caches."""
    sizes = {
        p.relative_to(web).as_posix(): len(gzip.compress(p.read_bytes(), 6))
        for p in web.rglob("*")
        if p.is_file()
    }
    either = {name for names in bundle.RENDERERS.values() for name in names}
    return {
        kind: sum(n for name, n in sizes.items() if name in own or name not in either) / 1e6
        for kind, own in bundle.RENDERERS.items()
    }


def march(phone: Phone) -> float:
    phone.touch_map("sofia", down=11)
    phone.touch_map("vidin")
    taken = tap(phone, "Viable", "marches from Sofia")
    phone.tap("Undo", "Dismiss")
    return taken


def play(phone: Phone, prefix: str, figures: Figures) -> None:
    figures[f"{prefix}launch"].append(launch(phone))
    figures[f"{prefix}roll"].append(tap(phone, "Infantry", times=9, pause=150))
    if prefix != "baseline ":
        figures[f"{prefix}undo"].append(tap(phone, "Undo", times=5, pause=150))
    if prefix in ("", "released "):
        rounds = [{tab: tap(phone, tab, words) for tab, words in TABS.items()} for _ in range(3)]
        figures[f"{prefix}slowest first opening of a tab"].append(max(rounds[0].values()))
        for tab in TABS:
            figures[f"{prefix}tab {tab}"].append(median(times[tab] for times in rounds))
        figures[f"{prefix}tab change"].append(
            mean(figures[f"{prefix}tab {tab}"][-1] for tab in TABS)
        )
        phone.tap("Fight")
        figures[f"{prefix}volley"].append(tap(phone, "40 stands", times=3))
        phone.tap("Campaign")
        figures[f"{prefix}march"].append(median(march(phone) for _ in range(3)))
    phone.close()


def report_progress(figures: Figures) -> None:
    so_far = (f"{name} {median(values):.1f}" for name, values in figures.items())
    print("So far:", ", ".join(so_far), file=sys.stderr, flush=True)


def measure(
    playwright: Playwright,
    work: Path,
    stores: dict[str, dict[str, str]],
    options: argparse.Namespace,
) -> Figures:
    figures: Figures = defaultdict(list)
    hosts = {
        prefix: Host(work / (prefix.strip() or "app")).start()
        for prefix in ("", "baseline ", "released ")
    }
    visited: dict[str, list[Phone]] = defaultdict(list)
    for run in range(options.runs):
        for prefix, host in hosts.items():
            if run and prefix == "released ":
                continue
            phone = Phone(playwright, work / f"{prefix}{run}", host.url, args=NO_OMNIBOX)
            figures[f"{prefix}first visit"].append(launch(phone))
            if prefix != "baseline " and run < 2:
                phone.ready()
            elif run == 0:
                phone.page.evaluate(REGISTER)
                launch(phone)
            phone.close()
            visited[prefix].append(phone)
    for host in hosts.values():
        host.stop()

    phones = {prefix: each[0] for prefix, each in visited.items()} | {"long ": visited[""][1]}
    for prefix, texts in stores.items():
        phones[prefix].aside().shelf("write", texts, {})
        phones[prefix].open().tap("Infantry")  # the first opening makes the checkpoint
        phones[prefix].page.wait_for_timeout(2000)
        phones[prefix].close()
    for _ in range(options.runs):
        for prefix, phone in phones.items():
            play(phone, prefix, figures)
        report_progress(figures)
    for run in range(options.memory_runs):
        for prefix in ("released ", ""):
            launch(phones[prefix])
            tap(phones[prefix], "Infantry", times=100, pause=0)
            figures[f"{prefix}memory after 100"].append(memory(phones[prefix]))
            if not prefix and not run:
                tap(phones[""], "Infantry", times=1900, pause=0)
                figures["memory after 2,000"].append(memory(phones[""]))
            phones[prefix].close()
        report_progress(figures)
    return figures


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, choices=range(2, 51), metavar="N")
    parser.add_argument("--memory-runs", type=int, default=5, metavar="N", help="Linux only")
    options = parser.parse_args()
    stores = {"": asyncio.run(stored(1, 1)), "long ": asyncio.run(stored(20_000, 50))}
    stores["released "] = stores[""]
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        work = Path(folder)
        bundle.build(work / "app")
        build_baseline(work / "baseline")
        released.build(released.check_out(work / "source"), work / "released")
        sizes, released_sizes = download(work / "app"), download(work / "released")
        figures = measure(playwright, work, stores, options)

    missed = max(sizes.values()) > MOST_MEGABYTES
    print("Launches in s, taps in ms, memory in MB")
    print("| Measure | Median | Against | Ratio | Must reach |\n|---|---|---|---|---|")
    for name, against, most in ROWS:
        if figures[name]:
            ours, theirs = median(figures[name]), median(figures[against])
            missed |= (over := ours / theirs > most)
            print(
                f"| {name} | {ours:.1f} | {against} {theirs:.1f} | {ours / theirs:.2f} | {most}{' MISSED' * over} |"
            )
    for kind, size in sizes.items():
        missed |= (ratio := size / released_sizes[kind]) > 1.1
        against = f"released {released_sizes[kind]:.2f} MB | {ratio:.2f}"
        print(f"| download, {kind} | {size:.2f} MB | {against} | 1.1, and {MOST_MEGABYTES} MB |")
    return missed


sys.exit(main())
