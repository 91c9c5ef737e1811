"""Each seat's one vote, which stays unseen. The roll shows only the spread."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.floor import UNSEEN, Debate
from companion.games.state.forces import Nation
from companion.games.state.knowing import Sight
from companion.games.state.war import War
from companion.games.war.floor.base import DebateEvent, FloorCommand, FloorEvent
from companion.rules.errors import check_whole
from companion.rules.methods import LEVELS, VOTE


@dataclass(frozen=True)
class CastVote(FloorCommand):
    nation: str  # none for the umpire
    level: int
    was: int = 0  # the seat's vote as this phone saw it, so that a team's phones do not cross

    def event(self, war: War, debate: Debate) -> FloorEvent:
        if debate.method != VOTE:
            raise ImpossibleError(Why.NO_VOTE)
        if self.nation:
            war.nation(self.nation)
        check_whole("A vote", self.level, 1, len(LEVELS))
        if (cast := debate.votes.get(self.nation, 0)) not in (0, self.was, self.level):
            raise ImpossibleError(Why.TEAM_HAS_VOTED, level=list(LEVELS)[cast - 1])
        return VoteCast(self.order, self.nation, self.level)


@dataclass(frozen=True)
class VoteCast(DebateEvent, tag="VoteCast"):
    nation: str
    level: int

    def seen(self, sight: Sight) -> "VoteCast | None":
        if not sight.knows(self.known_to):
            return None
        return self if sight.seat == self.nation else replace(self, level=UNSEEN)

    def amend(self, debate: Debate) -> Debate:
        check_whole("A vote", self.level, UNSEEN, len(LEVELS))
        return replace(debate, votes={**debate.votes, self.nation: self.level})


def yet_to_vote(war: War, seated: Collection[str]) -> list[Nation]:
    """Nobody waits for an empty seat, or for one that does not know the proposal."""
    if not (debate := war.floor) or debate.method != VOTE:
        return []
    due = (n for n in war.at_war if n.id in seated and n.id not in debate.votes)
    return [nation for nation in due if debate.is_open_to(nation.id)]
