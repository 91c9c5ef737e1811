"""Proposals that cannot both happen. Each is judged as usual, and then one at most is carried out."""

from dataclasses import dataclass, replace

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.game import Game
from companion.games.state.knowing import KnownTo, Secretive, Sight
from companion.games.state.orders import WrittenOrder
from companion.games.state.war import War
from companion.games.war.base import MoveCommand, WarDeed
from companion.games.war.consequences import carried_out, credited
from companion.games.war.orders import JudgeOrder, command_for, written_down
from companion.games.war.proposals import Propose, Proposed
from companion.rules.errors import NonsenseError
from companion.rules.methods import PROS_AND_CONS, advantage
from companion.rules.order import Contender, RivalRoll, roll_off_rivals


@dataclass(frozen=True)
class JudgeRival(Command):
    judging: Propose | JudgeOrder

    def check_timely(self, game: Game) -> None:
        self.judging.check_timely(game)

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        war, judging = game.the_war, self.judging
        events = judging.decide(game, hearing)
        at, proposed = next((n, e) for n, e in enumerate(events) if isinstance(e, Proposed))
        if not proposed.assessment.succeeds:
            return events
        case = judging if isinstance(judging, Propose) else judging.proposal(war)
        order = replace(written_down(case.nation, case.order), consequences=case.brings_about)
        rival = Contender(proposed.id, war.nation(case.nation).name, _advantage(proposed))
        held = RivalHeld(rival, order, proposed.known_to)
        return [*events[: at + 1], *credited(game, proposed.id, [held])]


def _advantage(proposed: Proposed) -> int:
    found = proposed.assessment
    if found.method == PROS_AND_CONS and found.hurdle:
        return found.hurdle.plus
    strong = [reason.against for reason in proposed.reasons if reason.strong]
    return advantage(strong.count(False), strong.count(True))


@dataclass(frozen=True)
class RivalHeld(WarDeed, tag="RivalHeld"):
    rival: Contender
    order: WrittenOrder  # what it brings about, if it wins
    known_to: KnownTo = None

    @property
    def proposal(self) -> str:
        return self.rival.proposal

    def change(self, war: War) -> War:
        return war


def waiting_rivals(war: War) -> list[RivalHeld]:
    """This move's deeds hold them, so they lapse with the move."""
    held: list[RivalHeld] = []
    for deed in war.deeds:
        if isinstance(deed.event, RivalsSettled):
            held = []
        elif isinstance(deed.event, RivalHeld):
            held.append(deed.event)
    return held


@dataclass(frozen=True)
class SettleRivals(MoveCommand):
    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        if not (waiting := waiting_rivals(game.the_war)):
            raise ImpossibleError(Why.NO_RIVALS)
        # Every one is tried before the dice, so that no objection can take back a roll.
        outcomes = {held.rival: _outcome(game, hearing, held) for held in waiting}
        possible = {rival: events for rival, events in outcomes.items() if events is not None}
        lapsed = tuple(rival for rival in outcomes if rival not in possible)
        hearing.stop_at_objections()
        secrets = tuple(
            SecretRival(held.proposal, held.known_to)
            for held in waiting
            if held.known_to is not None
        )
        for secret in secrets:
            hearing.keep_secret(secret.proposal, secret.known_to)
        if not possible:
            return [RivalsSettled(None, lapsed=lapsed, secrets=secrets)]
        winner, rounds = roll_off_rivals(list(possible), hearing.dice)
        # Credited to the roll-off, or the story would tell them with the proposal, before it.
        settled = RivalsSettled(winner, rounds, hearing.dice.real, lapsed, secrets)
        return credited(game, hearing.new_id(), [settled, *possible[winner]])


def _outcome(game: Game, hearing: Hearing, held: RivalHeld) -> list[Event] | None:
    """None if what it needs has left the game since it was judged."""
    war, order = game.the_war, held.order
    try:
        war.nation(order.nation)
        command = command_for(war, order, order.others)
        return carried_out(game, hearing, order.nation, command, order.consequences, held.known_to)
    except NonsenseError:
        return None


@dataclass(frozen=True)
class SecretRival(Secretive):
    proposal: str
    known_to: KnownTo


@dataclass(frozen=True)
class RivalsSettled(WarDeed, tag="RivalsSettled"):
    winner: Contender | None
    rounds: tuple[tuple[RivalRoll, ...], ...] = ()
    real: bool = False
    lapsed: tuple[Contender, ...] = ()
    secrets: tuple[SecretRival, ...] = ()

    def seen(self, sight: Sight) -> Event | None:
        """With a rival that the seat does not know of, it is told no dice."""
        hidden = {each.proposal for each in self.secrets if not sight.knows(each.known_to)}
        if not hidden:
            return self
        rivals = (self.winner, *self.lapsed, *(roll.rival for each in self.rounds for roll in each))
        known = [rival for rival in rivals if rival and rival.proposal not in hidden]
        lapsed = tuple(rival for rival in self.lapsed if rival in known)
        winner = self.winner if self.winner in known else None
        return RivalsSettled(winner, lapsed=lapsed) if known else None

    def change(self, war: War) -> War:
        return war

    def apply(self, game: Game) -> Game:
        rolls = (roll for each in self.rounds for roll in each if not (self.real or self.secrets))
        return super().apply(game).counting((r.rival.name, face) for r in rolls for face in r.faces)
