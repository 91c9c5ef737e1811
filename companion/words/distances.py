"""The rules are in inches, and a player's tape may not be."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Literal

from companion.rules.reading import CM_PER_INCH, PER_INCH, figure
from companion.words.grammar import counted

Measure = Literal["in", "cm"]


def length(distance: float | Fraction, measure: Measure) -> str:
    if measure == "in":
        return counted(distance, "inch", "inches")
    return f"{figure(Fraction(distance) * CM_PER_INCH)} cm"


def shortfall(distance: Fraction, measure: Measure) -> str:
    """No finer than a tape can be read."""
    least = Fraction(1, 10) / (CM_PER_INCH if measure == "cm" else 1)
    return length(distance, measure) if distance >= least else f"under {length(least, measure)}"


def measured(distance: float, measure: Measure) -> str:
    """In the rules' inches, with centimetres beside them for those who use them."""
    if measure == "in":
        return length(distance, "in")
    metric = length(distance, "cm").replace(" ", "\N{NO-BREAK SPACE}")
    return f"{length(distance, 'in')} or {metric}"


def lengths(distances: Iterable[int], measure: Measure) -> str:
    """A run of them, with the measure named once."""
    figures = ", ".join(figure(Fraction(each) * PER_INCH[measure]) for each in distances)
    return f"{figures} {'inches' if measure == 'in' else 'cm'}"
