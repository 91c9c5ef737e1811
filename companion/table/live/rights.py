"""Which seat may send which command. This is checked as the command is decided, whatever was drawn."""

from collections.abc import Collection

from companion.games.battle.arguments import Argue, GradeArgument, LetStand, RemoveStands
from companion.games.battle.base import BattleCommand
from companion.games.battle.combat import MakeAttack, SaveHits
from companion.games.battle.movement import MoveForce, MoveUnit
from companion.games.battle.rosters import DealOut
from companion.games.battle.turns import NextPlayer, TickOff
from companion.games.core.flow import Command
from companion.games.effects.amending import Amend
from companion.games.effects.morale import BreakMorale, CallMoraleTest, GradeMorale
from companion.games.effects.status import SingleOut
from companion.games.loose.judging import AssessProposal, JudgeArgument
from companion.games.loose.rolls import FireVolley, MoveTroops, RollSaves
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import Reason
from companion.games.state.battle import Battle, Pending
from companion.games.state.game import Game
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.cards import EndPicking, PickCard, ReturnCard, cards_in_use, due_to_pick
from companion.games.war.debrief import JudgeAim
from companion.games.war.floor.reasons import AddReason
from companion.games.war.floor.votes import CastVote, yet_to_vote
from companion.games.war.moves import EndMove
from companion.games.war.notes import SendNote
from companion.games.war.orders import QueueOrders, WithdrawOrder
from companion.games.war.short_handed import HandToApp

# No player or nation can have these ids.
UMPIRE_SEAT, WATCHING = ":umpire", ":watch"
ANYONES = (MoveTroops, FireVolley, RollSaves, JudgeArgument, AssessProposal)
GRADINGS = (SaveHits, GradeArgument, GradeMorale, BreakMorale)
OF_A_BATTLE = (BattleCommand, *GRADINGS, LetStand, Amend, RemoveStands, CallMoraleTest, SingleOut)


def seats_in(game: Game) -> dict[str, str]:
    """Names by id: the nations at war, and the players of the latest battle."""
    nations = {nation.id: nation.name for nation in game.war.at_war} if game.war else {}
    battle = game.battle or (game.fought[-1] if game.fought and not game.war else None)
    return nations | {
        p.id: p.name for p in (battle.playing if battle else ()) if p.id not in nations
    }


def seat_name(game: Game, seat: str) -> str:
    return "the umpire" if seat == UMPIRE_SEAT else seats_in(game).get(seat, "a watcher")


def judges_of(battle: Battle, pending: Pending) -> set[str]:
    """With none, it is the umpire."""
    if battle.options.umpire:
        return set()
    owner = battle.current(pending.by).player
    return {player.id for player in battle.enemies_of(owner) or battle.playing} - {owner}


def owners(command: Command, game: Game) -> set[str]:
    """The seats whose command it is. With none, it is the umpire's."""
    battle, war = game.battle, game.war
    match command:
        case PickCard(nation=nation) | ReturnCard(nation=nation) | EndPicking(nation=nation):
            return {nation}
        case JudgeAim(nation=nation):
            return {nation}
        case SendNote(nation, from_umpire=False):
            return {nation}
        case QueueOrders(orders=orders) if war:
            forces = (look_up(war.forces, order.force) for order in orders)
            nations = {order.nation for order in orders} | {
                force.nation for force in forces if force
            }
            return nations if len(nations) == 1 else set()
        case WithdrawOrder(order) if war and (queued := look_up(war.orders, order)):
            return set() if queued.is_read_out else {queued.order.nation}  # others have spoken
        case AddReason(reason=Reason(by=nation)) | CastVote(nation=nation) if war and war.floor:
            return {nation} if nation and war.floor.is_open_to(nation) else set()
    if battle is None:
        return set()

    def owner(unit_id: str) -> set[str]:
        return {unit.player for unit in battle.units if unit.id == unit_id}

    match command:
        case Argue(player=player):
            return {player}
        case NextPlayer(go) if not go.turn:
            return {player.id for player in battle.playing} if not battle.options.umpire else set()
        case NextPlayer(go) | MoveForce(go):
            return {go.player}
        case MoveUnit(go, unit) | TickOff(go, unit):
            return owner(unit) & {go.player}
        case MakeAttack(go, attack):
            return {battle.current(attack.attacker).player} & {go.player}
        case SingleOut(amend=amend):
            return owners(amend, game)
        case DealOut(unit=unit):
            return owner(unit)
        case (
            SaveHits(pending) | GradeArgument(pending) | GradeMorale(pending) | BreakMorale(pending)
        ):
            return judges_of(battle, pending)
        case (
            LetStand(argument=won)
            | Amend(argument=won)
            | RemoveStands(argument=won)
            | CallMoraleTest(argument=won)
        ):
            return {argument.player for argument in battle.arguments if argument.id == won}
    return set()


def players_part(command: Command, game: Game) -> Command | None:
    """Less what the app's nations do in it."""
    if not (game.war and game.war.app_plays):
        return command
    from companion.table.live.no_umpire import own_part

    return own_part(command)


def still_ordering(war: War, taken: Collection[str], done: Collection[str]) -> set[str]:
    """With no umpire, the seats that have yet to say that they are done with the move."""
    return {nation.id for nation in war.at_war if nation.id in taken and nation.id not in done}


def _check_app_has_no_seat(command: Command, game: Game, taken: Collection[str]) -> None:
    """An Undo can give the app a nation that someone has since sat down to."""
    nations: Collection[str] = ()
    if isinstance(command, HandToApp) and command.to_app:
        nations = command.nations
    elif players_part(command, game) is None:
        nations = game.the_war.app_plays
    if seated := tuple(seat_name(game, nation) for nation in nations if nation in taken):
        raise ImpossibleError(Why.SEAT_HAS_A_PLAYER, seats=seated)


def check_right(
    seat: str, command: Command, game: Game, taken: Collection[str], done: Collection[str] = ()
) -> None:
    """The umpire plays any empty seat. In a battle with no umpire, every player does."""
    if seat == WATCHING:
        raise ImpossibleError(Why.ONLY_WATCHING)
    _check_app_has_no_seat(command, game, taken)
    rightful, war = owners(command, game), game.war
    if war and not war.umpired and seat != UMPIRE_SEAT:
        from companion.table.live.no_umpire import seats_for

        rightful |= seats_for(command, war, taken)
        if isinstance(command, EndMove) and (due := still_ordering(war, taken, {*done, seat})):
            names = tuple(sorted(seat_name(game, each) for each in due))
            raise ImpossibleError(Why.STILL_ORDERING, seats=names)
    lacks_umpire = war and UMPIRE_SEAT not in taken
    if lacks_umpire and isinstance(command, QueueOrders | SendNote):
        raise ImpossibleError(Why.NO_UMPIRE)
    if seat in rightful or isinstance(command, ANYONES):
        return
    if seat == UMPIRE_SEAT and isinstance(
        command, (*GRADINGS, QueueOrders, WithdrawOrder, EndPicking, AddReason, JudgeAim)
    ):
        return
    if isinstance(command, SendNote) and seat != UMPIRE_SEAT:  # nobody writes in another's name
        raise ImpossibleError(Why.NOT_YOUR_SEAT, seats=(seat_name(game, UMPIRE_SEAT),))
    seated = rightful.intersection(taken)
    if seated or (seat != UMPIRE_SEAT and UMPIRE_SEAT in taken):
        names = tuple(sorted(seat_name(game, each) for each in seated or [UMPIRE_SEAT]))
        raise ImpossibleError(Why.NOT_YOUR_SEAT, seats=names)
    if lacks_umpire and not (game.battle and isinstance(command, OF_A_BATTLE)):
        raise ImpossibleError(Why.NO_UMPIRE)


def picking_now(game: Game, taken: Collection[str]) -> str:
    """The seat that has the pool, once cards are being picked in the app."""
    war = None if game.battle else game.war
    due = due_to_pick(war, taken) if war and (cards_in_use(war) or war.done_picking) else None
    return due.id if due else ""


def fighting(war: War, taken: Collection[str]) -> set[str]:
    """The seats with a clash to settle, or a beaten army to answer for."""
    armies = {*war.beaten, *(army for clash in war.clashes for army in clash.armies)}
    return {army.nation for army in war.armies if army.id in armies and army.nation in taken}


def awaited(game: Game, taken: Collection[str], done: Collection[str] = ()) -> set[str]:
    """The seats that play is waiting for."""
    if battle := game.battle:
        winners = {argument.player for argument in battle.won}
        due = (
            judges_of(battle, battle.pending)
            if battle.pending
            else {battle.active}
            if battle.turn
            else set()
        )
        standing_in = {UMPIRE_SEAT}
        if game.war and UMPIRE_SEAT not in taken:
            standing_in = {p.id for p in battle.playing if p.id in taken} or set(taken)
        return (due.intersection(taken) or standing_in) | (set() if battle.pending else winners)
    if (war := game.war) is None or war.over:
        return set()
    if war.on_the_floor:
        return {nation.id for nation in yet_to_vote(war, taken)} or {UMPIRE_SEAT}
    if picker := picking_now(game, taken):
        return {picker}
    if not war.umpired:
        return fighting(war, taken) or still_ordering(war, taken, done) or set(taken)
    silent = {nation.id for nation in war.at_war if nation.id in taken} - war.heard_from
    return silent | (
        {UMPIRE_SEAT} if war.queue or war.clashes or war.offers or not silent else set()
    )
