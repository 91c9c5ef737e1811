"""Whether one table's work stops another, and what a full table costs. See docs/performance.md."""

import asyncio
import json
import multiprocessing
import sys
import tempfile
import time
from collections.abc import Callable, Coroutine, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from multiprocessing.sharedctypes import Synchronized
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from benchmarks.stores import stored
from benchmarks.table import PHONES, Laid, acting, join, lay, p95, serve
from companion.games.battle.lifecycle import StartBattle
from companion.games.core.opening import begin, open_game
from companion.games.state.rosters import ListedUnit, Roster
from companion.games.state.war import Clash
from companion.host.server import listen
from companion.host.tables import Tables
from companion.scenarios.built_in import scenarios
from companion.store.exchange.backup import Backup
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.home import Home
from companion.ui.app import routes
from tests.games.seminar import backup_from
from tests.host.wire import WirePhone

TAPS, EVERY, CROWD = 60, 0.15, 30
MOST = 5  # for every ratio
SPAWN = multiprocessing.get_context("spawn")
Job = Callable[[SimpleNamespace, Sequence[Laid]], Iterator[None]]


def told(name: str, ours: float, theirs: float) -> float:
    ratio = ours / theirs
    print(
        f"{name}: {ours:.0f} ms against {theirs:.0f} is {ratio:.2f}, and may be {MOST}", flush=True
    )
    return ratio


async def long_war() -> Backup:
    shelf = MemoryShelf()
    shelf.texts = await stored(20_000, 1)
    home = Home(Library(shelf))
    await home.start()
    return Backup([await home.table.read_whole()])


def huge_clash(men: int) -> Backup:
    """A hundred armies a side, at the finest scale."""
    war = scenarios()["First Balkan War"]
    ours = war.army("Bulgaria-2")
    theirs = next(army for army in war.armies if war.are_enemies(army.nation, ours.nation))
    armies = tuple(
        replace(army, id=f"{army.id}-{n}", name=f"Army {n}", men=men, place=ours.place)
        for n in range(100)
        for army in (ours, theirs)
    )
    clash = Clash("clash", "Open Battle", ours.place, tuple(army.id for army in armies))
    options = replace(war.options, men_per_stand=500)
    war = replace(war, armies=armies, clashes=(clash,), options=options)
    return backup_from(begin(open_game("Huge", "war", war)))


def great_battle() -> Backup:
    rosters = tuple(
        Roster(
            "Army", tuple(ListedUnit(f"Unit {n}", "Infantry", "Rifles", 6) for n in range(units))
        )
        for units in (499, 1)
    )
    return backup_from(begin(open_game("Great", "battles"), StartBattle(rosters=rosters)))


def copying(host: SimpleNamespace, laid: Sequence[Laid]) -> Iterator[None]:
    phone = WirePhone(host, *laid[0], routes.LIVE_TABLE())
    phone.wait_for("Download a copy")
    yield
    while True:
        phone.tap("Download a copy")
        while True:
            if isinstance(frame := phone.socket.recv(60), bytes):
                phone.frames += 1
            elif (news := json.loads(frame)).get("ask", [""])[0] == "download":
                break
            phone.socket.send("{}")
        phone.socket.send(json.dumps({"answer": news["id"], "done": True}))
        time.sleep(0.05)
        yield


def joining(host: SimpleNamespace, laid: Sequence[Laid]) -> Iterator[None]:
    """Each table's armies differ, so no odds are remembered."""
    yield
    for table in laid:
        with WirePhone(host, *table, routes.WAR()) as phone:
            phone.wait_for("Settle it quickly")
        yield
        time.sleep(0.4)


def moving(host: SimpleNamespace, laid: Sequence[Laid]) -> Iterator[None]:
    phones = [WirePhone(host, *laid[0])]
    for _ in range(PHONES - 1):
        phones.append(WirePhone(host, laid[0][0]))
        phones[-1].tap("Watch")
        phones[-1].wait_for("Unit 1")
    yield
    while True:
        for key, said in (("Move each unit", "499 moves"), ("Undo", "Undone")):
            phones[0].tap(key)
            phones[0].wait_for(said)
            for phone in phones[1:]:
                phone.socket.recv(20)
                with suppress(TimeoutError):
                    while True:
                        phone.socket.recv(0)
                phone.socket.send("{}")
            time.sleep(0.4)
        yield


def work(job: Job, origin: str, laid: Sequence[Laid], done: "Synchronized[int]") -> None:
    """In a process of its own, so that reading its frames does not delay the timed phones."""
    for _ in job(SimpleNamespace(url=origin), laid):
        done.value += 1


async def beside_jobs(
    origin: str, table: Laid, jobs: dict[str, tuple[Job, list[Laid]]]
) -> list[float]:
    ratios, lines = [], await join(origin, table, PHONES, rolls=False)
    for name, (job, laid) in jobs.items():
        quiet, done = await acting(lines, 0, EVERY, TAPS), SPAWN.Value("i", -1)
        worker = SPAWN.Process(target=work, args=(job, origin, laid, done))
        worker.start()
        try:
            while done.value < 0 and worker.is_alive():
                await asyncio.sleep(0.05)
            busy: list[float] = []
            while worker.is_alive() and (len(busy) < TAPS or done.value < 1):
                busy += await acting(lines, 0, EVERY, 1)
            if worker.exitcode:
                raise RuntimeError(f"The job failed: {name}")
        finally:
            worker.kill()
        about = f"done {done.value} times, slowest tap {max(busy):.0f} ms"
        ratios.append(told(f"95th percentile beside {name} ({about})", p95(busy), p95(quiet)))
    return ratios


async def full_table(origin: str, laid: Sequence[Laid]) -> float:
    six, all_phones = [
        await join(origin, table, phones, rolls=False)
        for table, phones in zip(laid, (PHONES, CROWD), strict=True)
    ]
    few, many = [], []
    for _ in range(30):
        few += await acting(six, 0, EVERY, 1)
        many += await acting(all_phones, 0, 2 * EVERY, 1)
    return told(f"Next player reaching {CROWD} phones", median(many), median(few))


async def measure(origin: str, folder: Path) -> list[float]:
    tables, plain = Tables(folder, "benchmark"), await lay(folder, 3)
    clashes = [await tables.lay(huge_clash(100_000 - 500 * n)) for n in range(25)]
    jobs: dict[str, tuple[Job, list[Laid]]] = {
        "a quick battle's odds": (joining, clashes),
        "Move each unit": (moving, [await tables.lay(great_battle())]),
        "a copy of a 90-move war": (copying, [await tables.lay(await long_war())]),
    }
    return [await full_table(origin, plain[1:]), *await beside_jobs(origin, plain[0], jobs)]


def hosted(measure: Callable[[str, Path], Coroutine[None, None, list[float]]]) -> list[float]:
    with tempfile.TemporaryDirectory() as folder, listen("127.0.0.1", 0) as listener:
        home, origin = Path(folder), f"http://localhost:{listener.getsockname()[1]}"
        (home / "web").mkdir()
        host = SPAWN.Process(target=serve, args=(listener, home))
        host.start()
        try:
            return asyncio.run(measure(origin, home / "tables"))
        finally:
            host.kill()


if __name__ == "__main__":
    sys.exit(max(hosted(measure)) > MOST)
