"""The ledger, the bulletin and the shared scenario, on the real screens."""

import pytest

from companion.games.war.moves import EndMove
from companion.games.war.muster import CorrectArmy, Disband, RaiseArmy
from companion.games.war.strength import LoseMen, Recruit, Reorganise
from companion.scenarios.examples import example_war
from companion.scenarios.reading import read_scenarios
from tests.games.playing import NOW
from tests.ui.screenless import play

BULLETIN = "/campaign/bulletin"


@pytest.mark.parametrize("leaving", ["for the map", "by a restart"])
def test_the_bulletin_never_reopens_on_a_briefing(leaving):
    async def copied(player):
        await player.tap("Copy")
        return [order for order in player.app.device.orders if order[0] == "copy"][-1][1]

    async def story(player, _app):
        await player.tap("For: Turkey")
        assert "Hold the European provinces" in await copied(player)
        if leaving == "by a restart":
            await player.reload()
        else:
            await player.go("/campaign")
            await player.go(BULLETIN)
        assert "Aims" not in await copied(player)

    play(example_war, BULLETIN, story)


def test_a_shared_scenario_has_aims_only_in_the_umpires_copy():
    async def story(player, app):
        async def saved(key):
            await player.tap(key)
            *_, (_, name, _, text) = (o for o in app.device.orders if o[0] == "download")
            (war,) = read_scenarios(text).wars
            return name, [nation.aims for nation in war.nations], war.armies

        players, umpires = await saved("Share as a scenario"), await saved("Umpire's copy")
        assert not any(players[1])
        assert umpires[1] == [nation.aims for nation in app.game.war.nations]
        assert (players[0] != umpires[0], players[2]) == (True, umpires[2])
        assert await saved("Share as a scenario") == players

    play(example_war, "/campaign/setup", story)


@pytest.mark.parametrize(
    ("commands", "army", "words"),
    [
        ([LoseMen("Turkey-1", 50_000)], "1st", "Change: 50,000 lost."),
        ([LoseMen("Turkey-1", 500, deserted=True)], "1st", "Change: 500 deserted."),
        ([Reorganise(("Turkey-1",), (50_000, 50_000))], "1st", "Change: 50,000 split off."),
        ([Reorganise(("Turkey-1",), (50_000, 50_000))], "5th", "Change: from a split."),
        ([Recruit("Turkey-2", 7_500)], "2nd", "Change: 7,500 lost, 7,500 recruited."),
        ([Recruit("Turkey-1", 25_000)], "1st", "Change: 25,000 recruited, 25,000 split off."),
        ([Reorganise(("Turkey-3", "Turkey-4"), (100_000,))], "3rd", "Change: 50,000 taken in."),
        ([Reorganise(("Turkey-3", "Turkey-4"), (100_000,))], "4th", "Amalgamated into 3rd Army"),
        ([CorrectArmy("Turkey-4", "4th Army", 40_000, "epirus", False)], "4th", "10,000 fewer by correction"),
        ([RaiseArmy("Turkey", 25_000, "epirus")], "5th", "Change: newly raised."),
        ([LoseMen("Turkey-4", 50_000), EndMove(NOW)], "4th", "Destroyed in Epirus. Change: 50,000 lost."),
        ([Disband("Turkey-4")], "4th", "Disbanded in Epirus"),
    ],
)  # fmt: skip
def test_the_ledger_says_why_an_army_changed_until_a_whole_move_has_passed(commands, army, words):
    async def story(player, _app):
        async def line():
            lines = (await player.words()).splitlines()
            return " ".join(each for each in lines if each.startswith(f"Turkey's {army} Army"))

        await player.tap("Armies")
        for command in commands:
            await player.send(command)
        assert words in await line()
        await player.send(EndMove(NOW))
        await player.send(EndMove(NOW))
        assert words not in await line()

    play(example_war, "/campaign", story)
