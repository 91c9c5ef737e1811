"""A counter stays picked up until its player acts or the move ends, whatever restarts between."""

import pytest

from companion.games.loose.rolls import MoveTroops
from companion.games.war.moves import EndMove
from companion.scenarios.examples import example_war
from companion.ui.screens.war.selection import tapped
from tests.games.playing import NOW
from tests.store.running import run
from tests.table.seated import seated, send
from tests.ui.screenless import Player, launched, play

HELD = "Put the counter down"


async def choose_a_march(player):
    await player.run(lambda: tapped(player.app, "Bulgaria-3", None))
    await player.run(lambda: tapped(player.app, None, "plovdiv"))
    assert HELD in await player.words()


@pytest.mark.parametrize("rolls", [0, 2])
@pytest.mark.parametrize(
    ("taps", "held"), [((), True), (("Viable",), False), (("Viable", "End move"), False)]
)
def test_a_restart_brings_back_only_a_march_that_is_still_to_be_judged(taps, held, rolls):
    async def story(player, app):
        await player.tap(*["Dice", "Infantry", "Campaign"] * rolls)
        await choose_a_march(player)
        await player.tap(*taps)
        await player.reload()
        assert (HELD in await player.words()) == held
        for _ in range(3):
            await player.tap("Dice", "Infantry", "Campaign")
            assert HELD not in await player.words()

    play(example_war, "/campaign", story)


def test_at_a_live_table_another_seats_roll_leaves_it_held_and_the_moves_end_does_not():
    async def story():
        umpire, first, second, _ = await seated("war")
        player = Player(*await launched(None, "/campaign", first))
        army = next(army for army in first.game.war.armies if army.nation == first.seat)
        await player.run(lambda: tapped(player.app, army.id, None))
        await send(second, MoveTroops(("Infantry",)), 3)
        assert HELD in await player.words()
        await send(umpire, EndMove(NOW))
        assert HELD not in await player.words()

    run(story())
