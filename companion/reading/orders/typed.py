"""One order as a player typed it, once it is unwrapped and its message is known."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from companion.games.state.forces import Force
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.actions import HEDGE, read_action
from companion.reading.orders.clauses import Subject, commands, has_colon, subject_at
from companion.reading.orders.moves import Move, unbracketed, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import (
    MOST_CHOICES,
    OrderRead,
    Readings,
    correction_doubt,
    quoted,
    reading,
)
from companion.reading.orders.reasons import (
    further_order,
    kept,
    parted_reasons,
    variants,
    weighed,
)
from companion.reading.orders.remarks import nations_in
from companion.rules.reading import LONGEST_WORDS
from companion.words.grammar import listed


@dataclass
class Typed:
    text: str
    nation: str = ""  # from a heading or the sender
    move: Move | None = None
    doubt: str = ""
    beneath: list[str] = field(default_factory=list)  # reasons on lines of their own
    aside: str = ""  # the line that ended the heading
    correction: str = ""  # a later line that may change it


def read_typed(typed: Typed, names: Names) -> Iterator[OrderRead]:
    """A line is parted before each later order that plainly is one."""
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
    phrase = Phrase(head)
    subject = subject_at(phrase, 0, names)
    if subject:
        action = head[phrase.ends[subject.end] :]
    else:
        subject, action, doubt = _buried(phrase, names)
        doubts.append(doubt)
    forces, doubt = _forces(phrase, subject, typed.nation, names)
    doubts.append(doubt)
    if typed.aside and not (subject.nations or typed.nation):
        whose = {names.force[force].nation for force in forces}
        if not whose <= nations_in(Phrase(typed.aside), names) or len(forces) > 1:
            doubts.append(f"The line {quoted(typed.aside)} may change whose it is.")
    reasons = parted_reasons(argued, typed.beneath)
    doubts.append(further_order(reasons, not typed.beneath, names))
    # Brackets and "as" may go on with the action: "attack (ambush)", "split as 30k and 20k".
    is_open = re.match(r"(?i)\((?!because|since)|as\b", argued)
    asides = min(2, len(parted_reasons(argued, []))) if is_open else 0
    action = action.strip(" :,;.!)*_-\u2013\u2014")
    readings = [
        _argued(action, reasons, asides, names.force[f], names) for f in forces[:MOST_CHOICES]
    ]
    orders: list[WrittenOrder] = []
    # A reading that makes sense for one of the forces is better than any that does not.
    for choices, doubt in [found for found in readings if not found[1]] or readings:
        orders += choices
        doubts.append(doubt)
    if typed.correction:
        correction = Phrase(typed.correction)
        orders += [o for order in orders[:MOST_CHOICES] for o in variants(order, correction, names)]
    return reading(shown, orders, *doubts)


def _argued(action: str, reasons: list[str], asides: int, force: Force, names: Names) -> Readings:
    """Up to `asides` of the reasons are taken into the action, if it then makes sense."""
    orders, doubt = read_action(Phrase(action), force, names)
    for n in range(asides, 0, -1):
        if len(longer := " ".join([action, *reasons[:n]])) <= LONGEST_WORDS:
            found, unsure = read_action(Phrase(longer), force, names)
            is_counted = any(order.into or order.men for order in found)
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
    head, argued = _parted(Phrase(text), names)
    head, marked = unmarked(head)
    is_other = marked and marked.doubt(names.war.move)
    return head, argued, marked if is_other else bracketed or marked


def _parted(phrase: Phrase, names: Names) -> tuple[str, str]:
    """The order, and its reasons."""
    subject = subject_at(phrase, 0, names)
    at = subject.end if subject else 0
    while at < len(phrase.words):
        if at and "(" in phrase.gap(at):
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
