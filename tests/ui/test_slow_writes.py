"""However long a tap's work takes, it leaves a player where they have gone meanwhile."""

import asyncio

import pytest

from companion.games.battle.lifecycle import EndBattle
from companion.games.state.rosters import ListedUnit, Roster
from companion.scenarios.examples import example_battle, example_war
from companion.store.armies import keep_armies
from companion.store.shelves.shelf import MemoryShelf
from tests.games.playing import NOW
from tests.store.running import run
from tests.table.seated import guest, seated
from tests.ui.screenless import Player, launched, play


async def slowly(player, shelf, key, *meanwhile):
    """Taps `key`, and the others while its first write is held up."""
    write, held, freed = shelf.write, asyncio.Event(), asyncio.Event()

    async def slow(texts, expect):
        shelf.write = write
        held.set()
        await freed.wait()
        await write(texts, expect)

    await player.words()
    shelf.write = slow
    tapping = asyncio.ensure_future(player.tap(key))
    await asyncio.wait([tapping, asyncio.ensure_future(held.wait())], return_when="FIRST_COMPLETED")
    assert held.is_set()
    for each in meanwhile:
        await (player.tap(each) if isinstance(each, str) else player.run(each))
    freed.set()
    await tapping


@pytest.mark.parametrize("moves_on", [True, False])
@pytest.mark.parametrize(
    ("route", "before", "key", "onward"),
    [
        ("/campaign/rest/Turkey-2", [], "Viable", "/campaign"),
        ("/games", ["Rename or delete Example war"], "Delete this game", "/games"),
        ("/menu", [], "Example battle", "/battle"),
    ],
)
def test_a_tap_moves_the_player_only_from_where_it_found_them(route, before, key, onward, moves_on):
    async def story(player, app):
        await player.tap(*before)
        await slowly(player, app.home.library.shelf, key, *["Range"] * moves_on)
        assert app.nav.route == ("/range" if moves_on else onward)

    play(example_war, route, story)


def test_renaming_does_not_send_the_player_back():
    async def story(player, app):
        await player.tap("Rename or delete Example war")
        await player.type("Name", "Ours")
        await slowly(player, app.home.library.shelf, "Save", "Range")
        assert (app.nav.route, app.game.name) == ("/range", "Ours")

    play(example_war, "/games", story)


@pytest.mark.parametrize("key", ["Save", "Delete"])
def test_my_armies_do_not_pull_the_player_back(key):
    async def story(player, app):
        army = Roster("Guards", (ListedUnit("Foot", "Infantry", "Rifles", 6),))
        await keep_armies(app.home.library.shelf, [army])
        await player.go("/armies")
        await player.tap("Guards")
        await player.type("Name", "Old Guards")
        await slowly(player, app.home.library.shelf, key, "Range")
        assert app.nav.route == "/range"

    play(example_war, "/dice", story)


@pytest.mark.parametrize("moves_on", [True, False])
def test_a_rematch_does_not_close_a_game_that_was_opened_meanwhile(moves_on):
    async def story(player, app):
        await player.send(EndBattle(NOW, "Red"))
        elsewhere = [lambda: app.home.switch("quick")] * moves_on
        await slowly(player, app.home.library.shelf, "Rematch", *elsewhere)
        assert app.game.name == ("Quick play" if moves_on else "Rematch")
        assert "Rematch" in [game.name for game in (await app.home.library.listing()).games]

    play(example_battle, "/battle", story)


def test_taking_a_seat_does_not_pull_the_player_back():
    async def story():
        shelf = MemoryShelf()
        umpire, *_ = await seated("war", shelf)
        player = Player(*await launched(shelf, "/dice", guest(umpire.live, "latecomer")))
        await slowly(player, shelf, "Play Serbia", lambda: player.app.nav.go("/range"))
        assert (player.app.nav.route, player.app.home.seat) == ("/range", "Serbia")

    run(story())


def test_an_answer_with_real_dice_still_leads_on_from_the_form():
    async def story(player, app):
        await player.tap("Real dice", "One faulty reason", "Face 6")
        assert app.nav.route == "/campaign"

    play(example_war, "/campaign/rest/Turkey-2", story)


def test_real_dice_are_offered_and_not_thrust_on_a_player_who_has_moved_on():
    async def story(player, app):
        await player.tap("Real dice")
        async with app.table._queue:  # as while an earlier write is under way
            rolling = asyncio.ensure_future(player.tap("Infantry"))
            await player.words()
            await player.tap("Range")
        await rolling
        assert app.nav.route == "/range"
        await player.tap("Enter them", "Face 4")
        assert "Infantry moves 4 inches" in app.table.journal.last.text

    play(example_war, "/dice", story)
