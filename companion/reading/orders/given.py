"""The orders that one player has given so far, and which of them a later line may correct."""

import re

from companion.reading.orders.clauses import commands, subject_at, verb_at
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.typed import Typed
from companion.rules.reading import LONGEST_WORDS
from companion.words.orders import JOURNEYS

_ALL = re.compile(r"(?i)\b(?:all|both|everything|orders|those|these|them|above)\b")


class Given:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.last: Typed | None = None
        self._last_topics: set[tuple[str, str]] = set()
        # A topic is emptied as it is corrected, which keeps the time linear.
        self._about: dict[tuple[str, str], list[Typed]] = {}

    def add(self, typed: Typed) -> None:
        phrase = Phrase(typed.text[:200])
        subject = subject_at(phrase, 0, self.names)
        verb = verb_at(phrase, subject.end) if subject else None
        topics = {("all", ""), *(("force", force) for force in (subject.forces if subject else ()))}
        topics |= {("place", place) for place in self.names.places.within(phrase)}
        if verb:
            topics.add(("kind", "march" if verb.kind in JOURNEYS else verb.kind))
        for topic in topics:
            self._about.setdefault(topic, []).append(typed)
        self.last, self._last_topics = typed, topics

    def correct(self, text: str) -> None:
        """Marks those of the armies that it names, the last, and any that it fits better."""
        phrase = Phrase(text)
        meant = self._take({("force", force) for force in self.names.forces.within(phrase)})
        is_restated = meant and any(
            commands(phrase, at, self.names) for at in range(len(phrase.words))
        )
        if self.last and not is_restated:
            topics = {("place", place) for place in self.names.places.within(phrase)}
            kinds = {("kind", "march")} if topics else set()
            if re.search(r"\d", text):
                kinds |= {("kind", kind) for kind in ("split", "recruit", "desert")}
            if re.search(r"(?i)ambush|skirmish|battle|attack", text):
                kinds.add(("kind", "fight"))
            if re.search(r"(?i)march|forced", text):
                kinds.add(("kind", "march"))
            if not kinds & self._last_topics:
                topics |= kinds
            if _ALL.search(text):
                topics.add(("all", ""))
            meant += [self.last, *self._take(topics)]
        for typed in meant:
            typed.correction = text[:LONGEST_WORDS]

    def doubt_all(self, doubt: str) -> None:
        for typed in self._take({("all", "")}):
            typed.doubt = typed.doubt or doubt

    def _take(self, topics: set[tuple[str, str]]) -> list[Typed]:
        return [typed for topic in topics for typed in self._about.pop(topic, ())]
