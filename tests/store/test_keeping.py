"""Trimming and importing take nothing that a player wrote or can still act on."""

from companion.games.core.flow import Hearing
from companion.games.effects.amending import Amend, Repeal
from companion.games.loose.judging import JudgeArgument
from companion.games.loose.rolls import FireVolley
from companion.games.state.argued import Reasoning
from companion.reports.rule_history import rule_history
from companion.rules.changes import change_from
from companion.rules.dice import ScriptedDice
from companion.store.exchange.arrivals import admit, examine
from companion.store.exchange.backup import read_backup, write_backup
from companion.store.journal.pages import PAGE
from companion.store.shelves.files import FileShelf
from companion.store.shelves.shelf import MemoryShelf
from companion.table.backups import gather
from tests.store.contract import game_of, opened, roll
from tests.store.running import run
from tests.store.test_backup import take_in


async def log_of(home):
    return [(line.text, line.stands) for line in await home.table.log(0, 10**6)]


def test_quick_play_keeps_waiting_hits_typed_arguments_and_past_rules():
    async def check():
        home = await opened(MemoryShelf())
        await home.table.send(Amend(change_from("range", "Rifles", 18)), Hearing())
        await home.table.send(Repeal(home.game.effects[0].id), Hearing())
        for action in ("We dig", "Struck out"):
            await home.table.send(JudgeArgument("Weak", Reasoning(action)), Hearing())
        await home.table.undo()
        await home.table.send(FireVolley(3), Hearing(ScriptedDice([6, 6, 1])))
        written = (await log_of(home))[1:-1]
        await roll(home, 3 * PAGE)
        home = await opened(home.library.shelf)
        assert home.table.journal.length < PAGE
        assert (home.game.volley.hits, home.game.latest("fight").number) == (2, 2)
        assert "Repealed." in rule_history(home.game)["Outside battles"][0]
        assert (await log_of(home))[-5:-1] == written
        assert read_backup(write_backup(await gather(home, everything=True)))[0].game == home.game

    run(check())


def test_quick_play_with_much_writing_in_it_is_kept_whole():
    async def check():
        home = await opened(MemoryShelf())
        for n in range(250):
            await home.table.send(JudgeArgument("Weak", Reasoning(f"Reasoning {n}")), Hearing())
            await home.table.tidy()
        assert sum("Reasoning " in text for text, _ in await log_of(home)) == 250

    run(check())


def test_trimming_keeps_every_redo():
    async def check():
        home = await opened(MemoryShelf())
        await roll(home, 44)
        end = home.game
        for _ in range(14):
            await home.table.undo()
            await home.table.tidy()
        while await home.table.redo():
            await home.table.tidy()
        assert home.game == end

    run(check())


def test_two_phones_quick_plays_are_no_rivals():
    async def check():
        theirs, ours = await opened(MemoryShelf()), await opened(MemoryShelf())
        await roll(ours)
        assert await take_in(ours, await gather(theirs, everything=True)) == ["unplayed"]
        await roll(theirs, 2)
        assert await take_in(ours, await gather(theirs, everything=True)) == ["another quick play"]
        assert (ours.game.name, (await ours.library.open("quick")).game.shown) == (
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
        arrival = await examine(ours.library, (await gather(umpire, everything=False))[0])
        assert await admit(ours.library, arrival, replacing=True) == umpire.table.journal.id
        again = await opened(ours.library.shelf)
        assert (again.game, again.library.warnings) == (umpire.game, [])
        (binned,) = (await again.library.listing()).deleted
        assert (await again.library.open(binned.id)).game == mine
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
