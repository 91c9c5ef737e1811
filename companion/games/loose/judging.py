"""Arguments and proposals judged on their own, outside a battle or a war."""

from collections.abc import Iterable
from dataclasses import dataclass

from companion.games.core.event import Event
from companion.games.core.flow import Command, Hearing
from companion.games.loose.rolls import Rolled, Thrown
from companion.games.state.argued import SPOKEN, Reasoning
from companion.games.state.game import Game
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.dice import Dice, Purpose, Throw, check_modifier
from companion.rules.methods import Assessment, Finding, assess


def throw_argument(rules: Rules, dice: Dice, grade: str, modifier: int) -> Throw:
    needs = rules.grade_needs(grade, "arguments", check_modifier(modifier))
    return dice.throw(1, needs, Purpose("argument", grade))


@dataclass(frozen=True)
class JudgeArgument(Command):
    grade: str
    reasoning: Reasoning = SPOKEN
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        rules, reasoning = game.rules(self.by), self.reasoning.tidied()
        throw = throw_argument(rules, hearing.dice, self.grade, self.modifier)
        return [ArgumentJudged(self.grade, throw, reasoning, self.modifier, self.by)]


@dataclass(frozen=True)
class ArgumentJudged(Thrown, tag="ArgumentJudged"):
    area = "argument"
    grade: str
    throw: Throw
    reasoning: Reasoning = SPOKEN
    modifier: int = 0
    by: Target = EVERYONE
    in_battle: bool = False

    def apply(self, game: Game) -> Game:
        return self.shown(game, in_battle=self.in_battle)


@dataclass(frozen=True)
class AssessProposal(Command):
    finding: Finding

    def decide(self, game: Game, hearing: Hearing) -> list[Event]:
        return [ProposalAssessed(assess(self.finding, hearing.dice, game.rules()))]


@dataclass(frozen=True)
class ProposalAssessed(Rolled, tag="ProposalAssessed"):
    area = "proposal"
    assessment: Assessment
    by: Target = EVERYONE

    @property
    def app_faces(self) -> Iterable[int]:
        return self.assessment.app_faces
