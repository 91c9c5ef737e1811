"""The ways to judge a proposal. Each turns what the judge gives into a hurdle for the dice."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from math import comb
from typing import NamedTuple

from companion.rules.amendments import Rules
from companion.rules.dice import Dice, Purpose, Throw, check_faces, check_modifier
from companion.rules.errors import NonsenseError, check_whole
from companion.rules.hurdles import Hurdle
from companion.rules.verdicts import Verdict, verdict_for

FAULTY_REASONS, PROS_AND_CONS, VOTE = "faulty reasons", "pros and cons", "vote"
MOST_REASONS = 20  # a side
MOST_ADVANTAGE = 4  # of pros over cons, either way
MOST_VOTES = 100
LEVELS = {
    "Remote": Hurdle(2, 11),
    "Unlikely": Hurdle(2, 9),
    "Even": Hurdle(1, 4),
    "Likely": Hurdle(2, 6),
    "Almost certain": Hurdle(2, 4),
}


@dataclass(frozen=True)
class Finding:
    """What the judge gives. `allows` settles it with no roll."""

    verdict: Verdict | None = None
    modifier: int = 0
    allows: bool | None = None
    method: str = FAULTY_REASONS
    given: tuple[int, ...] = ()  # strong pros and cons; 1 for strong leverage; or the votes
    grade: str = ""
    faulty_on: int = 0  # with no umpire there is no verdict yet: a die this low faults its reason


@dataclass(frozen=True)
class Assessment:
    verdict: Verdict | None
    succeeds: bool
    throw: Throw | None = None
    modifier: int = 0
    method: str = FAULTY_REASONS
    given: tuple[int, ...] = ()
    grade: str = ""
    hurdle: Hurdle | None = None  # where it takes more than one die's face
    faulty_on: int = 0
    reason_dice: tuple[int, ...] = ()  # with no umpire, one for each reason
    real: bool = False  # whether those were

    def __post_init__(self) -> None:
        check_faces(self.reason_dice)
        check_whole("The face that faults a reason", self.faulty_on, 0, 5)
        method_called(self.method).why(self.finding)  # so that a damaged one is refused when read

    @property
    def finding(self) -> Finding:
        return Finding(self.verdict, self.modifier, None, self.method, self.given, self.grade)

    @property
    def why(self) -> str:
        return METHODS[self.method].why(self.finding)

    @property
    def is_by_word(self) -> bool:
        """The umpire allowed or refused it, where the method would not have done the same unrolled."""
        verdict = self.verdict
        certain = verdict and not verdict.needs and self.succeeds == (verdict is Verdict.VIABLE)
        return not self.throw and not certain

    @property
    def app_faces(self) -> tuple[int, ...]:
        last = self.throw.faces if self.throw and not self.throw.real else ()
        return (*(() if self.real else self.reason_dice), *last)

    @property
    def faulty(self) -> tuple[int, ...]:
        """The reasons that the dice faulted, from 1."""
        return tuple(n for n, face in enumerate(self.reason_dice, 1) if face <= self.faulty_on)

    @property
    def chance(self) -> Fraction | None:
        """As it stood before the roll, if there was one."""
        if self.reason_dice:
            return chance_with_no_umpire(self.faulty_on, len(self.reason_dice))
        return (self.hurdle or Hurdle(1, self.throw.needs)).chance if self.throw else None


class Method(NamedTuple):
    title: str
    after: str  # whose it is
    rule: str
    why: Callable[[Finding], str]  # what the judge gave, in a few words
    hurdle: Callable[[Finding, Rules], Hurdle | bool]  # or the outcome, where it takes no roll


def _verdict(finding: Finding) -> Verdict:
    if finding.verdict is None:
        raise NonsenseError("Faulty reasons needs the umpire's verdict.")
    return finding.verdict


def _faulty_reasons(finding: Finding, _: Rules) -> Hurdle | bool:
    verdict = _verdict(finding)
    return Hurdle(1, verdict.needs) if verdict.needs else verdict is Verdict.VIABLE


def _given(finding: Finding, count: int) -> tuple[int, ...]:
    return (*finding.given, *(0,) * count)[:count]


def advantage(pros: int, cons: int) -> int:
    check_whole("The number of strong pros", pros, 0, MOST_REASONS)
    check_whole("The number of strong cons", cons, 0, MOST_REASONS)
    return max(-MOST_ADVANTAGE, min(MOST_ADVANTAGE, pros - cons))


def _pros_and_cons(pros: int, cons: int) -> Hurdle:
    return Hurdle(2, 7, advantage(pros, cons), great=12, bad=3)


def _leverage(strong: bool) -> Hurdle:
    return Hurdle(2, 4, 0, "higher" if strong else "lower", great=6, bad=1, doubles=True)


def median_level(*levels: int) -> str:
    """Of an even number, the lower of the middle two."""
    check_whole("The number of votes", len(levels), 1, MOST_VOTES)
    votes = sorted(check_whole("A vote", n, 1, len(LEVELS)) for n in levels)
    return list(LEVELS)[votes[(len(votes) - 1) // 2] - 1]


def _votes(finding: Finding) -> str:
    if not finding.given:
        return "No votes"
    level, cast = median_level(*finding.given), finding.given
    spread = (f"{cast.count(n)} {name}" for n, name in enumerate(LEVELS, start=1) if n in cast)
    return f"Voted {level}" + (f", the median of {', '.join(spread)}" if cast[1:] else "")


METHODS = {
    FAULTY_REASONS: Method(
        "Faulty reasons",
        "Cordery",
        "The umpire counts the faulty reasons of three.",
        lambda found: _verdict(found).value,
        _faulty_reasons,
    ),
    "strength": Method(
        "Strength",
        "Engle",
        "The judge grades the case, and one die decides.",
        lambda found: found.grade or "No grade",
        lambda found, rules: Hurdle(1, rules.grade_needs(found.grade, "arguments", 0)),
    ),
    PROS_AND_CONS: Method(
        "Pros and cons",
        "Mouat, and the Matrix Game Construction Kit",
        "2D6 needs 7, with +1 for each strong pro and -1 for each strong con.",
        lambda found: "{} for, {} against".format(*_given(found, 2)),
        lambda found, _: _pros_and_cons(*_given(found, 2)),
    ),
    "leverage": Method(
        "Leverage",
        "Open Strategy Games",
        "Roll 2D6. Strong leverage keeps the higher die and weak the lower, and it needs 4.",
        lambda found: f"{'Strong' if any(found.given) else 'Weak'} leverage",
        lambda found, _: _leverage(any(found.given)),
    ),
    VOTE: Method(
        "Vote",
        "Mouat's estimative probability",
        "Pass the phone round. The median of the hidden votes sets the roll.",
        _votes,
        lambda found, _: LEVELS[median_level(*found.given)],
    ),
}


def method_called(name: str) -> Method:
    if name not in METHODS:
        raise NonsenseError(f"“{name[:40]}” is no way to judge. Use one of: {', '.join(METHODS)}.")
    return METHODS[name]


def hurdle_for(finding: Finding, rules: Rules) -> Hurdle | bool:
    """With the modifier, or the outcome where nothing is rolled."""
    if finding.allows is not None:
        return finding.allows
    hurdle = method_called(finding.method).hurdle(finding, rules)
    if isinstance(hurdle, bool):
        return hurdle
    return replace(hurdle, plus=hurdle.plus + check_modifier(finding.modifier))


def assess(finding: Finding, dice: Dice, rules: Rules, reasons: int = 3) -> Assessment:
    """`reasons` is how many were given, where the dice are to find the faults in them."""
    if finding.faulty_on and finding.allows is None:
        faces = dice.roll(reasons, Purpose("verdict", "A die for each reason"))
        verdict = verdict_for(3 - sum(face > finding.faulty_on for face in faces))
        found = assess(Finding(verdict, finding.modifier), dice, rules)
        return replace(found, faulty_on=finding.faulty_on, reason_dice=faces, real=dice.real)
    found = Assessment(
        finding.verdict, False, None, 0, finding.method, finding.given, finding.grade
    )
    hurdle = hurdle_for(finding, rules)
    if isinstance(hurdle, bool):
        return replace(found, succeeds=hurdle)
    found = replace(found, modifier=finding.modifier)
    purpose = Purpose("verdict", METHODS[finding.method].why(finding))
    if hurdle.dice == 1:
        throw = dice.throw(1, hurdle.needs - hurdle.plus, purpose)
        return replace(found, succeeds=bool(throw.successes), throw=throw)
    faces = dice.roll(hurdle.dice, purpose)
    succeeds = hurdle.score(faces) >= hurdle.needs
    throw = Throw(hurdle.dice, hurdle.needs, int(succeeds), faces, dice.real)
    return replace(found, succeeds=succeeds, throw=throw, hurdle=hurdle)


def chance_with_no_umpire(faulty_on: int, reasons: int = 3) -> Fraction:
    """A die for each reason, faulty on this or less, and then Cordery's table."""
    sound, chance = Fraction(6 - faulty_on, 6), Fraction(0)
    for held in range(1, reasons + 1):
        needs = verdict_for(3 - held).needs
        likelihood = comb(reasons, held) * sound**held * (1 - sound) ** (reasons - held)
        chance += likelihood * (Hurdle(1, needs).chance if needs else 1)
    return chance


def chance_of_pros_and_cons(pros: int, cons: int) -> Fraction:
    """With so many strong reasons on each side."""
    return _pros_and_cons(pros, cons).chance


def chance_of_leverage(strong: bool) -> Fraction:
    return _leverage(strong).chance


def chance_of_votes(*levels: int) -> Fraction:
    """Each vote is from 1, Remote, to 5, Almost certain."""
    return LEVELS[median_level(*levels)].chance
