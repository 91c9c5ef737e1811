"""The words of an argument or a proposal."""

from dataclasses import dataclass

from companion.games.refusals import ImpossibleError, Why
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
