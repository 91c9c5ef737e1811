"""The app's move for four nations against one march, on the real screens with no browser."""

import sys
import time
from itertools import product
from random import Random
from statistics import median

from companion.games.core.flow import Command, Outcome
from companion.games.core.opening import begin, open_game
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.short_handed import HandToApp, SetUmpire
from companion.opponent.commands import PlayOthers
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from companion.ui.app import routes
from tests.store.running import run
from tests.ui.screenless import Player, drawn, running

WARS, MOVES, MOST = 5, 9, 10


def as_serbia() -> list[Outcome]:
    war = scenarios()["First Balkan War"]
    others = tuple(nation.id for nation in war.at_war if nation.id != "Serbia")
    return begin(open_game("War", "war", war), HandToApp(others), SetUmpire(False))


async def timed(player: Player, command: Command, luck: Random) -> float:
    """Milliseconds of processor time to decide it, store it and draw the map again."""
    faces, start = luck.choices(range(1, 7), k=3_000), time.process_time()
    await player.send(command, *faces)
    await drawn(player.session)
    return 1000 * (time.process_time() - start)


async def measure() -> tuple[list[float], list[float]]:
    marches, moves, luck = [], [], Random(0)
    for _, move in product(range(WARS), range(1, MOVES + 1)):
        if move == 1:
            player = Player(*await running(as_serbia, routes.WAR()))
        for army in player.app.game.the_war.forces_of("Serbia")[:1]:
            to = March(army.id, "belgrade" if army.place == "nis" else "nis")
            march = Propose(move, "Serbia", "A march", to, Finding(Verdict.VIABLE))
            marches.append(await timed(player, march, luck))
        moves.append(await timed(player, PlayOthers(move, luck.getrandbits(48)), luck))
        await timed(player, EndMove(move), luck)
    return marches, moves


def main() -> int:
    marches, moves = run(measure())
    march, move = median(marches), median(moves)
    print(f"A march {march:.1f} ms. The app's move {move:.1f} ms, and at most {max(moves):.1f}.")
    print(f"Ratio {move / march:.1f}, which may be {MOST}.")
    return move / march > MOST


if __name__ == "__main__":
    sys.exit(main())
