"""Trimming and importing take nothing that a player wrote or can still act on."""

from companion.games.case import Case
from companion.games.effects import Amend, Repeal
from companion.games.flow import Table
from companion.games.history import rule_history
from companion.games.judging import JudgeArgument
from companion.games.rolls import FireVolley
from companion.rules.amendments import Change
from companion.rules.dice import ScriptedDice
from companion.store.backup import read_backup, write_backup
from companion.store.file_shelf import FileShelf
from companion.store.journal import PAGE
from companion.store.shelf import MemoryShelf
from companion.store.transfer import admit, examine, gather
from tests.store.contract import game_of, opened, roll
from tests.store.running import run
from tests.store.test_backup import take_in


async def log_of(library):
    return [(entry.text, stands) for entry, stands in await library.log(0, 10**6)]


def test_quick_play_keeps_waiting_hits_typed_arguments_and_past_rules():
    async def check():
        library = await opened(MemoryShelf())
        await library.send(Amend(Change("range", "Rifles", 18)), Table())
        await library.send(Repeal(library.game.effects[0].id), Table())
        for action in ("We dig", "Struck out"):
            await library.send(JudgeArgument("Weak", Case(action)), Table())
        await library.undo()
        await library.send(FireVolley(3), Table(ScriptedDice([6, 6, 1])))
        written = (await log_of(library))[1:-1]
        await roll(library, 3 * PAGE)
        library = await opened(library.shelf)
        assert library.journal.length < PAGE
        assert (library.game.hits, library.game.latest("fight").number) == (2, 2)
        assert "Repealed." in rule_history(library.game)["Outside battles"][0]
        assert (await log_of(library))[-5:-1] == written
        assert (
            read_backup(write_backup(await gather(library, everything=True)))[0].game
            == library.game
        )

    run(check())


def test_quick_play_with_much_writing_in_it_is_kept_whole():
    async def check():
        library = await opened(MemoryShelf())
        for n in range(250):
            await library.send(JudgeArgument("Weak", Case(f"Case {n}")), Table())
            await library.tidy()
        assert sum("Case " in text for text, _ in await log_of(library)) == 250

    run(check())


def test_trimming_keeps_every_redo():
    async def check():
        library = await opened(MemoryShelf())
        await roll(library, 44)
        end = library.game
        for _ in range(14):
            await library.undo()
            await library.tidy()
        while await library.redo():
            await library.tidy()
        assert library.game == end

    run(check())


def test_two_phones_quick_plays_are_no_rivals():
    async def check():
        theirs, ours = await opened(MemoryShelf()), await opened(MemoryShelf())
        await roll(ours)
        assert await take_in(ours, await gather(theirs, everything=True)) == ["unplayed"]
        await roll(theirs, 2)
        assert await take_in(ours, await gather(theirs, everything=True)) == ["another quick play"]
        assert (ours.game.name, (await ours.open("quick")).game.shown) == (
            "Quick play (imported)",
            1,
        )

    run(check())


def test_the_umpires_file_can_replace_a_copy_that_was_rolled_in(tmp_path):
    async def check():
        umpire, ours = await game_of(MemoryShelf(), 3), await opened(FileShelf(tmp_path))
        await take_in(ours, await gather(umpire, everything=False))
        await roll(ours, 2 * PAGE)
        mine = ours.game
        await roll(umpire, 2)
        arrival = await examine(ours, (await gather(umpire, everything=False))[0])
        assert await admit(ours, arrival, replacing=True) == umpire.journal.id
        again = await opened(ours.shelf)
        assert (again.game, again.warnings) == (umpire.game, [])
        (binned,) = (await again.listing()).deleted
        assert (await again.open(binned.id)).game == mine
        await roll(umpire)
        assert await take_in(again, await gather(umpire, everything=False)) == ["later"]

    run(check())


def test_a_game_that_is_numbered_on_arrival_still_takes_later_copies():
    async def check():
        umpire, ours = await game_of(MemoryShelf(), 1), await game_of(MemoryShelf(), 1)
        for standing in ("new", "later"):
            await roll(umpire)
            assert await take_in(ours, await gather(umpire, everything=False)) == [standing]
            assert (ours.game.name, ours.game.shown) == ("Game 2", umpire.game.shown)
        assert await take_in(ours, await gather(umpire, everything=False)) == ["same"]

    run(check())
