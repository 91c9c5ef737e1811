"""Arguments and proposals judged on their own, outside a battle or a war."""

from dataclasses import dataclass

from companion.games.case import SPOKEN, Case
from companion.games.flow import Command, Event, Table
from companion.games.results import Result, needing, rows_of
from companion.games.rolls import Rolled
from companion.games.state import Game
from companion.rules.amendments import EVERYONE, Rules, Target
from companion.rules.dice import Dice, Throw, check_modifier
from companion.rules.verdicts import Assessment, Finding, assess
from companion.rules.wording import whose


def throw_argument(rules: Rules, dice: Dice, grade: str, modifier: int) -> Throw:
    needs = rules.grade_needs(grade, "arguments", check_modifier(modifier))
    return dice.throw(1, needs, f"{grade} argument")


@dataclass(frozen=True)
class JudgeArgument(Command):
    grade: str
    case: Case = SPOKEN
    modifier: int = 0
    by: Target = EVERYONE

    def decide(self, game: Game, table: Table) -> list[Event]:
        rules, case = game.rules(self.by), self.case.tidied()
        throw = throw_argument(rules, table.dice, self.grade, self.modifier)
        notes = rules.notes_on_roll("arguments", self.grade)
        return [ArgumentJudged(self.grade, throw, case, self.modifier, self.by, notes)]


@dataclass(frozen=True)
class ArgumentJudged(Rolled):
    grade: str
    throw: Throw
    case: Case = SPOKEN
    modifier: int = 0
    by: Target = EVERYONE
    notes: tuple[str, ...] = ()
    in_battle: bool = False

    def apply(self, game: Game) -> Game:
        return game.showing(self.result(game), game.player_name(self.by), in_battle=self.in_battle)

    def result(self, game: Game) -> Result:
        argument = f"{whose(game.player_name(self.by))} argument" if self.by.player else "Argument"
        headline = f"{argument} {'succeeds' if self.throw.successes else 'fails'}"
        detail = f"{self.grade}, {needing(self.throw, self.modifier)}"
        notes = tuple(filter(None, (str(self.case), *self.notes)))
        return Result("argument", headline, detail, rows_of(self.throw), notes, self.throw.real)

    def tell(self, game: Game) -> str:
        return f"{self.result(game)}. {self.case}".strip()


@dataclass(frozen=True)
class AssessProposal(Command):
    finding: Finding

    def decide(self, game: Game, table: Table) -> list[Event]:
        return [ProposalAssessed(assess(self.finding, table.dice))]


def proposal_result(assessment: Assessment, *notes: str) -> Result:
    throw = assessment.throw
    headline = f"Proposal {'succeeds' if assessment.succeeds else 'fails'}"
    detail = assessment.reason.rstrip(".")
    if throw and assessment.modifier:
        detail += f"; here {needing(throw, assessment.modifier)}"
    real = bool(throw and throw.real)
    return Result("proposal", headline, detail, rows_of(throw), tuple(filter(None, notes)), real)


@dataclass(frozen=True)
class ProposalAssessed(Rolled):
    assessment: Assessment
    by: Target = EVERYONE

    def result(self, game: Game) -> Result:
        return proposal_result(self.assessment)
