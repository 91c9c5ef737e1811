"""The big screen says how things stand now, and follows the play with nobody touching it."""

import asyncio

import pytest

from companion.games.battle.lifecycle import EndBattle, StartBattle
from companion.games.loose.rolls import MoveTroops
from companion.games.war.clashes import GiveBattle, SendToTable
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.examples import example_battle, example_war
from tests.games.playing import NOW
from tests.store.running import run
from tests.table.seated import seated, send
from tests.ui.screenless import Player, drawn, launched, play, running


@pytest.mark.parametrize(("winner", "verdict"), [("Blue", "Won by Blue"), ("", "A draw")])
def test_an_ended_battle_shows_its_result_and_no_roll_from_before(winner, verdict):
    async def story(player, app):
        await player.send(MoveTroops(("Aircraft",)), 1, 1, 1, 1, 1, 1)
        assert "Aircraft move" in await player.words()
        await player.send(EndBattle(NOW, winner))
        words = await player.words()
        assert verdict in words
        assert "destroyed" in words
        assert "Aircraft move" not in words
        assert "No roll yet" not in words

        await player.send(MoveTroops(("Cavalry",)), 1, 1)
        assert verdict in await player.words()
        assert "Cavalry moves" in await player.words()
        await player.send(StartBattle(), 1, 1)
        assert "Cavalry moves" not in await player.words()

    play(example_battle, "/big-screen", story)


def test_a_war_shows_who_won_on_the_table_and_no_roll_from_an_earlier_move():
    async def story(player, app):
        fight = GiveBattle("Open Battle", ("Bulgaria-1", "Turkey-1"))
        await player.send(Propose(NOW, "Bulgaria", "Open Battle", fight, Finding(Verdict.VIABLE)))
        assert "Proposal succeeds" in await player.words()
        await player.send(SendToTable(app.game.war.clashes[0].id))
        assert "Proposal succeeds" not in await player.words()
        await player.send(EndBattle(NOW, "Turkey"))
        assert "Battle 2 at Adrianople was won by Turkey" in await player.words()
        assert "Proposal succeeds" not in await player.words()

    async def next_move(player, app):
        await player.send(EndMove(NOW))
        assert "No roll yet this move" in await player.words()
        while not app.game.war.over:
            await player.send(EndMove(NOW))
        assert "The war is over" in await player.words()
        assert "No roll" not in await player.words()

    play(example_war, "/big-screen", story)
    play(example_war, "/big-screen", next_move)


@pytest.mark.parametrize(
    ("route", "name"), [("/big-screen", "Rematch"), ("/battle", "Example battle")]
)
def test_only_the_big_screen_follows_a_rematch_in_another_window(route, name):
    async def window_on(shelf):
        return Player(*await launched(shelf, route))

    async def story():
        player = Player(*await running(example_battle, "/battle"))
        await player.send(EndBattle(NOW, "Red"))
        other = await asyncio.create_task(window_on(player.app.home.library.shelf))
        player.app.device.orders.clear()
        await player.tap("Rematch")
        assert ("stored",) in player.app.device.orders

        await other.run(lambda: other.app.hear({"stale": True}))
        for _ in range(5):
            await drawn(other.session)
        assert other.app.game.name == name
        assert ("Turn 1" in await other.words()) == (name == "Rematch")

    run(story())


def test_at_a_live_table_it_shows_the_winner_and_then_the_rematch():
    async def screen_of(guest, route):
        return Player(*await launched(None, route, guest))

    async def story():
        umpire, *_, watcher = await seated("battles")
        television = await asyncio.create_task(screen_of(watcher, "/big-screen"))
        await send(umpire, EndBattle(NOW, "Red"))
        assert "Won by Red" in await television.words()
        await (await screen_of(umpire, "/battle")).tap("Rematch")
        assert "Preparation" in await television.words()
        assert "Won by Red" not in await television.words()

    run(story())
