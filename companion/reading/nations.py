"""The names of nations and sides, in the many forms that one of them takes."""

import re
from collections.abc import Iterable

from companion.games.core.names import folded
from companion.reading.lines import keyed
from companion.reading.near_names import NearNames
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

# Only forms that `_stem` does not bring together need listing.
_NATIONS = (
    "france french francais, britain british uk, england english, scotland scots scottish,"
    " ireland irish, wales welsh, spain spanish spaniards, portugal portuguese, italy italian,"
    " germany german germans, netherlands holland dutch, belgium belgian, switzerland swiss,"
    " denmark danish danes, sweden swedish swedes, norway norwegian, finland finnish finns,"
    " poland polish poles, hungary hungarian, greece greek, turkey turkish turks ottoman,"
    " montenegro montenegrin, rumania romania, saxony saxon, china chinese, japan japanese,"
    " egypt, mexico mexican, america usa us, canada canadian, rome romans, carthage carthaginian,"
    " naples neapolitan, venice venetian, piedmont piedmontese, hanover, hesse hessian,"
    " confederacy confederate csa, union federal, soviet ussr, allies allied, austria, prussia,"
    " russia, bavaria, serbia, bulgaria, albania, persia, india, sardinia, zulu, boer, axis, rebel,"
    " coalition, entente, royalist, parliament parliamentarian, red, blue, green, yellow, black,"
    " white, attacker, defender, enemy"
)
_TRIMMINGS = frozenset(
    {"the", "of", "great", "army", "armies", "force", "forces", "troops", "side"}
)
_STATES = ("empire", "kingdom", "republic")  # the Roman Republic is not the Roman Empire
_LIKE_A_SIDE = re.compile(
    r"\b(?:army|armee|forces?|side|team|player|empire|kingdom|republic|states|league|alliance)\b"
    r"|\w{3}(?:ia|ian|ans|ese|ish|ists?|ites|land)\b"
)
_NEW = re.compile(r"(?i) ?\(new\)$")


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ians?|ans?|ia|a|s)$", "", word)


_KNOWN = {_stem(form): forms.split()[0] for forms in _NATIONS.split(",") for form in forms.split()}


def _words(name: str) -> list[str]:
    stems = (_stem(word) for word in keyed(name).split() if word not in _TRIMMINGS)
    return [_KNOWN.get(stem, stem) for stem in stems]


def nation_key(name: str) -> str:
    """The same for Austria, the Austrians and the Austrian Army."""
    return " ".join(_words(name)) or folded(name)


def is_nation(name: str) -> bool:
    """It is a well-known nation or side, and nothing more."""
    words = [word for word in _words(name) if word not in _STATES]
    return bool(words) and all(word in _KNOWN.values() for word in words)


def is_like_a_side(name: str) -> bool:
    return bool(_LIKE_A_SIDE.search(keyed(name))) or any(w in _KNOWN.values() for w in _words(name))


class Nations:
    """Those of a campaign, to which a list may add."""

    def __init__(self, names: Iterable[str]) -> None:
        known = list(names)
        self.spelt = {folded(name): name for name in known}
        self.forms = {nation_key(name): name for name in reversed(known)}
        self.wholes = dict(self.forms)
        self.parts = {word: name for name in known for word in _words(name)}
        self.near = NearNames(known)

    def has(self, typed: str) -> bool:
        return nation_key(typed) in self.forms

    def meant(self, typed: str) -> str:
        name = read_name(_NEW.sub("", typed))
        if folded(name) not in self.spelt and not _NEW.search(typed):
            if self.has(name):
                return self.forms[nation_key(name)]
            if other := self._doubt(name):
                raise NonsenseError(
                    f"There is no nation called “{name}”. Did you mean {other}?"
                    f" To add it, type “{name} (new)”."
                )
        self.forms.setdefault(nation_key(name), name)
        return self.spelt.setdefault(folded(name), name)

    def _doubt(self, name: str) -> str:
        """Austira is a slip and Austria may be Austria-Hungary, but Russia is not Prussia."""
        words = _words(name)
        if whole := self.parts.get(nation_key(name)):
            return whole
        if part := next((self.wholes[word] for word in words if word in self.wholes), ""):
            return part
        if is_nation(name):
            return next((self.parts[w] for w in words if w in self.parts and w not in _STATES), "")
        return self.near.near(name) or self.near.near(re.sub(r"n?s?$", "", name))
