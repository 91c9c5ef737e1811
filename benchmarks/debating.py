"""How long a new reason takes to reach a whole class. See docs/performance.md."""

import asyncio
import secrets
import sys
from pathlib import Path
from statistics import median

from benchmarks.sharing import MOST, hosted, told
from benchmarks.table import Line, line_to, reach
from companion.host.tables import Tables
from companion.store.library import Library
from companion.store.shelves.files import FileShelf
from companion.table.live.live_table import LiveTable, phone_id
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, seats_in
from companion.ui.app import routes
from tests.games.seminar import AT_LENGTH, argue, backup_from, seminar

REASONS, REST = 20, 0.5
PHONE, BIG_SCREEN = (routes.FLOOR(), (390, 844)), (routes.BIG_SCREEN(), (1920, 1080))


async def debate(origin: str, folder: Path, seats: int, phones: int, screens: int) -> list[Line]:
    """All are looking at the proposal on the floor. The first is an actor's, who will speak."""
    argue(outcomes := seminar(), a_side=0)
    code, umpire = await Tables(folder, "benchmark").lay(backup_from(outcomes))
    live = await LiveTable.open(code, Library(FileShelf(folder / code)))
    actors = list(seats_in(live.table.game))[:seats]
    joining = []
    for seat in (*actors[::-1] * phones, UMPIRE_SEAT, *[WATCHING] * screens):
        secret = umpire if seat == UMPIRE_SEAT else secrets.token_hex(32)
        if seat == WATCHING:
            await live.sit(phone_id(secret), seat)
        else:
            await live.accept(phone_id(secret), await live.invite(phone_id(umpire), seat))
        joining.append((secret, *(BIG_SCREEN if seat == WATCHING else PHONE)))
    return [await line_to(origin, code, *each, news=(b"Plan 0",)) for each in joining]


async def reason_reaching(lines: list[Line], number: int) -> float:
    words = f"Reason {number}: {AT_LENGTH}".strip()
    await lines[0].type("Your reason", words)
    await asyncio.sleep(REST)
    lines[0].plays = "Against it" if number % 2 else "For it"
    for line in lines:
        line.news = (words.encode(),)
    taken = await reach(lines)
    await asyncio.sleep(REST)
    return taken


async def measure(origin: str, folder: Path) -> list[float]:
    six, room = await debate(origin, folder, 5, 1, 0), await debate(origin, folder, 8, 3, 1)
    few, many = [], []
    for number in range(REASONS):
        few.append(await reason_reaching(six, number))
        many.append(await reason_reaching(room, number))
    return [told(f"A new reason reaching {len(room)} screens", median(many), median(few))]


if __name__ == "__main__":
    sys.exit(max(hosted(measure)) > MOST)
