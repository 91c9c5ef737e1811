"""The umpire's assessment of a proposal in The Balkan League."""

from dataclasses import dataclass
from enum import Enum

from companion.rules.dice import Dice, Purpose, Throw, check_modifier
from companion.rules.errors import NonsenseError, check_whole


class Verdict(Enum):
    VIABLE = "Viable"
    ONE_FAULTY = "One faulty reason"
    TWO_FAULTY = "Two faulty reasons"
    ALL_FAULTY = "All reasons faulty"
    RIDICULOUS = "Ridiculous"

    @property
    def needs(self) -> int | None:
        """The die's target in the two doubtful cases. The others take no roll."""
        return {Verdict.ONE_FAULTY: 3, Verdict.TWO_FAULTY: 5}.get(self)

    @property
    def rule(self) -> str:
        return {
            Verdict.VIABLE: "A wholly viable proposal succeeds with no roll.",
            Verdict.ONE_FAULTY: "With one faulty reason a proposal needs 3 or more.",
            Verdict.TWO_FAULTY: "With two faulty reasons a proposal needs 5 or more.",
            Verdict.ALL_FAULTY: "Three faulty reasons fail, however good the action and result.",
            Verdict.RIDICULOUS: "A ridiculous action or result fails, however good the reasons.",
        }[self]


def verdict_for(faulty_reasons: int, *, ridiculous: bool = False) -> Verdict:
    """The umpire's table, read from the top. Count a missing reason as faulty."""
    check_whole("The number of faulty reasons", faulty_reasons, 0, 3)
    return Verdict.RIDICULOUS if ridiculous else list(Verdict)[faulty_reasons]


@dataclass(frozen=True)
class Finding:
    """What the umpire found. `allows` settles a doubtful case without the die."""

    verdict: Verdict
    modifier: int = 0
    allows: bool | None = None


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict
    succeeds: bool
    throw: Throw | None = None
    modifier: int = 0

    @property
    def app_faces(self) -> tuple[int, ...]:
        return self.throw.faces if self.throw and not self.throw.real else ()


def assess(finding: Finding, dice: Dice) -> Assessment:
    verdict = finding.verdict
    if verdict.needs is None:
        if finding.allows is not None:
            raise NonsenseError("Only one or two faulty reasons leave the umpire a choice.")
        return Assessment(verdict, verdict is Verdict.VIABLE)
    if finding.allows is not None:
        return Assessment(verdict, finding.allows)
    throw = dice.throw(
        1, verdict.needs - check_modifier(finding.modifier), Purpose("verdict", verdict.value)
    )
    return Assessment(verdict, bool(throw.successes), throw, finding.modifier)
