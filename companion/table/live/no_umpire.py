"""What a nation's seat may do in a war with no umpire. It loads the opponent, so no launch loads it."""

from collections.abc import Collection

from companion.games.core.flow import Command
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.clashes import GiveBattle, SendToTable, SettleClash
from companion.games.war.debrief import BeginDebrief, JudgeAim, TurnDebrief
from companion.games.war.marching import Land, March, Retreat
from companion.games.war.moves import AddMove, EndMove
from companion.games.war.orders import written_down
from companion.games.war.proposals import NO_RULING, Propose, by_the_dice
from companion.games.war.quick_battles import SettleQuickly, StandFast
from companion.games.war.short_handed import HandToApp
from companion.games.war.strength import Reorganise, Rest
from companion.opponent.commands import PickForOthers, PlayOthers, SettleForOthers
from companion.opponent.following import ThenSettle
from companion.rules.methods import VOTE, Finding

THE_APPS = (PlayOthers, PickForOthers, SettleForOthers)
ARMY_ORDERS = (March, Land, Rest, Reorganise, GiveBattle)


def own_part(command: Command) -> Command | None:
    """What the player asks for, less what the app then does."""
    if isinstance(command, ThenSettle):
        return own_part(command.command)
    return None if isinstance(command, THE_APPS) else command


def seats_for(command: Command, war: War, taken: Collection[str]) -> set[str]:
    """With none, it takes an umpire. What an absent nation must answer, any seat may."""
    everyone = set(taken)

    def owners_of(armies: Collection[str]) -> set[str]:
        return {a.nation for a in war.armies if a.id in armies} & everyone or everyone

    match own_part(command):
        case None | HandToApp() | EndMove() | TurnDebrief():
            return everyone
        case AddMove() | BeginDebrief() if war.over:
            return everyone
        case JudgeAim(nation=nation):
            return {nation} & everyone or everyone
        case Propose() as proposal if _is_fairly_judged(proposal, war):
            return {proposal.nation}
        case SendToTable(clash) | SettleQuickly(clash) | SettleClash(clash):
            found = look_up(war.clashes, clash)
            return owners_of(found.armies if found else ())
        case Retreat(army) | StandFast(army) if army in war.beaten:
            return owners_of([army])
    return set()


def _is_fairly_judged(proposal: Propose, war: War) -> bool:
    """The dice judge an order to one's own force, and a Vote of one a free proposal."""
    order, finding = proposal.order, proposal.finding
    if proposal.held_in or proposal.ruling != NO_RULING:
        return False
    if order is None and finding == Finding(method=VOTE, given=finding.given[:1]):
        return True
    if not isinstance(order, ARMY_ORDERS):
        return finding == by_the_dice(order)
    force = look_up(war.forces, written_down(proposal.nation, order).force)
    return finding == by_the_dice(order) and not (force and force.nation != proposal.nation)
