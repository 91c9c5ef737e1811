"""The wizards: they suggest a grade, and the judge decides."""

from collections.abc import Iterable

SAVE_FACTORS = ("Cover", "Formation", "Range", "Training", "Morale", "Armament")


def suggest_grade(marks: Iterable[int], *, ridiculous: bool = False) -> str:
    """The grade for some factors or reasons, each marked +1, 0 or -1."""
    total = sum(marks)
    if ridiculous:
        return "Stupid"
    if total >= 3:
        return "Very Strong"
    if total <= -3:
        return "Very Weak"
    return "Strong" if total > 0 else "Weak" if total < 0 else "Average"
