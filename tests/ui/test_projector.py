"""A campaign on the big screen: its scenes, and that the room is shown only what is public."""

import asyncio

import flet as ft
import pytest

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.debrief import AIMS
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.war.debrief import BeginDebrief, JudgeAim, TurnDebrief
from companion.games.war.floor.chair import ChooseMethod, GiveFloor
from companion.games.war.floor.reasons import AddReason, StrikeReason, WeighReason
from companion.games.war.floor.votes import CastVote
from companion.games.war.follow_ups import FollowUp, latest_proposal
from companion.games.war.moves import EndMove
from companion.games.war.orders import JudgeOrder
from companion.games.war.revealing import Reveal
from companion.games.war.situation.facts import SetFact
from companion.games.war.situation.markers import SetMarker
from companion.games.war.situation.tracks import SetTrack
from companion.ui.kit.placards import SMALLEST, Placard, type_for
from companion.ui.screens.projector import scenes
from tests.games.playing import NOW
from tests.games.seminar import argue, at_length, seminar
from tests.store.running import run
from tests.table.seated import seated, send
from tests.ui.screenless import Player, drawn, launched, play

RATION = WrittenOrder(
    "President",
    "other",
    words=Reasoning("We ration water"),
    consequences=(Consequence("track", "t1", by=2), Consequence("fact", words="Taps run dry")),
)


async def roll(player):
    floor = player.app.game.war.floor
    await player.send(JudgeOrder(floor.id, "", floor.finding), 4, 5)


async def shows(player, *wanted):
    words = await player.words()
    assert [each for each in wanted if each not in words] == [], words
    return words


def test_it_follows_a_proposal_from_the_floor_to_the_facts(monkeypatch):
    async def story(player, app):
        await shows(player, "Move 1", "Unrest at 2", "The newest facts", "Yet to act: President")
        await player.send(GiveFloor(NOW, RATION))
        floor, con = app.game.war.floor.id, Reason("Nobody will queue", "Mayor", against=True)
        await player.send(AddReason(floor, con))
        await shows(player, "President proposes", "Against\nMayor: Nobody will queue", "58%")
        await player.send(WeighReason(floor, con.key, True))
        await shows(player, "\N{MINUS SIGN}1 Mayor: Nobody will queue", "42%")
        await player.send(StrikeReason(floor, con.key))
        assert "Nobody will queue" not in await shows(player, "58%")

        await roll(player)
        words = await shows(player, "Proposal succeeds", "Now true: Taps run dry", "Unrest")
        assert "Rolled 4, 5" in await player.labels()
        assert "The newest facts" not in words

        monkeypatch.setattr(scenes, "VERDICT_STAYS", 0)
        await player.send(FollowUp(NOW, latest_proposal(app.game.war).event.id, "Queues form"))
        await player.words()
        await shows(player, "Unrest at 4", "President: Taps run dry", "by President, succeeded")

    play(seminar, "/big-screen", story)


def test_past_ten_a_side_it_keeps_the_strong_and_the_newest_and_counts_the_rest():
    def crowded():
        argue(outcomes := seminar(), a_side=13)
        return outcomes

    async def story(player, _):
        words = await shows(player, "For, and 3 more", "Pro 1:", "Pro 5:", "Pro 13:")
        assert "Pro 4:" not in words
        texts = [c for c in await drawn(player.session) if isinstance(c, ft.Text) and c.spans]
        assert [text.spans[-1].text[-1] for text in texts] == ["…"] * 20

    play(crowded, "/big-screen", story)


def test_type_is_as_large_as_fits_and_then_words_are_cut():
    short, long = Placard("Mayor", "No", ""), Placard("Mayor", at_length("No"), "")
    assert type_for([short] * 3, 500, 430) == (24, 1)
    assert type_for([long] * 10, 500, 430) == (SMALLEST, 2)
    assert type_for([long, *[short] * 9], 500, 250) == (SMALLEST, 3)


def test_the_umpires_own_device_shows_no_secret_until_it_is_out():
    async def story(player, app):
        app.home.unfolded = True

        async def hidden():
            assert "Hush" in repr(app.game.war.situation)
            assert "Hush" not in await player.words() + await player.labels()

        for command in (
            SetFact("Hush fact", known_to=()),
            SetFact("Hush to come", from_move=3),
            SetTrack("Hush track", 0, 3, 1, known_to=("Mayor",)),
            SetMarker("Hush marker", app.game.war.places[0].id, known_to=()),
            GiveFloor(NOW, WrittenOrder("Army", "other", words=Reasoning("Hush"), known_to=())),
        ):
            await player.send(command)
            await hidden()
        await roll(player)
        secret = latest_proposal(app.game.war).event.id
        await hidden()
        await player.send(EndMove(NOW))
        await player.send(Reveal(secret))
        await shows(player, "Revealed: Army: Hush")

    play(seminar, "/big-screen", story)


@pytest.mark.parametrize("seat", [0, 1], ids=["the umpire's", "a voter's"])
def test_any_seat_shows_who_has_yet_to_vote_and_no_vote(seat):
    async def story():
        umpire, first, second, _ = phones = await seated("war")
        television = Player(*await asyncio.create_task(launched(None, "/big-screen", phones[seat])))
        await send(umpire, SetFact("Hush", known_to=(first.seat,)))
        assert "Hush" not in await television.words()
        await send(umpire, GiveFloor(NOW, WrittenOrder(first.seat, "other", words=RATION.words)))
        floor = umpire.game.war.floor.id
        await send(umpire, ChooseMethod(floor, "vote"))
        await send(first, CastVote(floor, first.seat, 1))
        words = await shows(television, f"Yet to vote: {second.seat}.")
        assert "Remote" not in words
        assert "%" not in words

    run(story())


def test_the_debrief_shows_the_page_that_the_umpire_has_turned_to():
    async def story(player, app):
        await player.send(GiveFloor(NOW, RATION))
        await roll(player)
        await player.send(EndMove(NOW))
        await player.send(BeginDebrief())
        assert "We ration water" not in await shows(player, "At the start", "Unrest at 2")
        await player.send(TurnDebrief(1))
        await shows(player, "Move 1", "President · won at 58%: We ration water", "Unrest at 4")
        await player.send(JudgeAim("Mayor", "Keep your name clean.", "not met", "I took the money"))
        await player.send(TurnDebrief(AIMS))
        await shows(player, "Mayor · not met: Keep your name clean. I took the money")
        await player.send(TurnDebrief(None))
        await shows(player, "Move 2", "The newest facts")

    play(seminar, "/big-screen", story)
