"""Finding a war's nations, forces and places in typed words."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache

from companion.games.state.forces import Navy
from companion.games.state.war import War
from companion.reading.lines import unaccented
from companion.reading.nations import peoples
from companion.reading.near_names import NearNames
from companion.reading.vocabulary import vocabulary

Key = tuple[str, ...]

_WORD = re.compile(r"([^\W_]+|[\u2600-\u27bf\U0001f000-\U0001faff])(?:['\u2019][sS]\b)?")
_BREAK = re.compile(r"[(),/\[\]\u2013\u2014]| - |['\u2019][sS] ")
_VOCABULARY = vocabulary("companion.reading.orders")
_ORDINALS = _VOCABULARY["counts"][1:]
_NUMBERS = {word: str(n) for row in _ORDINALS for n, word in enumerate(row.split(), 1)}


@lru_cache(maxsize=4096)
def _folded(word: str) -> str:
    plain = unaccented(word)
    return _NUMBERS.get(plain) or re.sub(r"(?<=\d)(?:st|nd|rd|th)$", "", plain)


class Phrase:
    """A text and its words, less case and accents. "Second", "2nd" and "II" are all "2"."""

    def __init__(self, text: str) -> None:
        found = list(_WORD.finditer(text))
        self.text = text
        self.words: Key = tuple(_folded(word[1]) for word in found)
        self.starts = [*(word.start() for word in found), len(text)]
        self.ends = [0, *(word.end() for word in found)]

    def word(self, at: int) -> str:
        return self.words[at] if at < len(self.words) else ""

    def gap(self, at: int) -> str:
        """The punctuation before a word."""
        return self.text[self.ends[at] : self.starts[at]]

    def rest(self, at: int) -> str:
        return self.text[self.starts[at] :]

    def past(self, at: int, words: Iterable[str]) -> int:
        while self.word(at) in words:
            at += 1
        return at


class Index:
    def __init__(
        self, names: Iterable[tuple[Key, str]], aliases: Iterable[tuple[Key, str]]
    ) -> None:
        """An alias never hides a real name."""
        self.ids: dict[Key, list[str]] = {}
        for key, named in names:
            self.ids.setdefault(key, []).append(named)
        real = set(self.ids)
        for key, named in aliases:
            if key not in real and named not in self.ids.setdefault(key, []):
                self.ids[key].append(named)
        self.ids.pop((), None)
        self.longest: dict[str, int] = {}
        for key in self.ids:
            self.longest[key[0]] = max(len(key), self.longest.get(key[0], 0))
        self.spellings = {" ".join(key): ids for key, ids in self.ids.items()}
        self._slips = NearNames(name for name in self.spellings if len(name) > 5)

    def at(self, phrase: Phrase, at: int) -> tuple[list[str], int]:
        """All that bear the longest name that starts here, and where it ends."""
        for end in range(min(at + self.longest.get(phrase.word(at), 0), len(phrase.words)), at, -1):
            if ids := self.ids.get(phrase.words[at:end]):
                return ids, end
        return [], at

    def within(self, phrase: Phrase, at: int = 0) -> list[str]:
        found: list[str] = []
        while at < len(phrase.words):
            ids, end = self.at(phrase, at)
            found += ids
            at = max(end, at + 1)
        return list(dict.fromkeys(found))

    def slip(self, word: str) -> list[str]:
        """Those whose name is one slip away. Short words are too alike to tell."""
        return self.spellings.get(self._slips.near(word), []) if 4 < len(word) < 40 else []

    def near(self, words: Key) -> list[str]:
        typed = " ".join(words)[:60]
        # Comparing is slow, so only the names that share most pairs of letters are compared.
        pairs = {typed[n : n + 2] for n in range(len(typed) - 1)}
        likely = sorted(self.spellings, key=lambda s: len(s) / 99 - sum(p in s for p in pairs))[:12]
        close = get_close_matches(typed, likely, 4, 0.7)
        longer = [name for name in likely if len(typed) > 2 and typed in name]
        return list(dict.fromkeys(i for name in (*longer, *close) for i in self.spellings[name]))


class Names:
    def __init__(self, war: War) -> None:
        self.war = war
        self.force = {force.id: force for force in war.forces}
        self.place = {place.id: place for place in war.places}
        nations = [(Phrase(nation.name).words, nation.id) for nation in war.nations]
        places = [(Phrase(place.name).words, place.id) for place in war.places]
        forces = [(Phrase(force.name).words, force.id) for force in war.forces]
        self.nations = Index(nations, ((a, i) for key, i in nations for a in _peoples(key)))
        self.places = Index(
            places, ((a, i) for key, i in places for a in _short(key, self.place[i].is_sea))
        )
        called = [
            (a, i) for key, i in forces for a in _called(key, isinstance(self.force[i], Navy))
        ]
        taken = {*self.nations.ids, *self.places.ids, *(key for key, _ in (*forces, *called))}
        parts = [(a, f.id) for f in war.forces for a in _parts(f.name) if a not in taken]
        self.parts_of_forces = {key for key, _ in parts}  # each may be a player's name too
        words = [((word,), i) for key, i in forces for word in key]
        # `Column`, from `Hiller's Column`, may as well mean the `Desert Column`.
        shared = (each for each in words if each[0] in self.parts_of_forces)
        self.forces = Index(forces, (*called, *parts, *shared))
        self.words_of_forces = {word for (word,), _ in words if len(word) > 3}


def _peoples(key: Key) -> list[Key]:
    return [*_short(key), *(tuple(form.split()) for form in peoples(" ".join(key)))]


def _short(key: Key, is_sea: bool = False) -> list[Key]:
    bare = key[1:] if key[:1] == ("the",) else key
    core = tuple(word for word in bare if word not in ("sea", "of"))
    return [bare, core, (*core, "sea")] if is_sea else [bare]


def _called(key: Key, is_navy: bool) -> list[Key]:
    if is_navy:
        return [*_short(key), ("navy",), ("fleet",)]
    return [*_short(key), *([key[::-1]] if key[1:] == ("army",) else [])]


def _parts(name: str) -> list[Key]:
    """`III Corps (Davout)` gives `III Corps` and `Davout`. `2`, `B`, `weak` and `Army` name nothing."""
    parts = (part.strip() for part in _BREAK.split(name))
    keys = (Phrase(part).words for part in parts if len(part) > 2 and not part.islower())
    said = {each: "".join(each) for key in keys for each in _short(key)}
    return [key for key, s in said.items() if not (s.isdecimal() or s in _VOCABULARY["forces"])]
