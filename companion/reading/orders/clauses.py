"""Who a typed order is for, and its verb."""

from dataclasses import dataclass

from companion.games.state.orders import OrderKind
from companion.reading.orders.names import Names, Phrase

FILLERS = ("will", "shall", "should", "must", "is", "are", "to", "please", "now")
_FORCE_WORDS = ("army", "corps", "navy", "fleet", "division")
_SAID: list[tuple[OrderKind, str, str]] = [
    ("march", "", "march marches marching move moves moving advance advances go goes sail sails"),
    ("land", "", "land lands landing disembark disembarks"),
    ("rest", "", "rest rests resting"),
    ("split", "", "split splits divide divides"),
    ("amalgamate", "", "amalgamate amalgamates merge merges join joins combine combines"),
    ("fight", "Open Battle", "fight fights attack attacks engage engages"),
    ("fight", "Skirmish", "skirmish skirmishes"),
    ("fight", "Ambush", "ambush ambushes"),
    ("recruit", "", "recruit recruits raise raises"),
    ("desert", "", "desert deserts"),
]
_VERBS = {word: (kind, battle) for kind, battle, words in _SAID for word in words.split()}


@dataclass(frozen=True)
class Verb:
    kind: OrderKind
    battle: str
    end: int


@dataclass(frozen=True)
class Subject:
    nations: list[str]  # as named beside the force
    forces: list[str]  # every force of that name; none if the name is unknown
    start: int  # of the force's name
    name_end: int
    end: int


def verb_at(phrase: Phrase, at: int) -> Verb | None:
    for _ in range(3):
        at += phrase.word(at) in FILLERS
    word, following = phrase.word(at), phrase.word(at + 1)
    if word in ("force", "forced") and following.startswith("march"):
        return Verb("forced march", "", at + 2)
    if (word, following) == ("normal", "march"):
        return Verb("march", "", at + 2)
    if (word, following) == ("open", "battle"):
        return Verb("fight", "Open Battle", at + 2)
    return Verb(*_VERBS[word], at + 1) if word in _VERBS else None


def subject_at(phrase: Phrase, at: int, names: Names) -> Subject | None:
    """Such as "2nd Army", "the Serbian 2nd Army", "2nd Army (Serbia)" or "Serbia's army"."""
    at += phrase.word(at) in ("the", "my", "our")
    nations, start = names.nations.at(phrase, at)
    forces, end = names.forces.at(phrase, at)
    if forces and end >= start and not (nations and names.forces.at(phrase, start)[0]):
        nations, start = [], at  # a force's own name may start with a nation's
    else:
        start += bool(nations) and phrase.word(start) in ("the", "my", "our")
        forces, end = names.forces.at(phrase, start)
    if not forces and phrase.word(start) == "army" and not phrase.word(start + 1).isdecimal():
        forces, end = [army.id for army in names.war.armies], start + 1
    if not forces:
        ends = (n + 1 for n in (start, start + 1) if phrase.word(n) in _FORCE_WORDS)
        end = next(ends, 0)
        if not end or verb_at(phrase, start) or (end > start + 1 and ":" in phrase.gap(end - 1)):
            return None
    name_end = end
    if not nations and (phrase.word(end) == "of" or "(" in phrase.gap(end)):
        nations, after = names.nations.at(phrase, end + (phrase.word(end) == "of"))
        if nations and (phrase.word(end) == "of" or ")" in phrase.gap(after)):
            end = after
        else:
            nations = []
    return Subject(nations, forces, start, name_end, end)


def has_colon(phrase: Phrase, subject: Subject) -> bool:
    return ":" in phrase.gap(subject.end)


def commands(phrase: Phrase, at: int, names: Names) -> bool:
    """Whether an order surely starts at this word."""
    subject = subject_at(phrase, at, names)
    return bool(subject and (has_colon(phrase, subject) or verb_at(phrase, subject.end)))
