"""The passing of moves: picking order, the end of a move, and the end of the war."""

from dataclasses import dataclass, field, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.ids import put
from companion.games.state.war import MOST_MOVES, War
from companion.games.war.base import MoveCommand, WarEvent
from companion.games.war.holdings import HolderSet, captures
from companion.games.war.rivals import waiting_rivals
from companion.games.war.short_handed import yet_to_play
from companion.games.war.situation.facts import facts_come_true
from companion.games.war.situation.tracks import steps_at_the_end_of_a_move
from companion.rules.order import Throws, roll_off


@dataclass(frozen=True)
class EndMove(MoveCommand):
    last: bool = False  # end the war with this move, whatever its set length

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if war.over:
            raise ImpossibleError(Why.ADD_A_MOVE)
        for clash in war.clashes:
            hearing.object(Why.CLASH_UNSETTLED, kind=clash.kind, place=war.place(clash.place).name)
        if due := yet_to_play(war):
            hearing.object(Why.OTHERS_UNPLAYED, nations=tuple(nation.name for nation in due))
        if war.queue:
            hearing.object(Why.ORDERS_UNJUDGED, orders=len(war.queue))
        if waiting_rivals(war):
            hearing.object(Why.RIVALS_UNSETTLED)
        offers = captures(war)
        for place in (place for place in war.offers if war.umpired and place not in offers):
            hearing.object(Why.CAPTURE_UNDECIDED, place=war.place(place).name)
        lapsed = tuple(
            army.id
            for army in war.armies
            if war.options.consecutive_rests and army.rests and army.rested_in != war.move
        )
        last = self.last or war.move in (war.moves, MOST_MOVES)
        opening = [] if last else facts_come_true(war, war.move + 1)
        steps = steps_at_the_end_of_a_move(war)
        if war.umpired:
            return [*steps, MoveEnded(lapsed, last, offers), *opening]
        hearing.stop_at_objections()
        taken = (HolderSet(place, nation) for place, nation in (war.offers | offers).items())
        # Where nobody has a force or a card, going first is worth nothing.
        is_diced = not last and war.at_war[1:] and (war.forces or war.cards)
        order = [_diced_order(war, hearing)] if is_diced else []
        return [*taken, *steps, MoveEnded(lapsed, last), *opening, *order]


@dataclass(frozen=True)
class MoveEnded(WarEvent, tag="MoveEnded"):
    rests_lapsed: tuple[str, ...] = ()
    last: bool = False
    offers: dict[str, str] = field(default_factory=dict)

    def change(self, war: War) -> War:
        war = war.begun()
        chapter = replace(war.now, ending=war.deed(self))
        return replace(
            war.with_forces(*(replace(war.army(army), rests=0) for army in self.rests_lapsed)),
            move=war.move if self.last else war.move + 1,
            over=self.last,
            chapters=(*war.chapters, chapter),
            offers=self.offers,
            hands={},
            played={},
            picker="",
            done_picking=(),
            acted=(),
            app_played=(),
            deeds=(),
            orders=war.held,
            beaten=(),
            debates=(),
            on_the_floor="",
            countdown=None,
        ).check()


@dataclass(frozen=True)
class AddMove(Command):
    after: int  # the move that was to be the last

    def check_timely(self, game: Game) -> None:
        if game.the_war.last_move != self.after:
            raise ImpossibleError(Why.ALREADY_ADDED)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if war.last_move >= MOST_MOVES:
            raise ImpossibleError(Why.TOO_MANY_MOVES, most=MOST_MOVES)
        return [MoveAdded(), *(facts_come_true(war, war.move + 1) if war.over else [])]


@dataclass(frozen=True)
class MoveAdded(WarEvent, tag="MoveAdded"):
    def change(self, war: War) -> War:
        if not war.over:
            return replace(war, moves=war.last_move + 1)
        move = war.move + 1
        return replace(war, over=False, move=move, moves=war.moves and max(war.moves, move))


@dataclass(frozen=True)
class SetPickingOrder(MoveCommand):
    """The nations at war in a new order or, with none given, diced."""

    order: tuple[str, ...] = ()

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war = game.the_war
        if war.scenario and war.move == 1:
            hearing.object(Why.ORDER_FIXED)
        hearing.stop_at_objections()
        return [PickingOrderSet(self.order) if self.order else _diced_order(war, hearing)]


def _diced_order(war: War, hearing: Hearing) -> Event:
    return PickingOrderSet(*roll_off({n.id: n.name for n in war.at_war}, hearing.dice))


@dataclass(frozen=True)
class PickingOrderSet(WarEvent, tag="PickingOrderSet"):
    order: tuple[str, ...]
    throws: Throws = ()  # of the app's own dice
    real_throws: Throws = ()

    def apply(self, game: Game) -> Game:
        return super().apply(game).counting(self.throws)

    def change(self, war: War) -> War:
        return replace(war, nations=put(tuple(map(war.nation, self.order)), *war.nations))
