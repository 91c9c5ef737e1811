"""Who may do and know what at a live table, whatever their screen offers."""

import asyncio
from dataclasses import replace
from random import Random

import flet as ft
import pytest
from flet.controls.context import _context_page

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.movement import MoveUnit
from companion.games.battle.rosters import roster_of
from companion.games.battle.turns import NextPlayer
from companion.games.loose.rolls import MoveTroops
from companion.games.refusals import IllegalError, ImpossibleError
from companion.games.state.argued import Reasoning
from companion.games.state.battle import Attack
from companion.games.state.orders import WrittenOrder
from companion.games.war.cards import PickCard, uncommitted
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder, QueueOrders
from companion.games.war.setup import SetNation
from companion.rules import Verdict
from companion.rules.methods import Finding
from companion.store.errors import RefusedError
from companion.store.exchange.backup import read_backup, read_whole_backup
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.live.live_table import LiveTable
from companion.table.live.rights import UMPIRE_SEAT, WATCHING
from tests import example_routes
from tests.games import chaos
from tests.games.playing import NOW, aimed, in_words
from tests.journeys.screenless_phone import lines
from tests.store.running import run
from tests.table.seated import backup_of, guest, seated, send
from tests.ui.screenless import Player, drawn, launched, name_of


def at_a(kind):
    def test_of(story):
        async def played():
            await story(*await seated(kind))

        return lambda: run(played())

    return test_of


async def refused(words, work):
    with pytest.raises((ImpossibleError, IllegalError), match=words), in_words():
        await work


def volley(battle):
    red, blue = (next(u for u in battle.units if u.player == p.id) for p in battle.players)
    return MakeAttack(battle.go, Attack(battle.target_of(red), battle.target_of(blue), 2))


@at_a("battle")
async def test_only_the_active_player_fights_anyone_argues_and_the_enemy_grades(
    umpire, red, blue, watcher
):
    await send(red, NextPlayer(NOW)) if not red.game.battle.turn else None
    for other in (blue, umpire):
        await refused("Red", send(other, volley(red.game.battle), 6, 6))
    await refused("watching", send(watcher, Argue(NOW, red.seat)))
    await send(red, volley(red.game.battle), 6, 6)
    await refused("Red", send(blue, Argue(NOW, red.seat)))
    await send(blue, Argue(NOW, blue.seat))
    await refused("Red", send(blue, GradeArgument(NOW, "Very Strong"), 6))
    await send(red, GradeArgument(NOW, "Stupid"), 1)
    await refused("Red", send(blue, SaveHits(NOW, 2, "Very Strong"), 6, 6))
    await send(red, SaveHits(NOW, 2, "Weak"), 1, 6)
    assert sum(unit.stands - unit.living for unit in watcher.game.battle.units) == 1


@at_a("battle")
async def test_a_player_undoes_their_own_until_another_acts(umpire, red, blue, watcher):
    await send(red, Argue(NOW, red.seat))
    for other in (blue, watcher):
        await refused(None, other.undo())
    await red.undo()
    await red.redo()
    await send(blue, GradeArgument(NOW, "Stupid"), 1)
    await refused(None, red.undo())
    await umpire.undo()
    await umpire.undo()
    assert red.game.battle.pending is None


@at_a("battle")
async def test_crossed_taps_are_decided_in_order_and_one_is_refused(umpire, red, blue, _):
    await send(blue, Argue(NOW, blue.seat))
    grade, length = aimed(GradeArgument(NOW, "Stupid"), red.game), red.table.journal.length
    first, second = await asyncio.gather(
        send(red, grade, 1), send(umpire, grade, 1), return_exceptions=True
    )
    assert (first.game, type(second)) == (red.table.game, ImpossibleError)
    assert red.table.journal.length == length + 1


@at_a("battle")
async def test_allow_anyway_is_the_umpires_and_an_appeal_is_granted_once(umpire, red, blue, _):
    await send(red, NextPlayer(NOW)) if not red.game.battle.turn else None
    await send(red, attack := volley(red.game.battle), 1, 1)
    await refused("umpire", send(red, attack, 1, 1, allow=True))
    red.appeal(attack, ())
    await refused("umpire", blue.grant(appeal := red.live.appeal))
    await umpire.grant(appeal)
    await refused(None, umpire.grant(appeal))


@at_a("battle")
async def test_the_umpire_plays_a_freed_seat_and_can_hand_over(umpire, red, blue, _):
    live, seat = umpire.live, red.seat
    await refused("not free", live.sit(blue.phone, seat))
    await refused("umpire", live.free(blue.phone, seat))
    await live.free(umpire.phone, seat)
    await refused("watching", send(red, Argue(NOW, seat)))
    await send(umpire, Argue(NOW, seat))
    blues = blue.seat
    await live.hand_over(umpire.phone, blue.phone)
    again = await LiveTable.open(live.code, Library(live.library.shelf))
    assert (again.seat_of(blue.phone), again.seat_of(umpire.phone)) == (UMPIRE_SEAT, blues)


@at_a("battle")
async def test_with_no_umpire_the_players_run_the_table(umpire, red, blue, _):
    await umpire.live.sit(umpire.phone, WATCHING)
    await send(red, NextPlayer(NOW)) if not red.game.battle.turn else None
    for _ in range(2):
        await send(red, volley(red.game.battle), 1, 1, allow=True)
    await send(red, NextPlayer(NOW))
    assert blue.game.battle.active == blue.seat


@at_a("war")
async def test_no_screen_tells_a_nations_aims_or_orders_to_another(umpire, first, second, watcher):
    nation = umpire.game.war.nation(first.seat)
    await send(
        umpire, SetNation(nation.name, nation.side, nation.max_cards, "Hush aims", nation.id)
    )
    order = WrittenOrder(
        first.seat,
        "rest",
        first.game.war.forces_of(first.seat)[0].id,
        words=Reasoning("", "", ("Hush reasons",)),
    )
    await refused(nation.name, send(second, QueueOrders(NOW, (order,))))
    await send(first, QueueOrders(NOW, (order,)))
    queued = first.game.war.queue[0].id
    await refused("umpire", send(first, JudgeOrder(queued, "Rest", Finding(Verdict.VIABLE))))
    await refused("umpire", send(first, EndMove(NOW)))
    for phone in (umpire, first, second, watcher):
        player, seen = Player(*await launched(None, "/campaign", phone)), ""
        for route in (
            *example_routes.WAR.split(),
            "log",
            f"campaign/nation/{nation.id}",
            f"campaign/orders/{queued}",
        ):
            await player.go(f"/{route}")
            shown = await drawn(player.session)
            seen += repr(
                (lines(player.session.page.controls), [getattr(c, "value", "") for c in shown])
            )
        assert "went wrong" not in seen
        assert ("Hush aims" in seen, "Hush reasons" in seen) == (phone in (umpire, first),) * 2
    await refused(None, second.copy())
    assert "Hush reasons" in await umpire.copy()
    await umpire.live.close(umpire.phone)
    assert read_backup(await second.copy())[0].game == umpire.game
    await refused("closed", send(umpire, EndMove(NOW)))


@at_a("battle")
async def test_a_phone_reaches_nothing_else_on_the_shelf(umpire, red, *_):
    assert await red.library.shelf.keys() == []
    for key in ("table/seats", f"phone-{umpire.phone}/settings", "../other/seats"):
        with pytest.raises(RefusedError):
            await red.library.shelf.read(key)
    app = Player(*await launched(None, "/dice", red)).app
    with pytest.raises(ImpossibleError):
        await app.own_games.switch("0123456789ab")


@at_a("battle")
async def test_anothers_action_leaves_what_is_being_typed(_, red, blue, __):
    player = Player(*await launched(None, "/range", blue))
    await player.type("Distance", "12 1/")
    await send(red, Argue(NOW, red.seat))
    assert (await player.value("Distance"), player.app.nav.route) == ("12 1/", "/range")
    assert "You are needed to grade" in await player.words()


@pytest.mark.parametrize("kind", ["battle", "war"])
def test_a_watcher_or_a_stranger_changes_nothing(kind):
    async def tried():
        umpire, *_, watcher = await seated(kind)
        rng, before = Random(kind), umpire.table.game
        for phone in (watcher, guest(umpire.live, "stranger")) * 100:
            await refused(None, phone.send(chaos.command(rng, before), chaos.hearing(rng)))
        assert umpire.table.game is before

    run(tried())


@pytest.mark.parametrize("kind", ["battle", "war"])
def test_random_taps_on_four_phones_break_no_screen_and_the_watcher_writes_nothing(kind):
    async def played():
        phones, rng = await seated(kind), Random(kind)
        places = (example_routes.WAR if kind == "war" else example_routes.BATTLE).split()
        players = [await screen_of(phone, "/") for phone in phones]
        for _ in range(400):
            player = rng.choice(players)
            _context_page.set(player.session.page)
            keys = [
                c
                for c in await drawn(player.session)
                if isinstance(c, ft.OutlinedButton) and c.on_click
            ]
            keys = [
                key
                for key in keys
                if not name_of(key).startswith(
                    ("Play ", "Watch", "Big", "Close", "Make th", "Free")
                )
            ]
            if rng.random() < 0.15 or not keys:
                await player.go(f"/{rng.choice(places)}")
            else:
                await player.session.dispatch_event(
                    rng.choice(keys[-14:-5] or keys)._i, "click", None
                )
            assert "went wrong" not in await player.words(), player.app.nav.route
        seats = {entry.by for entry in (await phones[0].table.read_whole()).entries}
        assert WATCHING not in seats and len(seats) > 1

    run(played())


async def screen_of(phone, route):
    return Player(*await asyncio.create_task(launched(None, route, phone)))


@at_a("war")
async def test_a_seated_nation_has_the_pool_until_it_is_done(_, first, second, __):
    early, late = [await screen_of(phone, "/campaign/cards") for phone in (first, second)]
    for _ in range(2):
        await refused(
            "Montenegro must pick before Turkey",
            send(second, PickCard(NOW, second.seat, "Rally")),
        )
        await early.tap("Pick Rally")
    assert "Waiting for Montenegro to pick cards" in await late.words()
    await early.tap("Done picking")
    assert "You are needed to pick cards" in await late.words()
    await late.tap("Pick Rally")
    assert first.game.war.hands == {first.seat: ("Rally", "Rally"), second.seat: ("Rally",)}


@at_a("war")
async def test_an_order_holds_its_cards_and_returns_to_its_owner_if_undone(umpire, first, *_):
    player = await screen_of(first, "/campaign/cards")
    await player.tap("Pick Rest/Prepare", "Pick Rally", "Done picking", "Armies")
    await player.tap("Montenegro's 1st Army", "Rest", "Lay Rest/Prepare", "In your own words")
    await player.type("Reason 1", "They are tired")
    await player.tap("Send to the umpire")
    assert uncommitted(umpire.game.war, first.seat) == {"Rally": 1}
    assert "taken back" not in await player.words()
    (sent,) = umpire.game.war.queue
    await umpire.undo()
    again = await screen_of(guest(first.live, first.seat), "/campaign/orders")
    assert "An order of yours was taken back" in await again.words()
    await again.tap("Send it again")
    assert [queued.order for queued in umpire.game.war.queue] == [sent.order]
    await again.tap("Montenegro's 1st Army", "Withdraw")
    assert "aken back" not in await again.words()


@at_a("battle")
async def test_an_appeal_shows_over_any_notice_and_its_sender_hears_the_answer(
    umpire, red, blue, _
):
    judge, player = [await screen_of(phone, "/battle") for phone in (umpire, red)]
    judge.app.notices.say("Something else")
    await send(red, move := MoveUnit(red.game.battle.go, red.game.battle.units[0].id), 1)
    for answer, heard in (
        ("Refuse it", "has refused"),
        ("", "went on"),
        ("Allow anyway", "has allowed"),
    ):
        await player.run(lambda: player.app.sender.send(move))
        await player.tap("Ask the umpire")
        await (judge.tap(answer) if answer else send(blue, MoveTroops(("Infantry",)), 3))
        assert heard in await player.words()


@at_a("battle")
async def test_a_rematch_is_fought_at_the_same_table(umpire, red, *_):
    player = await screen_of(umpire, "/battle/new")
    assert "End this one first" in await player.words()
    await send(umpire, EndBattle(NOW, ""))
    await player.go("/battle")
    await player.tap("Rematch")
    assert red.game.battle.number == 2
    assert red.game.battle.player(red.seat).name == "Red"


def test_my_armies_go_to_the_table_and_come_home_and_a_year_tells_two_apart():
    async def story():
        battle, shelf = (backup := backup_of("battle")).games[0].game.battle, MemoryShelf()
        armies = [
            replace(roster_of(battle, battle.players[0]), name=f"French {y}") for y in (1870, 1914)
        ]
        await LiveTable.lay(shelf, backup._replace(armies=armies * 2), "umpire")
        umpire = guest(await LiveTable.open("ACFGHJ", Library(shelf)), "umpire")
        assert list(read_whole_backup(await umpire.copy()).armies) == armies

    run(story())


@at_a("war")
async def test_the_end_of_a_move_takes_back_cards_but_not_what_is_being_typed(umpire, first, *_):
    player = await screen_of(first, "/campaign/cards")
    await player.tap("Pick Rally", "Done picking", "Armies", "Montenegro's 1st Army", "Rest")
    await player.tap("Lay Rally", "In your own words")
    await player.type("Reason 1", "They are ti")
    await send(umpire, EndMove(NOW))
    assert await player.value("Reason 1") == "They are ti"
    assert "Rally" not in await player.words()
