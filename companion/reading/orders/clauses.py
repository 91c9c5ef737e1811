"""Who a typed order is for, its verb and its manner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from companion.games.state.orders import OrderKind, WrittenOrder
from companion.reading.orders.names import Names, Phrase
from companion.reading.vocabulary import vocabulary

WORDS = vocabulary("companion.reading.orders")
_VERBS = {verb: deed.partition("/")[::2] for deed, said in WORDS["verbs"].items() for verb in said}


@dataclass(frozen=True)
class Verb:
    kind: OrderKind
    battle: str
    start: int
    end: int

    def fits(self, order: WrittenOrder) -> bool:
        """Whether it is a manner of doing that."""
        return order.kind in (("fight",) if self.kind == "fight" else ("march", "forced march"))

    def given_to(self, order: WrittenOrder) -> WrittenOrder:
        return replace(order, kind=self.kind, battle=self.battle)


@dataclass(frozen=True)
class Subject:
    nations: list[str]  # as named beside the force
    forces: list[str]  # every force of that name; none if the name is unknown
    start: int  # of the force's name
    name_end: int
    end: int


def verb_at(phrase: Phrase, at: int) -> Verb | None:
    """`will now force-march` is a forced march."""
    for _ in range(3):
        at += phrase.word(at) in WORDS["fillers"]
    for end in (at + 2, at + 1):
        if end <= len(phrase.words) and (deed := _VERBS.get(" ".join(phrase.words[at:end]))):
            return Verb(deed[0], deed[1], at, end)
    return None


def unnamed(phrase: Phrase, names: Names, at: int = 0) -> Iterator[int]:
    """The words that are no part of a place's or a force's name."""
    while at < len(phrase.words):
        end = max(names.places.at(phrase, at)[1], names.forces.at(phrase, at)[1])
        if end == at:
            yield at
        at = max(end, at + 1)


def manners(phrase: Phrase, names: Names, start: int = 0) -> Iterator[Verb]:
    """`by forced march`, `(forced)` and `as a skirmish` say which kind of march or battle."""
    for at in unnamed(phrase, names, start):
        verb, before = verb_at(phrase, at), phrase.words[at - 1] if at else ""
        if (
            verb
            and verb.start == at
            and (verb.end > at + 1 or verb.battle in ("Ambush", "Skirmish"))
        ):
            yield verb
        elif phrase.words[at] == "forced" and before not in WORDS["states"]:
            is_last = not phrase.word(at + 1) or phrase.gap(at + 1).strip()
            if is_last or before.startswith("march"):
                yield Verb("forced march", "", at, at + 1)


def subject_at(phrase: Phrase, at: int, names: Names) -> Subject | None:
    """Such as `2nd Army`, `the Serbian 2nd Army`, `2nd Army (Serbia)` or `Serbia's army`."""
    at += phrase.word(at) in WORDS["articles"]
    nations, start = names.nations.at(phrase, at)
    forces, end = names.forces.at(phrase, at)
    if forces and end >= start and not (nations and names.forces.at(phrase, start)[0]):
        nations, start = [], at  # a force's own name may start with a nation's
    else:
        start += bool(nations) and phrase.word(start) in WORDS["articles"]
        forces, end = _forces_at(phrase, start, names)
    if not end:
        return None
    if not nations and (phrase.word(end) == "of" or "(" in phrase.gap(end)):
        owners, after = names.nations.at(phrase, end + (phrase.word(end) == "of"))
        if owners and (phrase.word(end) == "of" or ")" in phrase.gap(after)):
            return Subject(owners, forces, start, end, after)
    return Subject(nations, forces, start, end, end)


def _forces_at(phrase: Phrase, at: int, names: Names) -> tuple[list[str], int]:
    """`9th Army` is a name that nobody has. With no name at all, the end is 0."""
    if (found := names.forces.at(phrase, at))[0]:
        return found
    if phrase.word(at).isdecimal():  # each of "1st and 2nd Armies"
        after = [
            word for word in phrase.words[at : at + 7] if not word.isdecimal() and word != "and"
        ]
        if after[:1] in (["army"], ["armies"]):
            end = at + 1 + phrase.word(at + 1).startswith("arm")
            return names.forces.at(Phrase(f"{phrase.word(at)} army"), 0)[0], end
    end = next((n + 1 for n in (at, at + 1) if phrase.word(n) in WORDS["forces"]), 0)
    is_other = end and (verb_at(phrase, at) or (end > at + 1 and ":" in phrase.gap(end - 1)))
    return [], 0 if is_other else end


def subjects(phrase: Phrase, names: Names) -> Iterator[tuple[int, Subject]]:
    """Every known force that is named, and the word at which it starts."""
    at = 0
    while at < len(phrase.words):
        if (subject := subject_at(phrase, at, names)) and subject.forces:
            yield at, subject
            at = subject.end - 1
        at += 1


def has_colon(phrase: Phrase, subject: Subject) -> bool:
    return ":" in phrase.gap(subject.end)


def commands(phrase: Phrase, at: int, names: Names) -> bool:
    """Whether an order surely starts at this word, as at `2nd Army:` or `2nd Army rests`."""
    subject = subject_at(phrase, at, names)
    return bool(subject and (has_colon(phrase, subject) or verb_at(phrase, subject.end)))
