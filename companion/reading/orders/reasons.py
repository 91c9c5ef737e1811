"""A typed order's reasons, and whether one of them may really be part of the order."""

import re
from dataclasses import replace

from companion.games.state.forces import Navy
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.clauses import commands, verb_at
from companion.reading.orders.manners import manners
from companion.reading.orders.moves import unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import MOST_CHOICES, Readings, quoted
from companion.reading.orders.remarks import is_bare, second_thought
from companion.rules.reading import LONGEST_WORDS, read_words
from companion.words.orders import JOURNEYS

_BECAUSE = re.compile(r"(?i)^(?:because|since|as|reasons?)\b(?! of\b)[:,]? ?")
_CONDITION = re.compile(
    r"(?i)(?:^|[,;.(] ?|\bbut |\bonly )(?:if|until|provided|then|(?:as )?(?:soon|long|far|well) as)\b"
    r"|\b(?:unless|otherwise)\b"
)
_OBJECTS = ("", "to", "on", "with", "into", "in", "the", "them", "there", "instead")


def parted_reasons(argued: str, beneath: list[str]) -> list[str]:
    argued = argued.strip().rstrip(". ")
    if argued.startswith("("):
        argued = re.sub(r"\) ?\(", ";", argued)
        is_simple = argued.count("(") == 1 or re.match(r"\([^()]*\)", argued)
        argued = argued[1:].replace(")", ";", 1) if is_simple else argued[1:].removesuffix(")")
    parts = (
        _BECAUSE.sub("", part.strip(" ,"))
        for line in (argued, *beneath)
        for part in line.split(";")
    )
    return [reason for part in parts if (reason := read_words(part.strip(" ."), len(part) * 3))]


def kept(reasons: list[str]) -> tuple[tuple[str, ...], str]:
    """As an order holds them, and the doubt if one is cut."""
    if len(reasons) > 3:
        reasons = [*reasons[:2], "; ".join(reasons[2:])]
    longest, doubt = max(map(len, reasons), default=0), ""
    if longest > LONGEST_WORDS:
        doubt = f"A reason has {longest:,} characters, and only {LONGEST_WORDS} can be kept."
    return tuple(reason[:LONGEST_WORDS].strip() for reason in reasons), doubt


def further_order(reasons: list[str], is_one_line: bool, names: Names) -> str:
    """The doubt, if a reason may be a condition or an order for another army."""
    for n, reason in enumerate(reasons):
        phrase = Phrase(reason)
        if _CONDITION.search(reason):
            return f"{quoted(reason)} may be a condition or a further order, and not a reason."
        if any(
            (re.search(r"[,.!]", phrase.gap(at)) or (at and phrase.words[at - 1] == "and"))
            and commands(phrase, at, names)
            for at in range(len(phrase.words))
        ) or (n and is_one_line and commands(phrase, 0, names)):
            return f"{quoted(reason)} may hold a second order."
    return ""


def weighed(order: WrittenOrder, names: Names) -> Readings:
    """The order and what else it may be, given what its reasons say."""
    for reason in order.words.reasons:
        phrase = Phrase(reason)
        if second_thought(phrase, names):
            return variants(order, phrase, names), f"{quoted(reason)} may change the order."
        for clause in (reason, *re.split(r"[,;.()] ?| - ", reason)):
            rest, move = unmarked(clause)
            if move and not rest and (doubt := move.doubt(names.war.move)):
                return [order], doubt
            if _instructs(Phrase(clause), order, names):
                doubt = f"{quoted(clause)} may be part of the order, and not a reason."
                return variants(order, Phrase(clause), names), doubt
    return [order], ""


def variants(order: WrittenOrder, phrase: Phrase, names: Names) -> list[WrittenOrder]:
    """The order, and the same with each manner or place that these words name."""
    found = [order, *(m.given_to(order) for m in manners(phrase, names) if m.fits(order))]
    is_navy = isinstance(names.force[order.force], Navy)
    if order.kind in JOURNEYS:
        places = [
            *names.places.within(phrase),
            *(p for w in phrase.words for p in names.places.slip(w)),
        ]
        found += (replace(order, place=p) for p in places if names.place[p].is_sea == is_navy)
    fitting = (o for o in dict.fromkeys(found) if not (is_navy and o.kind == "forced march"))
    return list(fitting)[:MOST_CHOICES]


def _instructs(phrase: Phrase, order: WrittenOrder, names: Names) -> bool:
    if any(m.fits(order) and m.given_to(order) != order for m in manners(phrase, names)):
        return True
    at = phrase.past(0, ("and", "also", "or", "but"))
    verb = verb_at(phrase, at)
    # "To attack" gives a purpose, and "rest is needed" a fact.
    if verb and verb.end - at < 3 and phrase.word(at) != "to":
        has_object = phrase.word(verb.end) in _OBJECTS or phrase.word(verb.end)[:1].isdecimal()
        has_object = has_object or any(
            index.at(phrase, verb.end)[0] for index in (names.nations, names.places)
        )
        is_new = verb.kind != order.kind or set(names.places.within(phrase)) - {order.place}
        if has_object and is_new and not phrase.word(verb.end - 1).endswith("ing"):
            return True
    if order.kind in JOURNEYS and phrase.word(at) in ("via", "through", "by"):
        return phrase.word(at + 1) in ("sea", "ship", "boat") or bool(names.places.within(phrase))
    if order.kind in ("split", "amalgamate", "recruit", "desert") and phrase.words in (
        ("k",),
        ("thousand",),
        ("thousands",),
    ):
        return True
    return is_bare(phrase, names) and _is_news(phrase, order, names)


def _is_news(phrase: Phrase, order: WrittenOrder, names: Names) -> bool:
    """Whether bare names and numbers say what the order does not."""
    here = names.force[order.force].place
    forces, places = names.forces.within(phrase), names.places.within(phrase)
    if forces:
        return order.kind in ("fight", "amalgamate") and not set(forces) & set(order.others)
    if places:
        return bool({"not", "no"} & set(phrase.words) or set(places) - {order.place, here})
    if nations := names.nations.within(phrase):
        return order.nation not in nations
    has_number = any(word[:1].isdecimal() for word in phrase.words)
    if has_number:
        return order.kind in ("split", "amalgamate", "recruit", "desert")
    return any(not manner.fits(order) for manner in manners(phrase, names))
