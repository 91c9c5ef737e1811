"""A typed order's reasons, and whether one of them may really be part of the order."""

import re
from dataclasses import replace

from companion.games.state.forces import Navy
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.actions import named_deeds, places_for
from companion.reading.orders.clauses import WORDS, commands, manners, subject_at, verb_at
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


def parted(phrase: Phrase, names: Names) -> tuple[str, str]:
    """`2nd Army (Serbia) rests as it is tired` is parted before "as"."""
    subject = subject_at(phrase, 0, names)
    at = subject.end if subject else 0
    while at < len(phrase.words):
        if at and "(" in phrase.gap(at):
            cut = phrase.ends[at] + phrase.gap(at).index("(")
            return phrase.text[:cut], phrase.text[cut:]
        end = max(names.places.at(phrase, at)[1], names.forces.at(phrase, at)[1])
        if end == at and phrase.word(at) in WORDS["because"]:
            return phrase.text[: phrase.starts[at]], phrase.rest(at)
        at = max(end, at + 1)
    return phrase.text, ""


def parted_reasons(argued: str, beneath: list[str]) -> list[str]:
    """`because it is dry; we are fresh` and `(it is dry) (we are fresh)` each give two."""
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
                deeds = named_deeds(Phrase(clause[:LONGEST_WORDS]), names.force[order.force], names)
                done = JOURNEYS if order.kind in JOURNEYS else (order.kind,)
                others = [deed for deed in deeds if deed.kind not in done]
                return variants(order, Phrase(clause), names) + others, doubt
    return [order], ""


def variants(order: WrittenOrder, phrase: Phrase, names: Names) -> list[WrittenOrder]:
    """The order, and the same with each manner or place that these words name."""
    found = [order, *(m.given_to(order) for m in manners(phrase, names) if m.fits(order))]
    force = names.force[order.force]
    if order.kind in JOURNEYS:
        found += (replace(order, place=place) for place in places_for(force, phrase, names))
    is_navy = isinstance(force, Navy)
    fitting = (o for o in dict.fromkeys(found) if not (is_navy and o.kind == "forced march"))
    return list(fitting)[:MOST_CHOICES]


def _instructs(phrase: Phrase, order: WrittenOrder, names: Names) -> bool:
    """`via Nis` and `and attack` do. `to attack them` gives a purpose, and `rest is due` a fact."""
    if any(m.fits(order) and m.given_to(order) != order for m in manners(phrase, names)):
        return True
    at = phrase.past(0, ("and", "also", "or", "but"))
    places = set(names.places.within(phrase)) - {order.place, names.force[order.force].place}
    if (verb := verb_at(phrase, at)) and phrase.word(at) != "to":
        rest = Phrase(phrase.rest(verb.end))
        is_deed = rest.word(0) in ("", "them", "there") or is_bare(rest, names)
        return is_deed and bool(verb.kind != order.kind or places)
    is_odds = order.kind in (*JOURNEYS, "fight") and re.fullmatch(r"\d+(?: to |:)\d+", phrase.text)
    return phrase.word(at) == "via" or (is_bare(phrase, names) and not is_odds)
