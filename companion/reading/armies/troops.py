"""What troop type and weapon a unit's name suggests."""

import re
from collections.abc import Iterable

from companion.reading.lines import keyed
from companion.reading.vocabulary import vocabulary
from companion.rules.rulebook import USUAL_WEAPONS, Rulebook

WORDS = vocabulary("companion.reading.armies")


def _stems(text: str) -> tuple[str, ...]:
    return tuple(word.removesuffix("s") for word in keyed(text).split())


class _Vocabulary:
    def __init__(self, names: Iterable[str], others: Iterable[tuple[str, str]]) -> None:
        self.names = sorted(names, key=len, reverse=True)
        self.own = {_stems(name): name for name in self.names}
        # The rulebook's own names come first, and the longest of them.
        words = list(self.own.items())
        for name, listed in others:
            if name in self.names:
                words += [(_stems(word), name) for word in listed.split(",")]
        self.ranks = {stems: (n, name) for n, (stems, name) in reversed(list(enumerate(words)))}
        self.lengths = {len(stems) for stems in self.ranks if stems}

    def named(self, text: str) -> str:
        """The rulebook's name that this is, whatever its capitals or number."""
        return text if text in self.names else self.own.get(_stems(text) or ("",), "")

    def telling(self, text: str, name: str) -> list[str]:
        """The words that point to that name: of "old smooth bores", the last two."""
        own = {stem for stems, (_, to) in self.ranks.items() if to == name for stem in stems}
        return [w for w in keyed(text).split() if _stems(w)[0] in own or self.suggested(w) == name]

    def suggested(self, text: str) -> str:
        """`9th Hussars` suggests Cavalry."""
        stems = _stems(text)
        phrases = [stems[n : n + length] for length in self.lengths for n in range(len(stems))]
        # German plurals and compounds: Husaren, Husarenregiment.
        for stem in stems:
            word = stem.removesuffix("regiment")
            phrases += [(word,), (word.removesuffix("n"),), (word.removesuffix("en"),)]
        return min((self.ranks[p] for p in phrases if p in self.ranks), default=(0, ""))[1]


class Guesser:
    def __init__(self, book: Rulebook) -> None:
        self.book = book
        self.troops = _Vocabulary((troop.name for troop in book.troops), WORDS["troops"])
        self.weapons = _Vocabulary((w.name for w in book.weapons), WORDS["weapons"].items())

    def knows(self, text: str) -> bool:
        return bool(self.troops.suggested(text) or self.weapons.suggested(text))

    def is_mixed(self, name: str) -> bool:
        """`Infantry and cavalry` may be two units."""
        parts = re.split(r"(?i) (?:and|et|und|&|\+|plus) ", name)
        return len({*map(self.troops.suggested, parts)} - {""}) > 1

    def usual_troop(self, weapon: str) -> str:
        likely = self.troops.suggested(weapon) or "Infantry"
        return likely if likely in self.troops.names else self.book.troops[0].name

    def usual_weapon(self, troop: str) -> str:
        usual = USUAL_WEAPONS.get(troop, "")
        return usual if usual in self.weapons.names else self.book.weapons[0].name
