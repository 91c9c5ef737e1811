"""The rules are in inches, and a player's tape may not be."""

import re
from fractions import Fraction

from companion.rules.reading import CM_PER_INCH
from companion.rules.wording import figure, inches

# The ending keeps a name such as "6 inch howitzers" as it is.
_DISTANCE = re.compile(r"\b(\d[\d,]*(?:\.\d+)?) inch(?:es)?(?=$|,| \(| for )")


def length(distance: float | Fraction, unit: str) -> str:
    return inches(distance) if unit == "in" else f"{figure(Fraction(distance) * CM_PER_INCH)} cm"


def measured(words: str, unit: str) -> str:
    """A move or a range in the rules' words, with centimetres beside it for those who use them."""

    def both(found: re.Match[str]) -> str:
        metric = length(Fraction(found[1].replace(",", "")), unit).replace(
            " ", "\N{NO-BREAK SPACE}"
        )
        return f"{found[0]} or {metric}"

    return words if unit == "in" else _DISTANCE.sub(both, words)
