"""Names, which are compared without regard to letter case or stray spaces."""

from collections.abc import Iterable
from itertools import count

from companion.games.refusals import ImpossibleError, Why
from companion.rules.reading import LONGEST_NAME


def folded(name: str) -> str:
    return " ".join(name.casefold().split())


def check_unused(name: str, taken: Iterable[str], what: str) -> str:
    if folded(name) in map(folded, taken):
        raise ImpossibleError(Why.NAME_TAKEN, what=what, name=name)
    return name


def spelt_as(name: str, known: Iterable[str]) -> str:
    """The known name that this is another spelling of, if there is one."""
    alike = [other for other in known if folded(other) == folded(name)]
    return alike[0] if alike and name not in alike else name


def numbered(stem: str, taken: Iterable[str]) -> str:
    """The stem, or the stem with the first number that makes it new."""
    used = set(map(folded, taken))
    if folded(stem) not in used:
        return stem
    names = (f"{stem[: LONGEST_NAME - 1 - len(str(n))].rstrip()} {n}" for n in count(2))
    return next(name for name in names if folded(name) not in used)
