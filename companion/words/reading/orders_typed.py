"""One order as a player typed it, once it is unwrapped and its message is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.games.state.orders import WrittenOrder
from companion.rules.reading import LONGEST_WORDS, read_words
from companion.words.grammar import listed
from companion.words.reading.orders_actions import HEDGE, read_action
from companion.words.reading.orders_clauses import (
    Subject,
    commands,
    has_colon,
    subject_at,
    unmarked,
)
from companion.words.reading.orders_names import Names, Phrase
from companion.words.reading.orders_read import MOST_CHOICES, OrderRead, move_doubt, quoted, reading

_BECAUSE = re.compile(r"(?i)^(?:because|since|as|reasons?)\b(?! of\b)[:,]? ?")
_MARK = re.compile(r"(?i)[(\[](?:for )?(?:move|turn) (\d{1,4})[)\]]")
_CONDITION = re.compile(
    r"(?i)(?:^|[,;.(] ?|\bbut |\bonly )(?:if|until|provided|then|(?:as )?(?:soon|long|far|well) as)\b"
    r"|\b(?:unless|otherwise)\b"
)


@dataclass
class Typed:
    text: str
    nation: str = ""  # from a heading or the sender
    move: int | None = None
    doubt: str = ""
    beneath: list[str] = field(default_factory=list)  # reasons on lines of their own


def read_typed(typed: Typed, names: Names) -> Iterator[OrderRead]:
    """A line is parted before each later order that plainly is one."""
    phrase, start, move = Phrase(typed.text), 0, typed.move
    nation, argues = typed.nation, False
    for at, word in enumerate(phrase.words):
        if at > start and re.search(r"[;.!] ", phrase.gap(at)) and commands(phrase, at, names):
            subject = subject_at(phrase, at, names)
            if subject and (not argues or has_colon(phrase, subject)):
                text = phrase.text[phrase.starts[start] : phrase.starts[at]].rstrip("; ")
                yield _read(Typed(text, nation, move, typed.doubt), names)
                # "Serbia, move 3: 1st Army rests; 2nd Army rests" says both for both.
                first, marked = unmarked(text)
                named = names.nations.at(Phrase(first), 0)[0]
                nation = named[0] if len(named) == 1 else nation
                start, argues, move = at, False, move if marked is None else marked
        argues = argues or word in ("because", "since", "as") or "(" in phrase.gap(at)
    text = phrase.rest(start) if start else typed.text
    yield _read(replace(typed, text=text, nation=nation, move=move), names)


def _read(typed: Typed, names: Names) -> OrderRead:
    shown = " ".join([typed.text, *(f"• {reason}" for reason in typed.beneath)])
    head, argued = _parted(Phrase(typed.text), names)
    head, marked = unmarked(head)
    if mark := _MARK.search(argued):
        argued, marked = argued[: mark.start()] + argued[mark.end() :], int(mark[1])
    doubts = [typed.doubt, move_doubt(typed.move if marked is None else marked, names.war.move)]
    if len(head) > LONGEST_WORDS:
        return reading(shown, (), f"The action is over {LONGEST_WORDS} characters.", *doubts)
    phrase = Phrase(head)
    subject = subject_at(phrase, 0, names)
    if subject:
        action = head[phrase.ends[subject.end] :]
    else:
        subject, action, doubt = _buried(phrase, names)
        doubts.append(doubt)
    forces, doubt = _forces(phrase, subject, typed.nation, names)
    doubts.append(doubt)
    reasons, doubt = _reasons(argued, typed.beneath, names)
    doubts.append(doubt)
    orders: list[WrittenOrder] = []
    doing = Phrase(action.strip(" :,;.!)*_-\u2013\u2014"))
    readings = [read_action(doing, names.force[force], names) for force in forces[:MOST_CHOICES]]
    # A reading that makes sense for one of the forces is better than any that does not.
    for choices, doubt in [found for found in readings if not found[1]] or readings:
        orders += (replace(o, words=replace(o.words, reasons=reasons)) for o in choices)
        doubts.append(doubt)
    return reading(shown, orders, *doubts)


def _parted(phrase: Phrase, names: Names) -> tuple[str, str]:
    """The order, and its reasons."""
    subject = subject_at(phrase, 0, names)
    at = subject.end if subject else 0
    while at < len(phrase.words):
        is_mark = phrase.word(at) in ("move", "turn") and phrase.word(at + 1).isdecimal()
        if at and "(" in phrase.gap(at) and not is_mark:
            cut = phrase.ends[at] + phrase.gap(at).index("(")
            return phrase.text[:cut], phrase.text[cut:]
        end = max(names.places.at(phrase, at)[1], names.forces.at(phrase, at)[1])
        if end == at and phrase.word(at) in ("because", "since", "as", "reason", "reasons"):
            return phrase.text[: phrase.starts[at]], phrase.rest(at)
        at = max(end, at + 1)
    return phrase.text, ""


def _buried(phrase: Phrase, names: Names) -> tuple[Subject, str, str]:
    """The subject and action of a line that does not start with an army that we know."""
    for at in range(len(phrase.words)):
        if (subject := subject_at(phrase, at, names)) and subject.forces:
            before, after = (
                phrase.text[: phrase.starts[at]],
                phrase.text[phrase.ends[subject.end] :],
            )
            if hedge := HEDGE.search(before):
                return subject, phrase.text, f"{quoted(hedge[0])} may change what the order means."
            action = after if commands(phrase, at, names) else before.strip() + after
            return subject, action, f"{quoted(before.strip())} comes before the army's name."
    nations, start = names.nations.at(phrase, 0)
    end = next((n for n in range(start, len(phrase.words)) if ":" in phrase.gap(n)), start)
    return Subject(nations, [], start, end, end), phrase.rest(end), ""


def _forces(phrase: Phrase, subject: Subject, heading: str, names: Names) -> tuple[list[str], str]:
    nations = subject.nations or ([heading] if heading else [])
    name = quoted(phrase.text[phrase.starts[subject.start] : phrase.ends[subject.name_end]])

    def theirs(forces: list[str]) -> list[str]:
        return [force for force in forces if not nations or names.force[force].nation in nations]

    if forces := theirs(subject.forces):
        if len(forces) == 1:
            return forces, ""
        if len({names.force[force].nation for force in forces}) > 1:
            return forces, f"More than one nation has a {name}, and it does not say whose."
        return forces, f"{name} could be more than one army."
    own = theirs(list(names.force)) if nations else []
    if subject.start == subject.name_end:
        return own, "It names no army."
    near = theirs(names.forces.near(phrase.words[subject.start : subject.name_end]))
    who = listed((names.war.nation(nation).name for nation in nations), "or") or "This war"
    elsewhere = [] if subject.nations else subject.forces
    return list(dict.fromkeys([*near, *own, *elsewhere])), f"{who} has no army called {name}."


def _reasons(argued: str, beneath: list[str], names: Names) -> tuple[tuple[str, ...], str]:
    argued = argued.strip().rstrip(". ")
    if argued.startswith("("):
        argued = (
            argued[1:].replace(")", ";", 1)
            if argued.count("(") == 1
            else argued[1:].removesuffix(")")
        )
    parts = (
        _BECAUSE.sub("", part.strip(" ,"))
        for line in (argued, *beneath)
        for part in line.split(";")
    )
    reasons = [reason for part in parts if (reason := read_words(part.strip(" ."), len(part) * 3))]
    doubt = ""
    for reason in reasons:
        phrase = Phrase(reason)
        if _CONDITION.search(reason):
            doubt = f"{quoted(reason)} may be a condition or a further order, and not a reason."
        elif any(
            (re.search(r"[,.!]", phrase.gap(at)) or (at and phrase.words[at - 1] == "and"))
            and commands(phrase, at, names)
            for at in range(len(phrase.words))
        ) or (reason is not reasons[0] and not beneath and commands(phrase, 0, names)):
            doubt = f"{quoted(reason)} may hold a second order."
    if len(reasons) > 3:
        reasons[2:] = ["; ".join(reasons[2:])]
    if (longest := max(map(len, reasons), default=0)) > LONGEST_WORDS:
        doubt = f"A reason has {longest:,} characters, and only {LONGEST_WORDS} can be kept."
    return tuple(reason[:LONGEST_WORDS].strip() for reason in reasons), doubt
