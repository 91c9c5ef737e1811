"""The open debate on a waiting order, and the umpire's countdown."""

from dataclasses import dataclass, field, replace

from companion.games.state.argued import Reason
from companion.games.state.knowing import FOLDED, KnownTo, Secretive, Sight
from companion.rules.methods import PROS_AND_CONS, VOTE, Finding

UNSEEN = 0  # in place of another seat's vote


@dataclass(frozen=True)
class Debate(Secretive):
    id: str  # its order's
    method: str
    reasons: tuple[Reason, ...] = ()
    struck: tuple[Reason, ...] = ()
    spoken: tuple[int, int] = (0, 0)  # strong reasons that nobody typed, for and against
    votes: dict[str, int] = field(default_factory=dict)  # by nation; the umpire's is by ""
    known_to: KnownTo = None

    def seen(self, sight: Sight) -> "Debate | None":
        if sight.seat == FOLDED:  # as with its order, the umpire's screen asks before it shows one
            return self
        if not sight.knows(self.known_to):
            return None
        votes = {
            seat: level if seat == sight.seat else UNSEEN for seat, level in self.votes.items()
        }
        return self if votes == self.votes else replace(self, votes=votes)

    def is_open_to(self, nation: str) -> bool:
        return self.known_to is None or nation in self.known_to

    def strong(self, *, against: bool) -> int:
        return self.spoken[against] + sum(r.strong and r.against == against for r in self.reasons)

    @property
    def finding(self) -> Finding | None:
        """Under the methods where the debate itself sets the roll."""
        if self.method == PROS_AND_CONS:
            given = self.strong(against=False), self.strong(against=True)
            return Finding(method=self.method, given=given)
        if self.method == VOTE:
            return Finding(method=VOTE, given=tuple(sorted(self.votes.values())))
        return None


@dataclass(frozen=True)
class Countdown:
    seconds: int
    ends: int  # by the host's clock, in seconds since 1970
