"""The passing of moves: picking order, the end of a move, and the end of the war."""

from dataclasses import dataclass, replace

from companion.games.flow import Command, Event, Table
from companion.games.state import Game
from companion.games.war.event import WarEvent
from companion.games.war.state import MOST_MOVES, War
from companion.rules.errors import NonsenseError
from companion.rules.wording import listed


@dataclass(frozen=True)
class EndMove(Command):
    last: bool = False  # end the war with this move, whatever its set length

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if war.over:
            raise NonsenseError("The war is over. Add a move to play on.")
        for clash in war.clashes:
            table.object(f"The {clash.kind} in {war.place(clash.place).name} is not settled.")
        lapsed = tuple(
            army.id
            for army in war.armies
            if war.options.consecutive_rests and army.rests and army.rested_in != war.move
        )
        last = self.last or war.move in (war.moves, MOST_MOVES)
        return [MoveEnded(lapsed, last)]


@dataclass(frozen=True)
class MoveEnded(WarEvent):
    rests_lapsed: tuple[str, ...] = ()
    last: bool = False

    def change(self, war: War) -> War:
        war = war.begun()
        chapter = replace(war.now, report=self._report(war))
        return replace(
            war.with_forces(*(replace(war.army(army), rests=0) for army in self.rests_lapsed)),
            move=war.move if self.last else war.move + 1,
            over=self.last,
            chapters=(*war.chapters, chapter),
            hands={},
            acted=(),
            deeds=(),
        )

    def words(self, war: War) -> str:
        ending = f"Move {war.move} ends{', and with it the war' * self.last}."
        return " ".join([ending, *self._report(war)])

    def _report(self, war: War) -> tuple[str, ...]:
        free = (a for a in war.armies if a.marches_from == war.move + 1 and not a.halted)
        lines = {
            "Acted": listed(n.name for n in war.nations if n.id in war.acted) or "nobody",
            "Rested": listed(war.title(a) for a in war.armies if a.rested_in == war.move),
            "Free again": listed(map(war.title, free)),
            "Rests lapsed": listed(war.title(war.army(army)) for army in self.rests_lapsed),
        }
        return tuple(f"{heading}: {names}." for heading, names in lines.items() if names)


@dataclass(frozen=True)
class AddMove(Command):
    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if max(war.move, war.moves) >= MOST_MOVES:
            raise NonsenseError(f"A war has {MOST_MOVES} moves at most.")
        return [MoveAdded()]


@dataclass(frozen=True)
class MoveAdded(WarEvent):
    def change(self, war: War) -> War:
        if not war.over:
            return replace(war, moves=max(war.moves, war.move) + 1)
        move = war.move + 1
        return replace(war, over=False, move=move, moves=war.moves and max(war.moves, move))

    def words(self, war: War) -> str:
        return "The umpire adds a move"
