"""The words of an argument or a proposal."""

from dataclasses import dataclass, replace

from companion.games.refusals import ImpossibleError, Why
from companion.games.state.situation import LONGEST_FACT
from companion.rules.methods import MOST_REASONS
from companion.rules.reading import read_words


@dataclass(frozen=True)
class Reasoning:
    """An action, a result and three reasons. Any of them may have been only spoken."""

    action: str = ""
    result: str = ""
    reasons: tuple[str, ...] = ()

    @property
    def parts(self) -> list[str]:
        return [part for part in (self.action, self.result, *self.reasons) if part]

    def tidied(self) -> "Reasoning":
        if len(self.reasons) > 3:
            raise ImpossibleError(Why.TOO_MANY_REASONS)
        reasons = tuple(filter(None, map(read_words, self.reasons)))
        return Reasoning(read_words(self.action), read_words(self.result), reasons)


SPOKEN = Reasoning()


@dataclass(frozen=True)
class Reason:
    """For a proposal or against it, from anyone."""

    text: str
    by: str = ""  # a nation; none for the umpire
    against: bool = False
    fact: str = ""  # the one that it cites
    strong: bool = False

    @property
    def key(self) -> str:
        """The same words on the same side are one reason, whoever says them."""
        return f"{'-' if self.against else '+'}{self.text}"


def tidied_reasons(reasons: tuple[Reason, ...]) -> tuple[Reason, ...]:
    against = sum(reason.against for reason in reasons)
    if max(against, len(reasons) - against) > MOST_REASONS:
        raise ImpossibleError(Why.TOO_MANY_ON_A_SIDE, most=MOST_REASONS)
    tidy = (replace(reason, text=read_words(reason.text, LONGEST_FACT)) for reason in reasons)
    return tuple(reason for reason in tidy if reason.text)
