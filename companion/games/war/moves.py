"""The passing of moves: picking order, the end of a move, and the end of the war."""

from dataclasses import dataclass, field, replace

from companion.games.edits import differences
from companion.games.flow import Command, Event, Table
from companion.games.ids import put
from companion.games.state import Game
from companion.games.war.event import WarEvent
from companion.games.war.holdings import captures
from companion.games.war.state import MOST_MOVES, War, WarOptions
from companion.rules.errors import NonsenseError
from companion.rules.order import Throws, roll_off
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
        offers = captures(war)
        for place in (place for place in war.offers if place not in offers):
            table.object(f"The capture of {war.place(place).name} is undecided, and would lapse.")
        lapsed = tuple(
            army.id
            for army in war.armies
            if war.options.consecutive_rests and army.rests and army.rested_in != war.move
        )
        last = self.last or war.move in (war.moves, MOST_MOVES)
        return [MoveEnded(lapsed, last, offers)]


@dataclass(frozen=True)
class MoveEnded(WarEvent):
    rests_lapsed: tuple[str, ...] = ()
    last: bool = False
    offers: dict[str, str] = field(default_factory=dict)

    def change(self, war: War) -> War:
        war = war.begun()
        chapter = replace(war.now, report=self._report(war))
        return replace(
            war.with_forces(*(replace(war.army(army), rests=0) for army in self.rests_lapsed)),
            move=war.move if self.last else war.move + 1,
            over=self.last,
            chapters=(*war.chapters, chapter),
            offers=self.offers,
            hands={},
            played={},
            picker="",
            acted=(),
            deeds=(),
        ).check()

    def words(self, war: War) -> str:
        ending = f"Move {war.move} ends{', and with it the war' * self.last}."
        return " ".join([ending, *self._report(war)])

    def _report(self, war: War) -> tuple[str, ...]:
        free = (a for a in war.armies if a.marches_from == war.move + 1 and not a.halted)
        lines = {
            "Acted": listed(n.name for n in war.nations if n.id in war.acted) or "nobody",
            "Rested": listed(war.title(a) for a in war.armies if a.rested_in == war.move),
            "Free again": "" if self.last else listed(map(war.title, free)),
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


@dataclass(frozen=True)
class SetPickingOrder(Command):
    """The nations at war in a new order or, with none given, diced."""

    order: tuple[str, ...] = ()

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if war.scenario and war.move == 1:
            table.object("The picking order is fixed in move 1.")
        table.hear_objections()
        if self.order:
            return [PickingOrderSet(self.order)]
        return [PickingOrderSet(*roll_off({n.id: n.name for n in war.at_war}, table.dice))]


@dataclass(frozen=True)
class PickingOrderSet(WarEvent):
    order: tuple[str, ...]
    rolls: str = ""
    throws: Throws = ()  # of the app's own dice

    def apply(self, game: Game) -> Game:
        return super().apply(game).counting(self.throws)

    def change(self, war: War) -> War:
        return replace(war, nations=put(tuple(map(war.nation, self.order)), *war.nations))

    def words(self, war: War) -> str:
        return f"{self.rolls}Picking order: {self.change(war).picking_order}"


@dataclass(frozen=True)
class SetTerms(Command):
    """A war's options, length and start date."""

    options: WarOptions
    moves: int
    starts: str

    def decide(self, game: Game, table: Table) -> list[Event]:
        war = game.the_war
        if 0 < self.moves < war.move:
            raise NonsenseError(f"The war is already in move {war.move}.")
        same = (war.options, war.moves, war.starts) == (self.options, self.moves, self.starts)
        return [] if same else [TermsSet(self.options, self.moves, self.starts)]


@dataclass(frozen=True)
class TermsSet(WarEvent):
    options: WarOptions
    moves: int
    starts: str

    def change(self, war: War) -> War:
        return replace(war, options=self.options, moves=self.moves, starts=self.starts).check()

    def words(self, war: War) -> str:
        def facts(terms: "War | TermsSet") -> dict[str, object]:
            return {
                "moves": terms.moves or "no set end",
                "start date": terms.starts,
                "men a stand": terms.options.men_per_stand,
                "consecutive rests": terms.options.consecutive_rests,
                "a remnant must rest": terms.options.remnant_rests,
            }

        return f"The options are changed: {differences(facts(war), facts(self))}"
