"""Empty seats played by the app at a live table, and a war with no umpire."""

import asyncio
import threading
from dataclasses import replace

import pytest

from companion.games.battle.arguments import Argue, GradeArgument
from companion.games.battle.lifecycle import EndBattle
from companion.games.battle.turns import NextPlayer
from companion.games.core.flow import Hearing
from companion.games.refusals import IllegalError, ImpossibleError
from companion.games.state.orders import WrittenOrder
from companion.games.war.cards import PickCard
from companion.games.war.clashes import GiveBattle, SendToTable, SettleClash
from companion.games.war.debrief import BeginDebrief
from companion.games.war.holdings import SetHolder
from companion.games.war.marching import Retreat
from companion.games.war.moves import EndMove
from companion.games.war.notes import SendNote
from companion.games.war.orders import QueueOrders
from companion.games.war.proposals import Propose, by_the_dice
from companion.games.war.quick_battles import SettleQuickly
from companion.games.war.short_handed import HandToApp, SetUmpire
from companion.games.war.strength import LoseMen, Rest
from companion.opponent.commands import PlayOthers
from companion.opponent.following import ThenSettle
from companion.rules.dice import ScriptedDice
from companion.rules.methods import VOTE, Finding
from companion.rules.verdicts import Verdict
from companion.table.live.rights import UMPIRE_SEAT, WATCHING, awaited
from companion.words.refusals import explained
from tests.store.running import run
from tests.table.seated import guest, seated


def story(test):
    return lambda: run(test())


def army_of(phone, name=""):
    war = phone.table.game.war
    return next(
        a
        for a in war.armies
        if war.nation(a.nation).name == name or (not name and a.nation == phone.seat)
    )


def rests(phone, army=None, finding=None):
    order = Rest((army or army_of(phone)).id)
    return Propose(phone.game.war.move, phone.seat, "Rest", order, finding or by_the_dice(order))


async def send(phone, command, allow=False):
    return await phone.send(command, Hearing(allows_anyway=allow))


async def refusal(work):
    with pytest.raises((ImpossibleError, IllegalError)) as refused:
        await work
    return explained(refused.value)


async def unumpired(before=None):
    """The opener as Bulgaria, one other player, and a watcher."""
    opener, player, turkey, watcher = await seated("war")
    live = opener.live
    await live.free(opener.phone, turkey.seat)
    if before:
        await before(opener)
    await live.give_up_umpiring(opener.phone, army_of(opener, "Bulgaria").nation)
    return opener, player, watcher


async def at_war_with_turkey(umpire):
    ours, theirs = army_of(umpire, "Bulgaria"), army_of(umpire, "Turkey")
    await send(umpire, GiveBattle("Open Battle", (ours.id, theirs.id)), allow=True)


@story
async def test_the_umpire_hands_over_empty_seats_and_judges_what_the_app_proposes():
    umpire, player, *_ = await seated("war")
    greece = army_of(umpire, "Greece").nation
    assert "for the umpire" in await refusal(send(player, HandToApp((greece,))))
    assert "someone is seated" in await refusal(send(umpire, HandToApp((player.seat,))))
    await send(umpire, HandToApp((greece,)))
    assert "for the umpire" in await refusal(send(player, PlayOthers(1, 0)))
    assert "for the umpire" in await refusal(send(player, rests(player)))
    await send(umpire, PlayOthers(1, 0))
    assert {queued.order.nation for queued in umpire.game.war.queue} == {greece}
    assert not umpire.game.war.acted
    assert "Judge or withdraw" in await refusal(umpire.live.give_up_umpiring(umpire.phone, greece))


@story
async def test_a_latecomer_takes_over_from_the_app_and_no_undo_has_it_play_their_seat():
    opener, player, _ = await unumpired()
    live, (first, second, third) = opener.live, opener.game.war.app_plays
    await live.sit(guest(live, "late").phone, first)
    assert opener.game.war.app_plays == (second, third)
    assert not opener.can_undo
    await send(player, HandToApp((second,), False))
    await live.sit(guest(live, "later").phone, second)
    await player.undo()
    assert "someone is seated" in await refusal(send(player, PlayOthers(1, 0)))


@story
async def test_the_opener_keeps_the_table_but_no_way_to_its_secrets():
    opener, player, watcher = await unumpired()
    live = opener.live
    assert not opener.game.war.nation(player.seat).aims
    assert player.game.war.nation(player.seat).aims
    for way in (
        live.sit(opener.phone, UMPIRE_SEAT),
        live.sit(opener.phone, opener.game.war.app_plays[0]),
        live.invite(opener.phone, UMPIRE_SEAT),
        live.invite(opener.phone, player.seat),
        live.hand_over(opener.phone, watcher.phone),
        live.give_up_umpiring(opener.phone, opener.game.war.app_plays[0]),
        opener.copy(),
        opener.undo(),
    ):
        await refusal(way)
    await refusal(live.close(player.phone))
    await live.close(opener.phone)
    assert await opener.copy()
    assert await player.copy()


@story
async def test_the_hosts_link_brings_an_umpire_back():
    opener, player, watcher = await unumpired()
    await opener.live.accept(watcher.phone, await opener.live.links.issue(UMPIRE_SEAT))
    await send(watcher, SetUmpire(True))
    assert await watcher.copy()
    assert "for the umpire" in await refusal(send(player, rests(player)))


@story
async def test_a_seat_has_the_dice_judge_its_own_orders_and_nothing_else():
    opener, player, watcher = await unumpired()
    turks, own = army_of(opener, "Turkey"), army_of(opener)
    vote = Finding(method=VOTE, given=(2,))
    before = opener.table.journal.length
    for command in (
        rests(player),
        rests(opener, turks),
        replace(rests(opener, turks), nation=turks.nation),
        rests(opener, finding=Finding(Verdict.VIABLE)),
        rests(opener, finding=vote),
        Retreat(own.id, turks.place),
        LoseMen(turks.id, 1000),
        PickCard(1, turks.nation, "Open Battle"),
        SetHolder(turks.place, opener.seat),
        SetUmpire(True),
        BeginDebrief(),
        QueueOrders(1, (WrittenOrder(opener.seat, "rest", own.id),)),
        SendNote(opener.seat, "Hello", False),
    ):
        assert not opener.may(command), command
        await refusal(send(opener, command))
    assert "watching" in await refusal(send(watcher, PlayOthers(1, 0)))
    assert opener.table.journal.length == before
    await opener.send(rests(opener), Hearing(ScriptedDice([2, 2, 2])))
    await send(player, Propose(1, player.seat, "A loan", None, vote))
    assert set(watcher.game.war.acted) == {opener.seat, player.seat}


@story
async def test_the_move_ends_once_the_app_has_played_and_the_others_are_done():
    opener, player, _ = await unumpired()
    live = opener.live
    assert "waiting for" in await refusal(send(opener, EndMove(1)))
    player.say_done(1, True)
    assert awaited(opener.game, live.taken, live.done) == {opener.seat}
    assert "yet to play" in await refusal(send(opener, EndMove(1)))
    await send(player, rests(player))
    assert "waiting for" in await refusal(send(opener, EndMove(1)))
    player.say_done(1, True)
    await send(player, HandToApp(opener.game.war.app_plays, False))
    await send(opener, EndMove(1))
    player.say_done(1, True)  # a late tap
    assert (player.game.war.move, live.done) == (2, frozenset())


@story
async def test_whoever_played_the_others_can_undo_it_until_another_acts():
    opener, player, _ = await unumpired()
    before = opener.table.game
    after = (await send(player, PlayOthers(1, 0))).game
    assert after.war.acted
    await refusal(opener.undo())
    await player.undo()
    assert opener.table.game == before
    await player.redo()
    assert opener.table.game == after
    await send(opener, Propose(1, opener.seat, "A loan", None, by_the_dice(None)))
    await refusal(player.undo())


@story
async def test_a_broken_rule_needs_another_player_unless_there_is_none():
    opener, player, watcher = await unumpired()
    player.say_done(1, True)
    assert "another player must" in await refusal(send(opener, EndMove(1), allow=True))
    appeal = opener.appeal(EndMove(1), ())
    for phone in (opener, watcher):
        await refusal(phone.grant(appeal))
    await player.grant(appeal)
    await opener.live.free(opener.phone, player.seat)
    await send(opener, EndMove(2), allow=True)
    assert watcher.game.war.move == 3
    assert watcher.seat == WATCHING


@story
async def test_a_clash_with_the_app_is_its_players_to_take_to_the_table_and_grade():
    opener, player, _ = await unumpired(at_war_with_turkey)
    (clash,), turkey = opener.game.war.clashes, army_of(opener, "Turkey").nation
    assert awaited(opener.game, opener.live.taken) == {opener.seat}
    settled = ThenSettle(SettleClash(clash.id, dict.fromkeys(clash.armies, 1000)))
    for command in (SendToTable(clash.id), SettleQuickly(clash.id), settled):
        assert "for Bulgaria" in await refusal(send(player, command))
    await send(opener, SendToTable(clash.id))
    while opener.game.battle.active != turkey or not opener.game.battle.turn:
        await send(opener, NextPlayer(opener.game.battle.go))
    assert awaited(opener.game, opener.live.taken) == {opener.seat}
    for arguer in (turkey, opener.seat):
        await send(opener, Argue(opener.game.battle.go, arguer))
        assert opener.seat in awaited(opener.game, opener.live.taken)
        grading = GradeArgument(opener.game.battle.pending, "Weak")
        await opener.send(grading, Hearing(ScriptedDice([1])))
    await send(opener, EndBattle(opener.game.battle.go))
    await send(opener, settled)
    assert not player.game.war.clashes


@story
async def test_other_tables_play_on_while_the_app_thinks():
    (opener, *_), (elsewhere, *_) = await unumpired(), await unumpired()
    thinking, played = threading.Event(), threading.Event()

    class Slow(PlayOthers):
        def decide(self, game, hearing):
            thinking.set()
            assert played.wait(10)
            return super().decide(game, hearing)

    move = asyncio.create_task(send(opener, Slow(1, 0)))
    await asyncio.to_thread(thinking.wait, 10)
    await send(elsewhere, rests(elsewhere))
    played.set()
    assert (await move).events
