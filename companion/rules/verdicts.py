"""The umpire's assessment of a proposal in The Balkan League."""

from enum import Enum

from companion.rules.errors import check_whole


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
