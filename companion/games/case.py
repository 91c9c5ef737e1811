"""The words of an argument or a proposal."""

from dataclasses import dataclass

from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.rules.wording import sentence


@dataclass(frozen=True)
class Case:
    """An action, a result and three reasons. Any of them may have been only spoken."""

    action: str = ""
    result: str = ""
    reasons: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if len(self.reasons) > 3:
            raise NonsenseError("An argument has three reasons at most.")

    @property
    def parts(self) -> list[str]:
        return [part for part in (self.action, self.result, *self.reasons) if part]

    def tidied(self) -> "Case":
        reasons = tuple(filter(None, map(read_words, self.reasons)))
        return Case(read_words(self.action), read_words(self.result), reasons)

    def __str__(self) -> str:
        reasons = "; ".join(reason.removesuffix(".") for reason in self.reasons)
        parts = {"Action": self.action, "Result": self.result, "Reasons": reasons}
        return " ".join(sentence(f"{part}: {words}") for part, words in parts.items() if words)


SPOKEN = Case()
