"""The umpire is told what a written order will do, and may take it to mean another."""

import pytest

from companion.games.core.opening import begin, open_game
from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.games.war.marching import March
from companion.games.war.orders import QueueOrders
from companion.scenarios.built_in import scenarios
from companion.ui.app import routes
from tests.ui.screenless import play

WORDS = Reasoning("goes south", reasons=("the roads are dry", "it is rested", "nobody is there"))
VAGUE = WrittenOrder("Serbia", "other", "Serbia-1", words=WORDS)
MARCH = WrittenOrder("Serbia", "march", "Serbia-1", "sofia")


def judging(order, story, *before):
    async def opened(player, app):
        for command in (*before, QueueOrders(1, (order,))):
            await player.send(command)
        await player.go(routes.JUDGE_ORDER(app.game.war.queue[0].id))
        await story(player, app)

    war = scenarios()["First Balkan War"]
    play(lambda: begin(open_game("Ours", "war", war)), "/campaign", opened)


def test_an_order_of_words_becomes_a_fact_and_moves_nothing():
    async def story(player, app):
        before = app.game.war.forces
        assert "If it succeeds: Now true" in await player.words()
        await player.tap("Viable")
        assert app.game.war.forces == before
        assert not app.game.war.queue

    judging(VAGUE, story)


def test_the_change_and_the_verdict_are_one_step_and_the_words_stay():
    async def story(player, app):
        before = app.game.war
        await player.tap("Change the order", "Order: March", "Sofia")
        assert "If it succeeds: Serbia's 1st Army marches" in await player.words()
        await player.tap("Viable")
        assert app.game.war.army("Serbia-1").place == "sofia"
        assert app.game.war.deeds[0].event.words == WORDS
        await player.send(QueueOrders(1, (VAGUE,)))
        assert not app.game.war.queue
        await player.tap("Undo")
        assert app.game.war == before

    judging(VAGUE, story)


@pytest.mark.parametrize(
    ("taps", "places"),
    [
        ([], {"Serbia-1": "sofia"}),
        (["To Sofia", "Kosovo"], {"Serbia-1": "kosovo"}),
        (["Force: 2nd Army", "Order: Forced march"], {"Serbia-2": "sofia"}),
        (["Order: Forced march", "To Sofia", "Plovdiv"], {"Serbia-1": "plovdiv"}),
        (["Order: Words only"], {}),
        (["Order: Words only", "Keep it as written"], {"Serbia-1": "sofia"}),
    ],
)
def test_only_what_the_umpire_changes_is_changed(taps, places):
    async def story(player, app):
        before = app.game.war.forces
        await player.tap("Change the order", *taps, "Viable")
        assert not app.game.war.queue
        assert {f.id: f.place for f in app.game.war.forces if f not in before} == places

    judging(MARCH, story)


@pytest.mark.parametrize(
    ("taps", "field", "gained", "more_armies"),
    [
        (["Order: Recruit"], "How many men", 25_000, 0),
        (["Order: Desert"], "How many men", -25_000, 0),
        (["Order: Split"], "Men who leave", -25_000, 1),
    ],
)
def test_an_order_becomes_one_about_men(taps, field, gained, more_armies):
    async def story(player, app):
        before = app.game.war
        await player.tap("Change the order", *taps)
        await player.type(field, "25k")
        await player.tap("Viable")
        assert app.game.war.army("Serbia-1").men == before.army("Serbia-1").men + gained
        assert len(app.game.war.armies) == len(before.armies) + more_armies

    judging(MARCH, story)


def test_an_order_becomes_an_attack():
    async def story(player, app):
        await player.tap("Change the order", "Order: Fight", "Battle: Ambush", "Viable")
        (clash,) = app.game.war.clashes
        assert (clash.kind, set(clash.armies)) == ("Ambush", {"Serbia-1", "Turkey-2"})

    judging(VAGUE, story, March("Serbia-1", "uskub"))


def test_half_a_change_cannot_be_judged():
    async def story(player, app):
        await player.tap("Change the order", "Order: Amalgamate", "Viable")
        assert "Pick the armies that it joins." in await player.words()
        assert app.game.war.queue
        await player.tap("With Serbia's 2nd Army", "Viable")
        assert app.game.war.deeds[1].event.forces == ("Serbia-1", "Serbia-2")

    judging(VAGUE, story, March("Serbia-2", "nis"))
