"""What a typed order tells one force to do. A word that is not accounted for is a doubt."""

import re
from dataclasses import replace

from companion.games.state.argued import Reasoning
from companion.games.state.forces import Army, Force, Navy
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.clauses import WORDS, Verb, manners, subject_at, unnamed, verb_at
from companion.reading.orders.men import read_shares, read_strength
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import MOST_CHOICES, Readings, quoted
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_WORDS
from companion.words.orders import JOURNEYS

HEDGE = re.compile(
    r"(?i)\b(?:not|never|no|cannot|dont|\w{1,8}n['\u2019]t|if|unless|until|when|once|provided"
    r"|otherwise|instead|cancel|maybe|perhaps|as (?:soon|long) as)\b|\?"
)


def read_action(phrase: Phrase, force: Force, names: Names) -> Readings:
    """`march to Nis` is that march. `falls back on Nis` may be, or may be something else."""
    if not phrase.words:
        return [], "It does not say what to do."
    orders, doubt = _understood(phrase, force, names)
    if not doubt:
        return orders, ""
    said = Reasoning(phrase.text[:LONGEST_WORDS].strip())
    other = WrittenOrder(force.nation, "other", force.id, words=said)
    named = list(dict.fromkeys([*orders, *named_deeds(phrase, force, names)]))
    if hedge := HEDGE.search(phrase.text):
        return [other, *named], f"{quoted(hedge[0])} may change what the order means."
    return named if orders else [*named, other], doubt


def named_deeds(phrase: Phrase, force: Force, names: Names) -> list[WrittenOrder]:
    """`attacks Nis, then rests` names a march to Nis, a fight and a rest."""
    verbs: list[Verb] = []
    for at in unnamed(phrase, names):
        if (verb := verb_at(phrase, at)) and not (verbs and verb.start < verbs[-1].end):
            verbs.append(verb)
    deeds: list[WrittenOrder] = []
    stops = [*(verb.start for verb in verbs[1:]), len(phrase.words)]
    for verb, stop in zip(verbs[:MOST_CHOICES], stops, strict=False):
        while stop > verb.end and phrase.words[stop - 1] in ("and", "then", "to", "or"):
            stop -= 1
        start = phrase.starts[verb.start]
        whole, bare = (Phrase(phrase.text[start : phrase.ends[end]]) for end in (stop, verb.end))
        deeds += _understood(whole, force, names)[0] or _understood(bare, force, names)[0]
    is_forced = isinstance(force, Army) and any(verb.kind == "forced march" for verb in verbs)
    march = WrittenOrder(force.nation, "forced march" if is_forced else "march", force.id)
    reached = {force.place, *(deed.place for deed in deeds)}
    marches = [
        replace(march, place=p) for p in places_for(force, phrase, names) if p not in reached
    ]
    return [*marches, *deeds]


def places_for(force: Force, phrase: Phrase, names: Names) -> list[str]:
    """Those named that it could stand in, misspelt ones too."""
    slips = (p for at in unnamed(phrase, names) for p in names.places.slip(phrase.words[at]))
    places = (*names.places.within(phrase), *slips)
    return [place for place in places if names.place[place].is_sea == isinstance(force, Navy)]


def _understood(phrase: Phrase, force: Force, names: Names) -> Readings:
    verb = verb_at(phrase, 0)
    unclear = f"The action {quoted(phrase.text)} is not understood."
    if verb is None or "?" in phrase.text or (isinstance(force, Navy) and verb.kind != "march"):
        return [], unclear
    order = WrittenOrder(force.nation, verb.kind, force.id, battle=verb.battle)
    if verb.kind in (*JOURNEYS, "fight", "amalgamate") and isinstance(force, Army):
        return _in_its_manner(phrase, verb.end, order, names)
    if verb.kind in JOURNEYS:
        return _journey(phrase, verb.end, order, names)
    try:
        if verb.kind in ("recruit", "desert"):
            if _is_over(phrase, verb.end):
                return [], "It does not say how many men."
            men = phrase.text[phrase.ends[verb.end] :].lstrip(" :")
            return read_strength(men, order, names.war)
        at = phrase.past(verb.end, ("up", "in", "into"))
        if verb.kind == "split" and phrase.word(at)[:1].isdecimal() and phrase.words[at:] != ("2",):
            return read_shares(phrase.rest(at), order, names.war)
    except NonsenseError as error:
        return [], str(error)
    if verb.kind == "split":
        at = phrase.past(at, ("two", "2", "half"))
    return ([order], "") if _is_over(phrase, at) else ([], unclear)


def _in_its_manner(phrase: Phrase, at: int, order: WrittenOrder, names: Names) -> Readings:
    """`attack as a skirmish` is a skirmish."""
    ways = [m.given_to(order) for m in manners(phrase, names) if m.fits(order)]
    if later := next((m for m in manners(phrase, names, at) if m.fits(order)), None):
        start, end = later.start, phrase.past(later.end, ("only",))
        while start and phrase.words[start - 1] in WORDS["by"]:
            start -= 1
        phrase = Phrase(f"{phrase.text[: phrase.ends[start]]} {phrase.rest(end)}".strip())
    read = _journey if order.kind in JOURNEYS else _meeting
    ways = list(dict.fromkeys(ways)) or [order]
    readings = [read(phrase, min(at, len(phrase.words)), way, names) for way in ways]
    doubt = "It names more than one kind of march or battle." if len(ways) > 1 else ""
    return [found for orders, _ in readings for found in orders], readings[0][1] or doubt


def _is_over(phrase: Phrase, at: int) -> bool:
    return " ".join(phrase.words[at:]) in WORDS["idle"]


def _journey(phrase: Phrase, at: int, order: WrittenOrder, names: Names) -> Readings:
    """`from Belgrade to Nis` ends in Nis."""
    force = names.force[order.force]
    if phrase.word(at) == "from":
        places, end = names.places.at(phrase, phrase.past(at + 1, ("the",)))
        at = end if force.place in places else at
    while phrase.word(at) in WORDS["towards"] and not names.places.at(phrase, at)[0]:
        at += 1
    if at == len(phrase.words):
        return [], "It does not say where to."
    places, end = names.places.at(phrase, at)
    typed = quoted(phrase.rest(at))
    fitting = [p for p in places if names.place[p].is_sea == isinstance(force, Navy)]
    if places and _is_over(phrase, end):
        doubt = f"{typed} is the name of more than one place." if len(fitting) > 1 else ""
        if not fitting:
            doubt = f"{typed} is {'not ' if isinstance(force, Navy) else ''}a sea."
            places = names.places.near(phrase.words[at:end])
    elif places := names.places.within(phrase, at):
        doubt = (
            f"{typed} {'names more than one place' if places[1:] else 'says more than a place'}."
        )
    else:
        doubt, places = f"No place is called {typed}.", names.places.near(phrase.words[at:])
    places = [p for p in places if names.place[p].is_sea == isinstance(force, Navy)]
    return [replace(order, place=place) for place in places[:MOST_CHOICES]], doubt


def _meeting(phrase: Phrase, at: int, order: WrittenOrder, names: Names) -> Readings:
    """`attack 2nd Army and 3rd Army` meets both."""
    here = names.force[order.force].place
    at = phrase.past(at, WORDS["against"])
    orders, doubt = [order], ""
    while not _is_over(phrase, at):
        if not (subject := subject_at(phrase, at, names)):
            return [], f"{quoted(phrase.rest(at))} is not understood as an army."
        typed = quoted(phrase.text[phrase.starts[at] : phrase.ends[subject.end]])
        if not (forces := _met(subject.forces, subject.nations, order, names)):
            return [], f"There is no {typed} for it to meet."
        if len(forces) > 1:
            doubt = f"{typed} could be more than one army."
            forces.sort(key=lambda f: names.force[f].place != here)
        orders = [
            replace(o, others=tuple(dict.fromkeys((*o.others, f))))
            for o in orders
            for f in forces[:MOST_CHOICES]
        ][:MOST_CHOICES]
        at = phrase.past(subject.end, ("and",))
    if order.kind == "fight" or orders[0].others:
        return orders, doubt
    near = [a.id for a in names.war.armies_in(here) if a.nation == order.nation]
    offers = [replace(order, others=(army,)) for army in near if army != order.force]
    return offers, "It does not say with which army."


def _met(forces: list[str], nations: list[str], order: WrittenOrder, names: Names) -> list[str]:
    """`with 2nd Army` is our own, and `against 2nd Army` an enemy's."""
    enemies = [n.id for n in names.war.nations if names.war.are_enemies(n.id, order.nation)]
    nations = nations or (enemies if order.kind == "fight" else [order.nation])
    return [f for f in forces if names.force[f].nation in nations and f != order.force]
