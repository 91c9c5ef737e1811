"""What is on the phone in each measurement: a war just begun, or a very long one among 50."""

from dataclasses import replace
from itertools import cycle

from companion.games.flow import Command, Table, play, unfold
from companion.games.opening import open_game
from companion.games.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.state import Game
from companion.games.war.marching import March
from companion.games.war.moves import EndMove
from companion.games.war.proposals import Propose
from companion.games.war.scenario import scenarios
from companion.rules.verdicts import Finding, Verdict
from companion.store.library import Library
from companion.store.shelf import MemoryShelf

ENTRIES_A_MOVE = 222  # so a nine-move war is 2,000 entries


def _command(number: int, game: Game, rolls: "cycle[Command]") -> Command:
    if number % ENTRIES_A_MOVE == 0:
        return EndMove()
    if number % 20 == 0:
        to = "sofia" if game.the_war.army("Bulgaria-2").place == "plovdiv" else "plovdiv"
        return Propose("Bulgaria", "A march", March("Bulgaria-2", to), Finding(Verdict.VIABLE))
    return next(rolls)


async def stored(entries: int, games: int) -> dict[str, str]:
    """The last game is the open one, and has that many entries."""
    shelf = MemoryShelf()
    library = Library(shelf)
    await library.start()
    war = replace(scenarios()["First Balkan War"], moves=0)
    rolls = cycle([MoveTroops(("Infantry",)), FireVolley(20), RollSaves(3, "Average")])
    for length in [*[100] * (games - 1), entries]:
        outcomes = [unfold(Game(), [open_game("War", "war", war)])]
        for number in range(1, length):
            game = outcomes[-1].game
            outcomes.append(play(game, _command(number, game, rolls), Table(allows_anyway=True)))
        await library.adopt(outcomes)
    return shelf.texts
