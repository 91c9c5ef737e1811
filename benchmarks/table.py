"""A live table's speed and memory, against a host in a process of its own. Linux only."""

import asyncio
import json
import multiprocessing
import re
import secrets
import socket
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles

import msgpack
from playwright.sync_api import sync_playwright
from websockets.asyncio.client import ClientConnection, connect

from benchmarks.probes import NO_OMNIBOX, USABLE, launch
from companion.host.opening import A_BATTLE, new_game
from companion.host.server import listen, make_server, serve_until_stopped
from companion.host.table_site import TableSite
from companion.host.tables import Tables
from companion.packaging import bundle
from tests.browser.phone import Phone
from tests.host.wire import click, fields_in, keys_in, typing

TABLES, PHONES, EVERY, SECONDS = 50, 6, 10, 60
NEWS = (b" to play", "No.\N{NO-BREAK SPACE}".encode(), b"Pick a seat", b"Aircraft")
Laid = tuple[str, str]


def serve(listener: socket.socket, work: Path) -> None:
    site = TableSite(work / "web", Tables(work / "tables", "benchmark"))
    serve_until_stopped(make_server(site.app()), listener)


class Line:
    """A phone's socket. It notes when each frame comes, and draws nothing."""

    def __init__(self, connection: ClientConnection, news: tuple[bytes, ...]) -> None:
        self.connection, self.news, self.frames = connection, news, 0
        self.fields: dict[str, int] = {}
        self.plays = "Next player"
        self.keys: dict[str, int] = {}
        self.came: asyncio.Queue[float] = asyncio.Queue()
        self.listening = asyncio.create_task(self._listen())

    async def _listen(self) -> None:
        answered = 0.0
        async for frame in self.connection:
            if time.monotonic() - answered > 1:  # its sign of life
                answered = time.monotonic()
                await self.connection.send("{}")
            if isinstance(frame, str):
                continue
            self.frames += 1
            if any(words in frame for words in self.news):
                self.came.put_nowait(time.perf_counter())
            if b"OutlinedButton" in frame or b"TextField" in frame:
                message = msgpack.unpackb(frame[1:], strict_map_key=False)
                self.keys |= keys_in(message)
                self.fields |= fields_in(message)

    async def tap(self, name: str) -> None:
        key = [key for said, key in self.keys.items() if said.startswith(name)][-1]
        await self.connection.send(click(key, self.frames))

    async def type(self, label: str, words: str) -> None:
        for frame in typing(self.fields[label], words, self.frames):
            await self.connection.send(frame)


async def line_to(
    origin: str,
    code: str,
    secret: str,
    route: str = "/",
    size: tuple[int, int] = (390, 844),
    news: tuple[bytes, ...] = NEWS,
) -> Line:
    address = f"ws{origin[4:]}/table/{code}/socket"
    line = Line(await connect(address, additional_headers={"Origin": origin}, proxy=None), news)
    window = {"width": size[0], "height": size[1]}
    await line.connection.send(
        json.dumps({"secret": secret, "facts": {"paths": [route]}, "window": window})
    )
    await asyncio.wait_for(line.came.get(), 30)
    return line


async def join(origin: str, table: Laid, phones: int, rolls: bool) -> list[Line]:
    """The umpire, who plays both sides, and watchers. All follow the battle, or else the dice."""
    lines = []
    for secret in (table[1], *(secrets.token_hex(32) for _ in range(phones - 1))):
        line = await line_to(origin, table[0], secret)
        if secret != table[1]:
            await line.tap("Watch")
            await line.came.get()
        if rolls:
            await line.tap("Dice")
            await line.came.get()
            line.plays = "Infantry"
        lines.append(line)
    return lines


async def reach(lines: list[Line]) -> float:
    """Milliseconds until the last phone has been sent a roll, or the next player's go."""
    for line in lines:
        line.came = asyncio.Queue()
    start = time.perf_counter()
    await lines[0].tap(lines[0].plays)
    async with asyncio.timeout(30):
        return 1000 * (max([await line.came.get() for line in lines]) - start)


async def acting(lines: list[Line], wait: float, every: float, times: int) -> list[float]:
    await asyncio.sleep(wait)
    taken = []
    for _ in range(times):
        taken.append(await reach(lines))
        await asyncio.sleep(every - taken[-1] / 1000)
    return taken


def megabytes(pid: int) -> float:
    return (
        int(re.findall(r"(?m)^Pss: +(\d+)", Path(f"/proc/{pid}/smaps_rollup").read_text())[0])
        / 1024
    )


def p95(times: list[float]) -> float:
    return quantiles(times, n=20)[-1]


async def crowd(origin: str, laid: list[Laid], pid: int) -> list[tuple[str, float, float, float]]:
    rows, lone, unused = [], [], iter(laid)
    for rolls, name in ((False, "Next player"), (True, "a roll")):
        one, six = [await join(origin, next(unused), phones, rolls) for phones in (1, PHONES)]
        alone, together = [], []
        for _ in range(40):
            alone += await acting(one, 0, 0.2, 1)
            together += await acting(six, 0, 0.3, 1)
        rows.append((f"{name} reaching six phones, ms", median(together), median(alone), 4.0))
        lone += together
    before, rng = megabytes(pid), Random(0)
    tables = [
        await join(origin, table, PHONES, rolls)
        for table, rolls in zip(unused, cycle((False, True)))
    ]
    busy = await asyncio.gather(
        *(acting(lines, rng.random() * EVERY, EVERY, SECONDS // EVERY) for lines in tables)
    )
    return [
        *rows,
        (
            f"95th percentile at {TABLES} tables, ms",
            p95([each for table in busy for each in table]),
            p95(lone),
            3,
        ),
        ("MB a phone", (megabytes(pid) - before) / (TABLES * PHONES), 1, 2),
    ]


def first_visits(origin: str, laid: list[Laid], work: Path) -> tuple[str, float, float, float]:
    guests, apps = [], []
    with sync_playwright() as playwright:
        for code, _ in laid:
            app = Phone(playwright, work / f"app-{code}", f"{origin}/", args=NO_OMNIBOX)
            apps.append(launch(app))
            app.close()
            guest = Phone(playwright, work / code, f"{origin}/table/{code}", args=NO_OMNIBOX)
            start = time.perf_counter()
            launch(guest, "Play Red")
            guest.page.get_by_role("button", name="Play Red").dispatch_event("click")
            guest.page.evaluate(USABLE, "Red argues")
            guests.append(time.perf_counter() - start)
            guest.close()
    return "a guest's first visit, s", median(guests), median(apps), 0.6


async def lay(folder: Path, tables: int) -> list[Laid]:
    return [await Tables(folder, "benchmark").lay(new_game(A_BATTLE)) for _ in range(tables)]


def main() -> bool:
    with tempfile.TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        work, origin = Path(folder), f"http://localhost:{listener.getsockname()[1]}"
        bundle.build(work / "web")
        laid = asyncio.run(lay(work / "tables", TABLES + 9))
        host = multiprocessing.get_context("spawn").Process(target=serve, args=(listener, work))
        host.start()
        try:
            rows = [
                *asyncio.run(crowd(origin, laid[5:], host.pid or 0)),
                first_visits(origin, laid[:5], work),
            ]
        finally:
            host.kill()
    for name, ours, theirs, most in rows:
        print(f"{name}: {ours:.2f} against {theirs:.2f} is {ours / theirs:.2f}, and may be {most}")
    return any(ours / theirs > most for _, ours, theirs, most in rows)


if __name__ == "__main__":
    sys.exit(main())
