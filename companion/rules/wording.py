"""Numbers and lists as the app says them."""

from collections.abc import Iterable
from fractions import Fraction


def figure(value: float | Fraction) -> str:
    """At most two decimals, but never so few that a real difference reads as 0."""
    number = float(value)
    places = 2 if number == 0 or abs(number) >= 0.01 else 6
    return f"{number:,.{places}f}".rstrip("0").rstrip(".")


def counted(count: float | Fraction, one: str, many: str = "") -> str:
    return f"{figure(count)} {one if count == 1 else many or one + 's'}"


def inches(distance: float | Fraction) -> str:
    return counted(distance, "inch", "inches")


def percent(chance: Fraction) -> str:
    """Only the certain and the impossible read 100% and 0%."""
    rounded = round(chance * 100)
    if rounded == 100 and chance < 1:
        return "over 99%"
    if rounded == 0 and chance > 0:
        return "under 1%"
    return f"{rounded}%"


def the(name: str) -> str:
    """A player may have typed the article already."""
    return name if name.casefold().startswith("the ") else f"the {name}"


def whose(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def sentence(words: str) -> str:
    return words if words.endswith((".", "!", "?", "…", "”")) else words + "."


def is_plural(name: str) -> bool:
    """As "Civilians" and "Hussars 2" are, and "Infantry" and "1st Corps" are not."""
    word = name.rstrip("0123456789 ").casefold()
    return word.endswith("s") and not word.endswith(("ss", "us", "corps"))


def men_counted(men: int) -> str:
    return counted(men, "man", "men")
