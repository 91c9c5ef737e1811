import json
import time
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from typer.testing import CliRunner

from companion.cli import app
from companion.reports.diary import diary
from companion.reports.plain import strengths_csv
from companion.store.errors import DamagedError, NewerError, StaleError
from companion.store.exchange import backup
from companion.store.exchange.arrivals import admit, examine
from companion.store.exchange.backup import read_backup, write_backup
from companion.store.journal.card import DAY
from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import MemoryShelf
from companion.table.backups import days_without_backup, gather
from tests.store.contract import game_of, opened, roll
from tests.store.running import run
from tests.store.test_released_formats import FORMATS

TEXT = (FORMATS[0] / "backup.json").read_text("utf-8")
GAMES = read_backup(TEXT)


async def take_in(home, games):
    arrivals = [await examine(home.library, saved) for saved in games]
    ids = [await admit(home.library, arrival) for arrival in arrivals]
    await home.switch(ids[0])
    return [arrival.standing for arrival in arrivals]


def test_export_wipe_import_and_restart_gives_the_same_states_and_logs(tmp_path):
    async def check():
        assert set(await take_in(await opened(FileShelf(tmp_path)), GAMES)) == {"new"}
        home = await opened(FileShelf(tmp_path))
        assert read_backup(write_backup(await gather(home, everything=True))) == GAMES
        assert set(await take_in(home, GAMES)) == {"same"}

    run(check())


def test_a_later_copy_updates_and_an_older_or_diverged_one_stands_apart():
    async def check():
        theirs, ours = await game_of(MemoryShelf(), 60), await opened(MemoryShelf())
        early = await gather(theirs, everything=False)
        await take_in(ours, early)
        await roll(theirs, 10)
        assert await take_in(ours, await gather(theirs, everything=False)) == ["later"]
        assert ours.game == theirs.game
        await roll(ours)
        mine = ours.game
        await theirs.table.undo()
        assert await take_in(ours, await gather(theirs, everything=False)) == ["diverged"]
        assert (ours.game.name, ours.game.shown) == ("Game (imported)", 69)
        assert await take_in(ours, early) == ["older"]
        assert ours.game.name == "Game (imported) 2"
        assert (await ours.library.open(theirs.table.journal.id)).game == mine
        assert not ours.library.warnings

    run(check())


def test_a_game_played_on_since_the_preview_is_not_overwritten():
    async def check():
        theirs, ours = await game_of(MemoryShelf(), 1), await opened(MemoryShelf())
        await take_in(ours, await gather(theirs, everything=False))
        await roll(theirs)
        arrival = await examine(ours.library, (await gather(theirs, everything=False))[0])
        await roll(ours)
        with pytest.raises(StaleError):
            await admit(ours.library, arrival)

    run(check())


HANDLED = {
    "byte-order mark": TEXT.encode("utf-8-sig"),
    "pasted with its mark": "\ufeff" + TEXT,
    "UTF-16": TEXT.encode("utf-16"),
    "UTF-16, big end, no mark": TEXT.encode("utf-16-be"),
    "CRLF": TEXT.replace("\n", "\r\n").encode(),
    "re-indented and reordered": json.dumps(
        json.loads(TEXT), indent=2, sort_keys=True, ensure_ascii=False
    ).encode(),
    "fenced by a chat": f"```json\n{TEXT}```\n",
    "indented by mail": TEXT.replace("\n", "\n\xa0 "),
}


@pytest.mark.parametrize("how", HANDLED)
def test_a_backup_opens_after_mail_or_an_editor_has_had_it(how):
    assert read_backup(HANDLED[how]) == GAMES


FAULTS = {
    "empty": b" ",
    "not text": b"\x89PNG\r\n\x1a\n\xff\xd8 and so on",
    "starts with": b"Dear Bob",
    "not a Matrix Companion": b'{"name": "x"}',
    "cut short": TEXT[: len(TEXT) // 2].encode(),
    "not valid JSON": TEXT.replace(",", ";", 1).encode(),
    "newer version": TEXT.replace('"format":1', '"format":2').encode(),
    "no proper id": TEXT.replace(f'"{GAMES[0].id}"', '"../../etc"').encode(),
    "nested over": b'{"a":' + b"[" * 100_000,
    "two values": TEXT.replace('"format":1', '"format":1,"format":1').encode(),
    "too long": b'{"a":' + b"9" * 5000 + b"}",
    "face must be": TEXT.replace('"faces":[1', '"faces":[7').encode(),
    "men must be": TEXT.replace('"men":25000', '"men":-25000').encode(),
    "does not follow": TEXT.replace('"ref":3,', '"ref":1,').encode(),
}


@pytest.mark.parametrize("cause", FAULTS)
def test_check_names_the_fault_with_no_traceback(cause, tmp_path):
    (tmp_path / "backup.txt").write_bytes(FAULTS[cause])
    result = CliRunner().invoke(app, ["check", str(tmp_path / "backup.txt")])
    assert (result.exit_code, type(result.exception)) == (1, SystemExit)
    assert cause in result.output


def test_check_explains_a_missing_file_and_one_too_big(tmp_path, monkeypatch):
    assert "No such file" in CliRunner().invoke(app, ["check", str(tmp_path / "gone")]).output
    monkeypatch.setattr(backup, "MOST_BYTES", 99)
    with pytest.raises(DamagedError, match="far more than any backup"):
        read_backup(TEXT)


JUNK = [
    None,
    True,
    -1,
    0,
    7,
    10**30,
    1.5,
    float("nan"),
    "",
    "x",
    "\ud800",
    [],
    {},
    [[]],
    {"type": 1},
]


def slots(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from slots(value[key])


@pytest.mark.slow
@settings(max_examples=400)
@given(st.integers(0, 2**32))
def test_any_damage_gives_a_message_or_a_game_that_can_be_shown(seed):
    rng = Random(seed)
    data = json.loads(write_backup([rng.choice(GAMES)]))
    holder, key = rng.choice(list(slots(data)))
    if rng.random() < 0.2:
        del holder[key]
    else:
        holder[key] = rng.choice(JUNK)
    with suppress(DamagedError, NewerError):
        for saved in read_backup(json.dumps(data)):
            assert (diary(saved.game) + strengths_csv(saved.game)).encode()


@given(st.binary() | st.text('{}[]",:\\ 1a').map(lambda text: b"{" + text.encode()))
def test_junk_is_always_refused_with_a_message(data):
    with pytest.raises(DamagedError):
        read_backup(data)


def test_the_reminder_comes_after_a_fortnight_of_play_without_a_backup(monkeypatch):
    async def check():
        home, now = await game_of(MemoryShelf(), 1), time.time()
        assert await days_without_backup(home) == 0
        monkeypatch.setattr(time, "time", lambda: now + 20 * DAY + 5)
        assert await days_without_backup(home) == 20
        await home.set(lambda old: replace(old, backed_up={home.table.journal.id: int(now) + 1}))
        assert await days_without_backup(home) == 0
        await roll(home)
        assert await days_without_backup(home) == 20

    run(check())
