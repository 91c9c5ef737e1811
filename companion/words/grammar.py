"""Numbers and lists as the app says them.

A name that players choose may be singular or plural ("Red", "British", "Mahdists"), and its spelling
does not tell which. So it is never the subject of a verb that must agree: it follows "for" or "of",
or takes a past tense, "may" or "must".
"""

import re
from collections.abc import Iterable, Mapping
from fractions import Fraction

from companion.rules.reading import figure


def counted(count: float | Fraction, one: str, many: str = "") -> str:
    return f"{figure(count)} {one if count == 1 else many or one + 's'}"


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


def initial(name: str) -> str:
    """Past any article, so that The Mahdi and The Khedive differ."""
    return re.sub(r"(?i)^the (?=\S)", "", name)[:1]


def whose(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def owned(owner: str, name: str) -> str:
    """ "Turkey's 1st Army", but "Mahdi's Ansar (Mahdists)" where a possessive would not read well."""
    owner_resists = owner.casefold().endswith(("ish", "ese", "french", "dutch"))
    name_resists = re.search(r"^the |\w['\u2019]s\b|s['\u2019] ", name, re.IGNORECASE)
    return f"{name} ({owner})" if owner_resists or name_resists else f"{whose(owner)} {name}"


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


def sentences(*lines: str) -> str:
    return " ".join(sentence(line) for line in lines if line)


def headed(parts: Mapping[str, str]) -> str:
    """Such as "Expired: Hidden. Rested: 1st Army.", less the parts that are empty."""
    return sentences(*(f"{heading}: {words}" for heading, words in parts.items() if words))


def joined(joint: str, *parts: str | None) -> str:
    return joint.join(filter(None, parts))


def agreeing(name: str, verb: str) -> str:
    """Only for a troop type, which is a common noun."""
    return f"{name} {verb}" if is_plural(name) else f"{name} {verb}s"
