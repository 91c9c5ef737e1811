"""The one suite for every storage. It needs no pytest, so it also runs inside the browser."""

from contextlib import contextmanager
from dataclasses import replace
from datetime import date

from companion.games.core.flow import Hearing
from companion.games.core.opening import RenameGame, begin, open_game
from companion.games.loose.rolls import MoveTroops
from companion.store.errors import StaleError
from companion.store.journal.checkpoint import Checkpoint
from companion.store.journal.pages import PAGE
from companion.store.journal.rescue import raw_data, set_aside
from companion.store.library import Library
from companion.store.shelves.database import Database
from companion.table.home import Home

ROLL = MoveTroops(("Aircraft",))


@contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"{kind.__name__} was not raised")


async def opened(shelf, stamp="code"):
    home = Home(Library(shelf, stamp))
    await home.start()
    return home


async def roll(home, times=1):
    for _ in range(times):
        await home.table.send(ROLL, Hearing())
        await home.table.tidy()


async def game_of(shelf, rolls, name="Game"):
    home = await opened(shelf)
    await home.adopt(begin(open_game(name, "battles")))
    await roll(home, rolls)
    return home


class Watched:
    """A shelf that counts what passes through it."""

    def __init__(self, shelf):
        self.shelf, self.keys, self.reads, self.written = shelf, shelf.keys, 0, 0

    async def read(self, key):
        self.reads += 1
        return await self.shelf.read(key)

    async def write(self, texts, expect):
        self.written += sum(len(text or "") for text in texts.values())
        await self.shelf.write(texts, expect)


async def case_texts_come_back_as_written(shelf):
    await shelf.write({"b/two": "Üsküb 🐎\r\n", "b/one": "", "bb/one": "x"}, {})
    assert await shelf.keys("b/") == ["b/one", "b/two"]
    assert [await shelf.read(key) for key in ("b/two", "b/one", "b/none")] == [
        "Üsküb 🐎\r\n",
        "",
        None,
    ]
    await shelf.write({"b/two": None}, {})
    assert await shelf.keys() == ["b/one", "bb/one"]


async def case_a_stale_write_changes_nothing(shelf):
    await shelf.write({"a/one": "first"}, {"a/one": None})
    with raises(StaleError):
        await shelf.write({"a/two": "x", "a/one": "second"}, {"a/one": None})
    assert (await shelf.keys(), await shelf.read("a/one")) == (["a/one"], "first")


async def case_log_undo_and_redo_survive_a_restart(shelf):
    home = await game_of(shelf, 2)
    middle = home.game
    await roll(home)
    end = home.game
    await home.table.undo()
    home = await opened(shelf)
    assert home.game == middle
    assert [line.stands for line in await home.table.log(0, 9)] == [False, True, True, True]
    await home.table.redo()
    assert (await opened(shelf)).game == end


async def case_a_new_command_ends_redo(shelf):
    home = await game_of(shelf, 1)
    await home.table.undo()
    await home.table.send(RenameGame("Other"), Hearing())
    home = await opened(shelf)
    assert await home.table.redo() is None
    assert (home.game.name, home.game.results) == ("Other", ())


async def case_appending_and_opening_cost_the_same_however_long_the_journal(shelf):
    watched = Watched(shelf)
    home = await game_of(watched, PAGE + 9)
    costs = []
    for _ in range(2):
        watched.reads = watched.written = 0
        await roll(await opened(watched))
        costs.append((watched.reads, watched.written))
        home = await opened(shelf)
        await roll(home, 3 * PAGE - 1)
    assert costs[1][0] == costs[0][0]
    assert costs[1][1] < costs[0][1] * 1.05


async def case_undo_reaches_back_past_the_checkpoint(shelf):
    await game_of(shelf, 2 * PAGE + 3)
    home = await opened(shelf)
    while await home.table.undo():
        pass
    assert (await opened(shelf)).game.shown == home.game.shown == 0


async def case_a_checkpoint_is_only_a_cache(shelf):
    home = await game_of(shelf, PAGE + 3)
    key, db = f"{home.table.id}/checkpoint", Database(shelf, home.table.id)
    saved, row = await shelf.read(key), await db.record("checkpoint")
    true = Checkpoint(shelf, home.table.id, "code").state(row, row["entry"])
    lies = replace(true, name="Lies")

    async def forged(state, stamp="code", entry=row["entry"]):
        await Checkpoint(shelf, home.table.id, stamp).save(entry, state)
        return await shelf.read(key)

    await forged(lies)
    assert (await opened(shelf)).game.name == "Lies"  # so a lie that was believed would show
    lying = (await Database(shelf, home.table.id).record("checkpoint"))["state"]
    for fault, text in {
        "changed under its seal": saved.replace(row["state"], lying),
        "from another build": await forged(lies, stamp="other code"),
        "of another journal": await forged(lies, entry="0123456789ab"),
        "holds what may not be loaded": await forged(replace(lies, shown=date(1912, 10, 8))),
        "is no game": await forged("Lies"),
        "from a newer format": saved.replace('"format":1', '"format":2'),
        "cut short": saved[:99],
        "junk": "[]",
        "missing": None,
    }.items():
        assert text != saved, fault
        await shelf.write({key: text}, {})
        again = await opened(shelf)
        assert (again.game, again.library.warnings) == (home.game, []), fault


async def case_two_tabs_never_overwrite_each_other(shelf):
    for rolls in (1, PAGE - 1):  # within a page, and at the start of a new one
        one = await game_of(shelf, rolls)
        other = await opened(shelf)
        await roll(one)
        with raises(StaleError):
            await roll(other)
        assert other.game == one.game
        await roll(other)
        assert (await opened(shelf)).game.shown == rolls + 2


async def case_quick_play_keeps_recent_rolls_and_the_whole_tally(shelf):
    home = await opened(shelf)
    for _ in range(70):
        await roll(home, 2)
        before = home.game
        for step in (home.table.undo, home.table.undo, home.table.redo, home.table.redo):
            assert await step()
            await home.table.tidy()
        assert home.game == before
    home = await opened(shelf)
    assert home.table.journal.length < PAGE
    assert sum(home.game.tally[""]) == 140 * 4


async def case_deleting_can_be_undone_until_the_game_is_erased(shelf):
    home = await game_of(shelf, 1)
    game_id, game = home.table.id, home.game
    await home.delete(game_id)
    home = await opened(shelf)
    assert home.game.kind == "quick"
    assert [card.name for card in (await home.library.listing()).deleted] == ["Game"]
    await home.library.restore(game_id)
    await home.library.erase(game_id)  # not in the bin, so it stays
    assert (await home.library.open(game_id)).game == game
    await home.delete(game_id)
    await home.library.erase(game_id)
    assert await shelf.keys(f"{game_id}/") == []


async def case_a_page_cut_short_is_set_aside_and_its_whole_entries_recovered(shelf):
    other = await game_of(shelf, 1, "Other")
    home = await game_of(shelf, PAGE + 9)
    key = f"{home.table.id}/page-000001"
    cut = (await shelf.read(key))[:-40]
    await shelf.write({key: cut}, {})
    home = await opened(shelf)
    assert home.game.shown == PAGE + 8
    assert "cut short" in home.library.warnings[0]
    await roll(home, 2)
    (aside,) = await set_aside(shelf)
    assert (await Database(shelf, aside.id).record("raw"))[key] == cut
    assert (await home.library.open(other.table.journal.id)).game == other.game


async def case_junk_deep_in_a_journal_is_found_before_it_reaches_a_backup(shelf):
    home = await game_of(shelf, 3 * PAGE)
    await shelf.write({f"{home.table.id}/page-000001": "junk"}, {})
    home = await opened(shelf)
    saved = await home.table.read_whole()
    assert (len(saved.entries), saved.game, len(await set_aside(shelf))) == (PAGE, home.game, 1)


async def case_a_newer_versions_game_is_left_untouched(shelf):
    game_id = (await game_of(shelf, 1)).table.journal.id
    for key in await shelf.keys(f"{game_id}/"):
        await shelf.write({key: (await shelf.read(key)).replace('"format":1', '"format":2')}, {})
    before = await raw_data(shelf, game_id)
    home = await opened(shelf)
    await roll(home)
    assert "newer version" in home.library.warnings[0]
    assert [name for name, _ in (await home.library.listing()).unreadable] == [game_id]
    assert await raw_data(shelf, game_id) == before


def cases():
    return {name: case for name, case in globals().items() if name.startswith("case_")}
