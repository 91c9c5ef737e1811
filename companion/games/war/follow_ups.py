"""What the umpire adds after a verdict, on success or failure."""

from dataclasses import dataclass

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo
from companion.games.state.orders import Consequence
from companion.games.state.war import Deed, War
from companion.games.war.base import MoveCommand, WarDeed
from companion.games.war.consequences import carried_out, credited
from companion.games.war.proposals import Proposed
from companion.rules.reading import read_words


def latest_proposal(war: War) -> Deed | None:
    """Of this move. One that an earlier release judged has no id, and cannot be added to."""
    judged = (d for d in reversed(war.deeds) if isinstance(d.event, Proposed) and d.event.id)
    return next(judged, None)


def proposal_this_move(war: War, proposal: str) -> Proposed:
    for deed in reversed(war.deeds):
        if isinstance(deed.event, Proposed) and deed.event.id == proposal != "":
            return deed.event
    raise ImpossibleError(Why.NOT_IN_GAME, what="proposal")


@dataclass(frozen=True)
class FollowUp(MoveCommand):
    proposal: str
    account: str = ""  # of what happened
    consequences: tuple[Consequence, ...] = ()
    order: Command | None = None

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        proposed, account = (
            proposal_this_move(game.the_war, self.proposal),
            read_words(self.account),
        )
        winner = proposed.nation if proposed.assessment.succeeds else ""
        events = carried_out(
            game, hearing, winner, self.order, self.consequences, proposed.known_to
        )
        hearing.keep_secret(proposed.id, proposed.known_to)
        given = AccountGiven(account, proposed.known_to, proposed.id)
        return credited(game, self.proposal, [given, *events] if account else events)


@dataclass(frozen=True)
class AccountGiven(WarDeed, tag="AccountGiven"):
    account: str
    known_to: KnownTo = None
    proposal: str = ""

    def change(self, war: War) -> War:
        return war
