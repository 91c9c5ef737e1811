"""Words that say which kind of march or battle is meant, such as "by forced march"."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.games.state.orders import OrderKind, WrittenOrder
from companion.reading.orders.clauses import verb_at
from companion.reading.orders.names import Names, Phrase

_MARCHES: dict[str, OrderKind] = {
    "forced": "forced march",
    "force": "forced march",
    "normal": "march",
}
_STATES = ("is", "are", "was", "were", "be", "been", "being")
_BEFORE = ("by", "as", "in", "a", "an", "using", "with", "from", "make", "it", "just", "only")


@dataclass(frozen=True)
class Manner:
    kind: OrderKind
    battle: str
    start: int
    end: int

    def fits(self, order: WrittenOrder) -> bool:
        kinds = ("fight",) if self.kind == "fight" else ("march", "forced march")
        return order.kind in kinds

    def given_to(self, order: WrittenOrder) -> WrittenOrder:
        return replace(order, kind=self.kind, battle=self.battle)

    def cut_from(self, phrase: Phrase) -> Phrase:
        start, end = self.start, phrase.past(self.end, ("only",))
        while start and phrase.words[start - 1] in _BEFORE:
            start -= 1
        return Phrase(f"{phrase.text[: phrase.ends[start]]} {phrase.rest(end)}".strip())


def manners(phrase: Phrase, names: Names, at: int = 0) -> Iterator[Manner]:
    while at < len(phrase.words):
        end = max(names.places.at(phrase, at)[1], names.forces.at(phrase, at)[1])
        if end == at and (manner := _manner_at(phrase, at)):
            yield manner
            end = manner.end
        at = max(end, at + 1)


def _manner_at(phrase: Phrase, at: int) -> Manner | None:
    word, following = phrase.word(at), phrase.word(at + 1)
    if word in _MARCHES and following.startswith("march"):
        return Manner(_MARCHES[word], "", at, at + 2)
    # "We are forced to" and "the weather is normal" are only reasons.
    before = phrase.words[at - 1] if at else ""
    is_last = not following or phrase.gap(at + 1).strip()
    if word == "forced" and before not in _STATES and (is_last or before.startswith("march")):
        return Manner("forced march", "", at, at + 1)
    if word.startswith(("ambush", "skirmish")):
        return Manner("fight", "Ambush" if word[0] == "a" else "Skirmish", at, at + 1)
    if word == "open" and (verb := verb_at(phrase, at)):
        return Manner("fight", verb.battle, at, verb.end)
    return None
