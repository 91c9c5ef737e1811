"""How drawing, replay and the readers grow at ten times the usual size. It needs no browser."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable
from dataclasses import replace
from random import Random
from statistics import median

from companion.games.battle.lifecycle import StartBattle
from companion.games.battle.roster import SetUnit
from companion.games.core.flow import Hearing, Outcome, play, unfold
from companion.games.core.opening import open_game
from companion.games.effects.amending import Amend
from companion.games.state.game import Game
from companion.games.state.situation import Track
from companion.games.war.charting import ChartPlaces, NewPlace
from companion.games.war.moves import EndMove
from companion.games.war.situation.facts import SetFact
from companion.reading.armies.lists import read_armies
from companion.reading.orders.pastes import read_orders
from companion.reading.places.lists import read_places
from companion.rules.changes import change_from
from companion.scenarios.built_in import own_war, scenarios
from companion.store.format.entries import Entry, replay
from tests.ui.screenless import Player, running

Work = Callable[[], Awaitable[None]]
ROUTES = ("/battle", "/rules/effects", "/rules/history", "/rules/topic/2", "/range", "/dice")


def _battle() -> list[Outcome]:
    opened = unfold(Game(), [open_game("Growth", "battles")])
    return [opened, play(opened.game, StartBattle(), Hearing())]


async def drawing_rules(rules: int) -> Work:
    outcomes = _battle()
    for n in range(rules):
        change = (change_from("weapon", f"Gun {n}", 9), change_from("words", f"Rule {n}"))[n % 2]
        outcomes.append(play(outcomes[-1].game, Amend(change), Hearing()))
    player = Player(*await running(lambda: outcomes, "/menu"))

    async def draw() -> None:
        for route in ROUTES:
            journal = player.app.table.journal
            journal.game = replace(journal.game)  # as after a tap, with nothing worked out yet
            await player.go(route)
            await player.words()

    return draw


async def replaying_units(units: int) -> Work:
    outcomes = _battle()
    for n in range(units):
        game = outcomes[-1].game
        unit = SetUnit(
            game.the_battle.go, game.the_battle.active, f"Unit {n}", "Infantry", "Rifles", 6
        )
        outcomes.append(play(game, unit, Hearing()))
    entries = [Entry.of(outcome, follows=n) for n, outcome in enumerate(outcomes)]

    async def replay_all() -> None:
        deque(replay(entries), maxlen=0)

    return replay_all


async def tapping_the_situation(facts: int) -> Work:
    """A track is raised and lowered, and each tap is stored and drawn. A move wins six facts."""
    war = own_war().with_situation(
        tracks=tuple(Track(str(n), f"Track {n}", -3, 3, 0) for n in range(4))
    )
    outcomes = [unfold(Game(), [open_game("Growth", "war", war)])]
    for n in range(facts):
        ending = [EndMove(n // 6 + 1)] if n % 6 == 5 else []
        for command in (SetFact(f"Treaty {n} is signed", "red"), *ending):
            outcomes.append(play(outcomes[-1].game, command, Hearing()))
    player = Player(*await running(lambda: outcomes, "/campaign"))
    await player.tap("Situation")

    async def tap() -> None:
        await player.tap("Raise Track 0", "Lower Track 0")
        await player.words()

    return tap


def _reading(read: Callable[[], object]) -> Work:
    async def work() -> None:
        read()

    return work


async def reading_units(units: int) -> Work:
    text = "French\n" + "".join(f"  {n}th Hussards ({n % 9 + 1}00 men)\n" for n in range(units))
    return _reading(lambda: read_armies(text))


async def reading_orders(orders: int) -> Work:
    text = "Serbia\n" + "".join(f"2nd Army: march to Sofia because of {n}\n" for n in range(orders))
    return _reading(lambda: read_orders(text, scenarios()["First Balkan War"]))


async def charting_places(places: int) -> Work:
    rng, game = Random(0), unfold(Game(), [open_game("Growth", "war", own_war())]).game
    names = ["".join(rng.choices("aeioubdgklmnrst", k=8)).title() for _ in range(places)]
    text = "\n".join(
        f"{name}: {names[n - 1]}, {names[max(0, n - 6)]}" for n, name in enumerate(names) if n
    )

    def chart() -> None:
        listed = read_places(text).places
        play(game, ChartPlaces(tuple(NewPlace(p.name, routes=p.routes) for p in listed)), Hearing())

    return _reading(chart)


async def _milliseconds(work: Work) -> float:
    times = []
    for _ in range(7):
        began = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - began))
    return median(times)


async def main() -> None:
    usual: dict[Callable[[int], Awaitable[Work]], int] = {
        drawing_rules: 20,
        tapping_the_situation: 36,
        replaying_units: 49,
        reading_units: 20,
        reading_orders: 12,
        charting_places: 30,
    }
    for job, size in usual.items():
        small, large = [await _milliseconds(await job(n)) for n in (size, 10 * size)]
        print(
            f"{job.__name__}: {small:.0f} ms at {size}, {large:.0f} ms at ten times, {large / small:.1f}x"
        )


if __name__ == "__main__":
    asyncio.run(main())
