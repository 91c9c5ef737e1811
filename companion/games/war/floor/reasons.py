"""Reasons from the floor. Anyone adds one, and the umpire weighs it or strikes it out."""

from dataclasses import dataclass, replace

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.argued import Reason, tidied_reasons
from companion.games.state.floor import Debate
from companion.games.state.ids import look_up
from companion.games.state.war import War
from companion.games.war.floor.base import DebateEvent, FloorCommand, FloorEvent
from companion.rules.errors import check_whole
from companion.rules.methods import MOST_REASONS

MOST_STRUCK = 100


@dataclass(frozen=True)
class AddReason(FloorCommand):
    reason: Reason

    def event(self, war: War, debate: Debate) -> FloorEvent:
        reason = replace(self.reason, strong=False)
        if reason.by:
            war.nation(reason.by)
        fact = look_up(war.situation.true_in(war.move), reason.fact)
        if not (fact and fact.text == reason.text):
            reason = replace(reason, fact="")
        if not (tidy := tidied_reasons((reason,))):
            raise ImpossibleError(Why.REASON_NEEDS_WORDS)
        if any(each.key == tidy[0].key for each in debate.struck):
            raise ImpossibleError(Why.REASON_STRUCK)
        if any(each.key == tidy[0].key for each in debate.reasons):
            raise ImpossibleError(Why.REASON_GIVEN)
        _check_room(debate, tidy[0])
        return ReasonAdded(self.order, tidy[0])


@dataclass(frozen=True)
class ReasonAdded(DebateEvent, tag="ReasonAdded"):
    reason: Reason

    def amend(self, debate: Debate) -> Debate:
        return replace(debate, reasons=(*debate.reasons, self.reason))


@dataclass(frozen=True)
class WeighReason(FloorCommand):
    key: str
    strong: bool

    def event(self, war: War, debate: Debate) -> FloorEvent:
        reason = _among(debate.reasons, self.key)
        if self.strong and not reason.strong:
            _check_strong(debate.strong(against=reason.against) + 1)
        return ReasonWeighed(self.order, replace(reason, strong=self.strong))


@dataclass(frozen=True)
class ReasonWeighed(DebateEvent, tag="ReasonWeighed"):
    reason: Reason

    def amend(self, debate: Debate) -> Debate:
        reasons = (self.reason if r.key == self.reason.key else r for r in debate.reasons)
        return replace(debate, reasons=tuple(reasons))


@dataclass(frozen=True)
class StrikeReason(FloorCommand):
    key: str
    out: bool = True  # or back in

    def event(self, war: War, debate: Debate) -> FloorEvent:
        reason = _among(debate.reasons if self.out else debate.struck, self.key)
        if not self.out:
            _check_room(debate, reason)
        elif len(debate.struck) >= MOST_STRUCK:
            raise ImpossibleError(Why.TOO_MANY_STRUCK, most=MOST_STRUCK)
        return ReasonStruck(self.order, replace(reason, strong=False), self.out)


@dataclass(frozen=True)
class ReasonStruck(DebateEvent, tag="ReasonStruck"):
    reason: Reason
    out: bool = True

    def amend(self, debate: Debate) -> Debate:
        def placed(reasons: tuple[Reason, ...], here: bool) -> tuple[Reason, ...]:
            return (*(r for r in reasons if r.key != self.reason.key), *[self.reason] * here)

        kept, struck = placed(debate.reasons, not self.out), placed(debate.struck, self.out)
        return replace(debate, reasons=kept, struck=struck)


@dataclass(frozen=True)
class CountSpoken(FloorCommand):
    """One more strong reason that was only said aloud or, with no side, none at all."""

    against: bool | None

    def event(self, war: War, debate: Debate) -> FloorEvent:
        if self.against is None:
            return SpokenCounted(self.order, 0, 0)
        _check_strong(debate.strong(against=self.against) + 1)
        pros, cons = debate.spoken
        return SpokenCounted(self.order, pros + (not self.against), cons + self.against)


@dataclass(frozen=True)
class SpokenCounted(DebateEvent, tag="SpokenCounted"):
    pros: int
    cons: int

    def amend(self, debate: Debate) -> Debate:
        return replace(debate, spoken=(_check_strong(self.pros), _check_strong(self.cons)))


def _among(reasons: tuple[Reason, ...], key: str) -> Reason:
    for reason in reasons:
        if reason.key == key:
            return reason
    raise ImpossibleError(Why.PLAY_WENT_ON)


def _check_room(debate: Debate, reason: Reason) -> None:
    tidied_reasons((*debate.reasons, reason))


def _check_strong(count: int) -> int:
    return check_whole("The number of strong reasons on a side", count, 0, MOST_REASONS)
