"""Names that are spellings of one another, or may be slips for one another."""

import re
from collections.abc import Iterable

from companion.games.core.names import folded
from companion.reading.lines import keyed

_MARKS = re.compile(r"\d+|\b(?:[ivx]+|\w)\b")


class Spellings:
    """Nis finds Niš, unless there is a Nis as well, or a Niş."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._exact: dict[str, str] = {}
        self._alike: dict[str, set[str]] = {}
        for name in names:
            first = self._exact.setdefault(folded(name), name)
            self._alike.setdefault(keyed(name), set()).add(first)

    def find(self, typed: str) -> str:
        """The name as it is spelt here, or nothing."""
        alike = self._alike.get(key, ()) if (key := keyed(typed)) else ()
        return self._exact.get(folded(typed)) or (min(alike) if len(alike) == 1 else "")


class NearNames:
    """Finds those one slip away, by what they share once a letter is dropped."""

    def __init__(self, names: Iterable[str] = ()) -> None:
        self._by_remnant: dict[str, list[str]] = {}
        for name in names:
            self.add(name)

    def add(self, name: str) -> None:
        for remnant in _remnants(name):
            self._by_remnant.setdefault(remnant, []).append(name)

    def near(self, name: str) -> str:
        """The first one added that is near, or nothing."""
        found = (other for r in _remnants(name) for other in self._by_remnant.get(r, ()))
        return next((other for other in found if other != name), "")


def _remnants(name: str) -> list[str]:
    key = keyed(name)
    # Fort 1 is no slip for Fort 2, nor East End for West End.
    marks = " ".join(_MARKS.findall(key))
    letters = key.replace(" ", "")
    if re.search(r"\b(?:east|west)", key):
        marks += "w" if "west" in key else "e"
    dropped = range(len(letters)) if len(letters) > 3 else ()
    forms = [letters, *(letters[:n] + letters[n + 1 :] for n in dropped)]
    return [f"{marks}/{form}" for form in dict.fromkeys(forms)]
