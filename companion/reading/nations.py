"""The names of nations and sides, in the many forms that one of them takes."""

import re
from collections.abc import Iterable

from companion.games.core.names import folded
from companion.reading.lines import keyed
from companion.reading.near_names import NearNames
from companion.reading.vocabulary import vocabulary
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_name

_VOCABULARY = vocabulary("companion.reading")
_TRIMMINGS, _STATES = _VOCABULARY["trimmings"], _VOCABULARY["states"]
_FORMS: dict[str, list[str]] = {row.split()[0]: row.split() for row in _VOCABULARY["nations"]}
_LIKE_A_SIDE = re.compile(
    r"\b(?:army|armee|forces?|side|team|player|empire|kingdom|republic|states|league|alliance)\b"
    r"|\w{3}(?:ia|ian|ans|ese|ish|ists?|ites|land)\b"
)
_NEW = re.compile(r"(?i) ?\(new\)$")


def _stem(word: str) -> str:
    return re.sub(r"(?<=\w{3})(?:ians?|ans?|ia|a|s)$", "", word)


_KNOWN = {_stem(form): nation for nation, forms in _FORMS.items() for form in forms}


def _words(name: str) -> list[str]:
    stems = (_stem(word) for word in keyed(name).split() if word not in _TRIMMINGS)
    return [_KNOWN.get(stem, stem) for stem in stems]


def nation_key(name: str) -> str:
    """The same for Austria, the Austrians and the Austrian Army."""
    return " ".join(_words(name)) or folded(name)


def peoples(name: str) -> list[str]:
    """Greece is also "greek" and "greeks" in a sentence, where "us" is seldom America."""
    forms = [keyed(name), *_FORMS.get(nation_key(name), ())]
    forms += [f"{form}n" for form in forms if form.endswith("a")]
    return [form + end for form in forms if len(form) > 2 for end in ("", "s")]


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
