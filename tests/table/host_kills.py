"""Six random players, whose host is killed again and again. Run as a program, since it forks."""

import asyncio
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path
from random import Random

from companion.games.war.notes import SendNote
from companion.games.war.secrecy import seen_by
from companion.host.tables import Tables
from companion.store.exchange.backup import read_backup, write_backup
from companion.table.live.live_table import phone_id
from companion.table.live.rights import seats_in
from tests.games import chaos
from tests.table.seated import backup_of, guest


def report_steps(table, shown):
    """As the table confirms each one. A phone's own send may go on to store its sent orders."""

    def reporting(step):
        async def reported(*details):
            done = await step(*details)
            if done and done.events:  # an outcome's, or those of the entry undone
                os.write(shown, f"{table.journal.last.id}\n".encode())
            return done

        return reported

    table.send, table.undo = reporting(table.send), reporting(table.undo)


def report_inner_entries(pages, file):
    """An undo past a note is one action of several entries, and is counted by its last."""
    append = pages.append

    async def appending(entries, game):
        with file.open("a") as inner:
            inner.writelines(f"{entry.id}\n" for entry in entries[:-1])
        await append(entries, game)

    pages.append = appending


async def player(live, secret, rng):
    phone = guest(live, secret)
    while True:
        command, chance = chaos.command(rng, phone.game), rng.random()
        if 0.8 < chance <= 0.9:  # for an undo to pass by
            command = SendNote(phone.seat, "Psst", from_umpire=False)
        await asyncio.sleep(rng.choice([0, 0, 0.002]))  # so that the screen is often out of date
        if chance < 0.02:  # the line drops, and the phone comes back
            phone.stop_watching()
            phone = guest(live, secret)
        with suppress(*chaos.REFUSALS):
            await (phone.undo() if chance > 0.9 else phone.send(command, chaos.hearing(rng)))


async def host(folder, code, secrets, seed, shown):
    live = await Tables(folder, "test").get(code)
    report_steps(live.table, shown)
    report_inner_entries(live.table.journal.pages, folder / "inner")
    await asyncio.gather(
        *(player(live, secret, Random(f"{seed} {n}")) for n, secret in enumerate(secrets))
    )


async def laid(folder):
    tables = Tables(folder, "test")
    code, secret = await tables.lay(backup_of("war"))
    live = await tables.get(code)
    seats = list(seats_in(live.table.game))
    for seat in seats:
        await live.sit(phone_id(seat), seat)
    return code, [secret, *seats]


async def check(folder, code, secrets, runs):
    live = await Tables(folder, "test").get(code)
    whole = await live.table.read_whole()
    ids, inner = [entry.id for entry in whole.entries], set((folder / "inner").read_text().split())
    assert len(set(ids)) == len(ids), "An entry is doubled."
    position = {each: n for n, each in enumerate(each for each in ids if each not in inner)}
    last = 0
    for shown in runs:
        at = [position[entry] for entry in shown]
        # A kill may come between storing an action and showing it, but for one action only.
        assert at[0] - last in (1, 2) and at == list(range(at[0], at[-1] + 1)), (last, at)
        last = at[-1]
    (replayed,) = read_backup(write_backup([whole]))
    for phone in (guest(live, secret) for secret in secrets):
        assert phone.seat and phone.all_known == seen_by(phone.seat, replayed.game)
    seats = len({entry.by for entry in whole.entries} - {""})
    print(
        f"{len(runs)} kills, {sum(map(len, runs))} actions from {seats} seats, none lost or doubled"
    )


def main(folder, kills):
    (code, secrets), runs, rng = asyncio.run(laid(folder)), [], Random(0)
    for seed in range(kills):
        heard, shown = os.pipe()
        if not (child := os.fork()):
            asyncio.run(host(folder, code, secrets, seed, shown))
        os.close(shown)
        with os.fdopen(heard) as lines:
            first = lines.readline()
            time.sleep(rng.random() * 0.06)
            os.kill(child, signal.SIGKILL)
            assert os.waitpid(child, 0)[1] == signal.SIGKILL, "The host died by itself."
            runs.append((first + lines.read()).split())
    asyncio.run(check(folder, code, secrets, runs))


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
