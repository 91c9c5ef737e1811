"""The one suite for every storage. It needs no pytest, so it also runs inside the browser."""

from contextlib import contextmanager

from companion.games.flow import Table
from companion.games.opening import RenameGame, open_game
from companion.games.rolls import MoveTroops
from companion.store.database import Database
from companion.store.errors import StaleError
from companion.store.journal import PAGE
from companion.store.library import Library
from companion.store.rescue import raw_data, set_aside

ROLL = MoveTroops(("Aircraft",))


@contextmanager
def raises(kind):
    try:
        yield
    except kind:
        return
    raise AssertionError(f"{kind.__name__} was not raised")


async def opened(shelf, stamp="code"):
    library = Library(shelf, stamp)
    await library.start()
    return library


async def roll(library, times=1):
    for _ in range(times):
        await library.send(ROLL, Table())
        await library.tidy()


async def game_of(shelf, rolls, name="Game"):
    library = await opened(shelf)
    await library.create(open_game(name, "battles"))
    await roll(library, rolls)
    return library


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
    library = await game_of(shelf, 2)
    middle = library.game
    await roll(library)
    end = library.game
    await library.undo()
    library = await opened(shelf)
    assert library.game == middle
    assert [stands for _, stands in await library.log(0, 9)] == [False, True, True, True]
    await library.redo()
    assert (await opened(shelf)).game == end


async def case_a_new_command_ends_redo(shelf):
    library = await game_of(shelf, 1)
    await library.undo()
    await library.send(RenameGame("Other"), Table())
    library = await opened(shelf)
    assert await library.redo() is None
    assert (library.game.name, library.game.results) == ("Other", ())


async def case_appending_and_opening_cost_the_same_however_long_the_journal(shelf):
    watched = Watched(shelf)
    library = await game_of(watched, PAGE + 9)
    costs = []
    for _ in range(2):
        watched.reads = watched.written = 0
        await roll(await opened(watched))
        costs.append((watched.reads, watched.written))
        library = await opened(shelf)
        await roll(library, 3 * PAGE - 1)
    assert costs[1][0] == costs[0][0]
    assert costs[1][1] < costs[0][1] * 1.05


async def case_undo_reaches_back_past_the_checkpoint(shelf):
    await game_of(shelf, 2 * PAGE + 3)
    library = await opened(shelf)
    while await library.undo():
        pass
    assert (await opened(shelf)).game.shown == library.game.shown == 0


async def case_a_checkpoint_is_only_a_cache(shelf):
    library = await game_of(shelf, PAGE + 3)
    key = f"{library.journal.id}/checkpoint"
    saved = await shelf.read(key)
    for text in (saved.replace("Game", "Lies"), saved[:99], "[]", None):
        await shelf.write({key: text}, {})
        assert (await opened(shelf)).game == library.game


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
    library = await opened(shelf)
    for _ in range(70):
        await roll(library, 2)
        before = library.game
        for step in (library.undo, library.undo, library.redo, library.redo):
            assert await step()
            await library.tidy()
        assert library.game == before
    library = await opened(shelf)
    assert library.journal.length < PAGE
    assert sum(library.game.tally[""]) == 140 * 4


async def case_deleting_can_be_undone_until_the_game_is_erased(shelf):
    library = await game_of(shelf, 1)
    game_id, game = library.journal.id, library.game
    await library.delete(game_id)
    library = await opened(shelf)
    assert library.game.kind == "quick"
    assert [card.name for card in (await library.listing()).deleted] == ["Game"]
    await library.restore(game_id)
    await library.erase(game_id)  # not in the bin, so it stays
    assert (await library.open(game_id)).game == game
    await library.delete(game_id)
    await library.erase(game_id)
    assert await shelf.keys(f"{game_id}/") == []


async def case_a_page_cut_short_is_set_aside_and_its_whole_entries_recovered(shelf):
    other = await game_of(shelf, 1, "Other")
    library = await game_of(shelf, PAGE + 9)
    key = f"{library.journal.id}/page-000001"
    cut = (await shelf.read(key))[:-40]
    await shelf.write({key: cut}, {})
    library = await opened(shelf)
    assert library.game.shown == PAGE + 8
    assert "cut short" in library.warnings[0]
    await roll(library, 2)
    (aside,) = await set_aside(shelf)
    assert (await Database(shelf, aside.id).record("raw"))[key] == cut
    assert (await library.open(other.journal.id)).game == other.game


async def case_junk_deep_in_a_journal_is_found_before_it_reaches_a_backup(shelf):
    library = await game_of(shelf, 3 * PAGE)
    await shelf.write({f"{library.journal.id}/page-000001": "junk"}, {})
    library = await opened(shelf)
    entries, game = await library.read_whole(library.journal.id)
    assert (len(entries), game, len(await set_aside(shelf))) == (PAGE, library.game, 1)


async def case_a_newer_versions_game_is_left_untouched(shelf):
    game_id = (await game_of(shelf, 1)).journal.id
    for key in await shelf.keys(f"{game_id}/"):
        await shelf.write({key: (await shelf.read(key)).replace('"format":1', '"format":2')}, {})
    before = await raw_data(shelf, game_id)
    library = await opened(shelf)
    await roll(library)
    assert "newer version" in library.warnings[0]
    assert [name for name, _ in (await library.listing()).unreadable] == [game_id]
    assert await raw_data(shelf, game_id) == before


def cases():
    return {name: case for name, case in globals().items() if name.startswith("case_")}
