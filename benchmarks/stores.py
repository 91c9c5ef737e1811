"""What is on the phone in each measurement: a war just begun, or a very long one among 50."""

from dataclasses import replace
from itertools import cycle

from companion.games.core.flow import Command, Hearing, play, unfold
from companion.games.core.opening import open_game
from companion.games.loose.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.state.game import Game
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.rules.methods import Finding
from companion.rules.verdicts import Verdict
from companion.scenarios.built_in import scenarios
from companion.store.library import Library
from companion.store.shelves.shelf import MemoryShelf
from companion.table.home import Home

ENTRIES_A_MOVE = 222  # so a nine-move war is 2,000 entries


def _command(number: int, game: Game, rolls: "cycle[Command | None]") -> Command:
    if number % ENTRIES_A_MOVE == 0:
        return EndMove(game.the_war.move)
    if number % 20 == 0:
        to = "sofia" if game.the_war.army("Bulgaria-2").place == "plovdiv" else "plovdiv"
        return Propose(
            game.the_war.move,
            "Bulgaria",
            "A march",
            March("Bulgaria-2", to),
            Finding(Verdict.VIABLE),
        )
    return next(rolls) or RollSaves(game.volley, min(3, game.volley.hits or 3), "Average")


async def stored(entries: int, games: int) -> dict[str, str]:
    """The last game is the open one, and has that many entries."""
    shelf = MemoryShelf()
    home = Home(Library(shelf))
    await home.start()
    war = replace(scenarios()["First Balkan War"], moves=0)
    rolls = cycle([MoveTroops(("Infantry",)), FireVolley(20), None])
    for length in [*[100] * (games - 1), entries]:
        outcomes = [unfold(Game(), [open_game("War", "war", war)])]
        for number in range(1, length):
            game = outcomes[-1].game
            outcomes.append(play(game, _command(number, game, rolls), Hearing(allows_anyway=True)))
        await home.adopt(outcomes)
    return shelf.texts
