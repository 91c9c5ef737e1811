"""The orders that one player has given so far, and which of them a later line may correct."""

import re
from collections.abc import Collection

from companion.reading.orders.clauses import commands, subject_at, verb_at
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.typed import Typed
from companion.words.orders import JOURNEYS

_ALL = re.compile(r"(?i)\b(?:all|both|everything|orders|those|these|them|above)\b")
_KINDS = {"march": "march|forced", "fight": "ambush|skirmish|battle|attack", "men": r"\d"}
Topic = tuple[str, str]


class Given:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.last: Typed | None = None
        self._last_topics: set[Topic] = set()
        # By topic and nation. Each is emptied as it is corrected, which keeps the time linear.
        self._about: dict[Topic, dict[str, list[Typed]]] = {}

    def add(self, typed: Typed) -> None:
        phrase = Phrase(typed.text[:200])
        subject = subject_at(phrase, 0, self.names)
        topics = {("all", ""), *(("force", force) for force in (subject.forces if subject else ()))}
        topics |= {("place", place) for place in self.names.places.within(phrase)}
        if subject and (verb := verb_at(phrase, subject.end)):
            kind = "men" if verb.kind in ("split", "recruit", "desert") else verb.kind
            topics.add(("kind", "march" if kind in JOURNEYS else kind))
        for topic in topics:
            for nation in typed.whose:
                self._about.setdefault(topic, {}).setdefault(nation, []).append(typed)
        self.last, self._last_topics = typed, topics

    def meant_by(self, text: str, whose: Collection[str]) -> list[Typed]:
        """`Oops, Kozani` may mean the last order, and if that is no march, any march before it."""
        phrase = Phrase(text)
        meant = self.take({("force", force) for force in self.names.forces.within(phrase)}, whose)
        if meant and any(commands(phrase, at, self.names) for at in range(len(phrase.words))):
            return meant
        topics = {("place", place) for place in self.names.places.within(phrase)}
        kinds = {("kind", kind) for kind, sign in _KINDS.items() if re.search(sign, text.lower())}
        kinds |= {("kind", "march")} if topics else set()
        topics |= set() if kinds & self._last_topics else kinds
        topics |= {("all", "")} if _ALL.search(text) else set()
        last = [self.last] if self.last and self.last.whose.intersection(whose) else []
        return [*meant, *last, *self.take(topics, whose)]

    def take(self, topics: set[Topic], whose: Collection[str]) -> list[Typed]:
        held = (self._about.get(topic, {}) for topic in topics)
        return [typed for orders in held for nation in whose for typed in orders.pop(nation, ())]
