"""One order as a player typed it, once it is unwrapped and its message is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import islice, zip_longest

from companion.games.state.forces import Force
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.actions import HEDGE, read_action
from companion.reading.orders.clauses import Subject, commands, has_colon, subject_at, subjects
from companion.reading.orders.moves import Move, unbracketed, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.proposals import parted_case, proposer, read_proposal
from companion.reading.orders.read import (
    MOST_CHOICES,
    OrderRead,
    Readings,
    Remark,
    correction_doubt,
    quoted,
    reading,
)
from companion.reading.orders.reasons import (
    further_order,
    kept,
    parted,
    parted_reasons,
    variants,
    weighed,
)
from companion.rules.reading import LONGEST_WORDS
from companion.words.grammar import listed


@dataclass
class Typed:
    text: str
    whose: frozenset[str]  # the nations that it may be for
    nation: str = ""  # from a heading or the sender
    move: Move | None = None
    doubt: str = ""
    beneath: list[str] = field(default_factory=list)  # reasons on lines of their own
    correction: str = ""  # a later line that may change it
    remarks: list[Remark] = field(default_factory=list)
    is_proposal: bool = False  # of the nation's own, with no army's order in it


def whose(text: str, heading: str, names: Names) -> frozenset[str]:
    """`Serbian 1st Army rests` is Serbia's under any heading. `Sorry` is anyone's under none."""
    phrase = Phrase(text[:LONGEST_WORDS])
    subject = next((found for _, found in subjects(phrase, names)), Subject([], [], 0, 0, 0))
    owners = {names.force[force].nation for force in subject.forces}
    named = subject.nations or names.nations.at(phrase, 0)[0]
    headed = [heading] if heading and (heading in owners or not owners) else []
    return frozenset(named or headed or owners or (nation.id for nation in names.war.nations))


def read_typed(typed: Typed, names: Names) -> Iterator[OrderRead]:
    """`1st Army rests; 2nd Army rests` is two orders."""
    if typed.is_proposal:
        yield _read_proposal(typed, names)
        return
    phrase, start, move = Phrase(typed.text), 0, typed.move
    nation, argues = typed.nation, False
    for at, word in enumerate(phrase.words):
        if at > start and re.search(r"[;.!] ", phrase.gap(at)) and commands(phrase, at, names):
            subject = subject_at(phrase, at, names)
            if subject and (not argues or has_colon(phrase, subject)):
                text = phrase.text[phrase.starts[start] : phrase.starts[at]].rstrip("; ")
                yield _read(replace(typed, text=text, nation=nation, move=move, beneath=[]), names)
                # "Serbia, move 3: 1st Army rests; 2nd Army rests" says both for both.
                first, _, marked = _unmarked_parts(text, names)
                named = names.nations.at(Phrase(first), 0)[0]
                nation = named[0] if len(named) == 1 else nation
                start, argues, move = at, False, move if marked is None else marked
        argues = argues or word in ("because", "since", "as") or "(" in phrase.gap(at)
    text = phrase.rest(start) if start else typed.text
    yield _read(replace(typed, text=text, nation=nation, move=move), names)


def _read_proposal(typed: Typed, names: Names) -> OrderRead:
    shown = " ".join([typed.text, *(f"• {reason}" for reason in typed.beneath)])
    said = proposer(typed.text, names)[2]
    orders, doubt = read_proposal(said, typed.whose, typed.beneath, names)
    reasons = parted_reasons(parted_case(said)[1], typed.beneath)
    has_forces = any(map(names.war.forces_of, typed.whose))
    return reading(
        shown,
        orders,
        typed.doubt,
        correction_doubt(typed.correction),
        typed.move.doubt(names.war.move) if typed.move else "",
        further_order(reasons, not typed.beneath, names) if has_forces else "",
        doubt,
    )


def _read(typed: Typed, names: Names) -> OrderRead:
    shown = " ".join([typed.text, *(f"• {reason}" for reason in typed.beneath)])
    head, argued, marked = _unmarked_parts(typed.text, names)
    move = marked or typed.move
    doubts = [
        typed.doubt,
        correction_doubt(typed.correction),
        move.doubt(names.war.move) if move else "",
    ]
    if len(head) > LONGEST_WORDS:
        return reading(shown, (), f"The action is over {LONGEST_WORDS} characters.", *doubts)
    phrase, reasons = Phrase(head), parted_reasons(argued, typed.beneath)
    subject, action, buried = _addressed(phrase, names)
    forces, unknown = _forces(phrase, subject, typed.nation, names)
    # Brackets and "as" may go on with the action: "attack (ambush)", "split as 30k and 20k".
    is_open = re.match(r"(?i)\((?!because|since)|as\b", argued)
    asides = min(2, len(parted_reasons(argued, []))) if is_open else 0
    told = [(force, action) for force in forces[:MOST_CHOICES]]
    orders, doubt = _offered(told, reasons, asides, names)
    if doubt and (shared := _shared(phrase, subject.nations or [typed.nation], orders, names)):
        orders = _deeds_first(_offered(shared, reasons, 0, names)[0], orders)
        doubt = f"It names more than one army. {doubt if HEDGE.search(head) else ''}".strip()
    doubts += [buried, unknown, further_order(reasons, not typed.beneath, names), doubt]
    if typed.correction:
        correction = Phrase(typed.correction)
        orders += [o for order in orders[:MOST_CHOICES] for o in variants(order, correction, names)]
    return reading(shown, orders, *doubts)


def _offered(
    told: list[tuple[str, str]], reasons: list[str], asides: int, names: Names
) -> Readings:
    """Every force's best reading comes before any force's second, and mere words come last."""
    readings = [_argued(words, reasons, asides, names.force[force], names) for force, words in told]
    readings.sort(key=lambda found: bool(found[1]))
    orders = [o for rank in zip_longest(*(found for found, _ in readings)) for o in rank if o]
    orders.sort(key=lambda order: len(told) > 1 and order.kind == "other")
    return orders, readings[0][1] if readings else ""


def _deeds_first(shared: list[WrittenOrder], own: list[WrittenOrder]) -> list[WrittenOrder]:
    deeds = [order for order in shared if order.kind != "other"]
    return deeds + [order for order in own if order.kind == "other" or not deeds]


def _shared(
    phrase: Phrase, nations: list[str], read: list[WrittenOrder], names: Names
) -> list[tuple[str, str]]:
    """In `1st and 2nd Armies rest, 3rd Army splits`, each army and the words that are for it."""
    met = {other for order in read for other in order.others}
    ours = [
        (at, found)
        for at, found in islice(subjects(phrase, names), MOST_CHOICES)
        if not at
        or commands(phrase, at, names)
        or (found.nations in ([], nations) and met.isdisjoint(found.forces))
    ]
    if len(ours) < 2:
        return []
    stops = [*(phrase.starts[at] for at, _ in ours[1:]), len(phrase.text)]
    parts = (phrase.text[phrase.ends[s.end] : n] for (_, s), n in zip(ours, stops, strict=True))
    said = [re.sub(r"(?i)\b(?:and|with|then)\W{0,3}$", "", part).strip(" ,&") for part in parts]
    return [
        (force, next(filter(None, said[n:] + said[::-1]), ""))
        for n, (_, found) in enumerate(ours)
        for force in found.forces
        if {names.force[force].nation, ""}.intersection(found.nations or nations)
    ][:MOST_CHOICES]


def _argued(action: str, reasons: list[str], asides: int, force: Force, names: Names) -> Readings:
    """Up to `asides` of the reasons are taken into the action, if it then makes sense."""
    action = action.strip(" :,;.!)*_-\u2013\u2014")
    orders, doubt = read_action(Phrase(action), force, names)
    for n in range(asides, 0, -1):
        if len(longer := " ".join([action, *reasons[:n]])) <= LONGEST_WORDS:
            found, unsure = read_action(Phrase(longer), force, names)
            is_counted = any(order.into or order.men for order in found[:1])
            if not unsure or is_counted:
                orders, doubt, reasons = found, unsure, reasons[n:]
                break
    held, too_long = kept(reasons)
    orders = [replace(order, words=replace(order.words, reasons=held)) for order in orders]
    if not doubt and len(orders) == 1:
        orders, doubt = weighed(orders[0], names)
    return orders, f"{too_long} {doubt}".strip()


def _unmarked_parts(text: str, names: Names) -> tuple[str, str, Move | None]:
    """The order, its reasons and its move."""
    text, bracketed = unbracketed(text)
    head, argued = parted(Phrase(text), names)
    head, marked = unmarked(head)
    is_other = marked and marked.doubt(names.war.move)
    return head, argued, marked if is_other else bracketed or marked


def _addressed(phrase: Phrase, names: Names) -> tuple[Subject, str, str]:
    """`Send the 3rd Army to Uskub` is for the 3rd Army, and says "Send to Uskub"."""
    if first := subject_at(phrase, 0, names):
        return first, phrase.text[phrase.ends[first.end] :], ""
    for at, subject in subjects(phrase, names):
        before, after = phrase.text[: phrase.starts[at]], phrase.text[phrase.ends[subject.end] :]
        action = after if commands(phrase, at, names) else before.strip() + after
        doubt = f"{quoted(before.strip())} comes before the army's name."
        return subject, phrase.text if HEDGE.search(before) else action, doubt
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
