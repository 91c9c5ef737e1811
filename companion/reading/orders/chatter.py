"""What the umpire could make of a line that is no order."""

from collections.abc import Sequence
from dataclasses import replace

from companion.games.state.argued import Reasoning
from companion.games.state.orders import WrittenOrder
from companion.reading.orders.actions import named_deeds
from companion.reading.orders.clauses import subjects
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.read import MOST_CHOICES, Remark
from companion.reading.orders.reasons import kept, parted, parted_reasons
from companion.reading.orders.secrecy import kept_secret
from companion.reading.orders.typed import whose
from companion.rules.reading import LONGEST_WORDS


def as_orders(remark: Remark, above: Sequence[WrittenOrder], names: Names) -> list[WrittenOrder]:
    """`Nis looks better` is a march for the army above. `Greece: we arm` is Greece's action."""
    head, argued = parted(Phrase(remark.text), names)
    phrase, theirs = Phrase(head[:LONGEST_WORDS]), {order.nation for order in above}
    nations = whose(phrase.text, remark.nation or (min(theirs) if len(theirs) == 1 else ""), names)
    named = [force for _, subject in subjects(phrase, names) for force in subject.forces]
    meant = (named, [order.force for order in above if order.force], names.force)
    own = ([names.force[f] for f in ids if names.force[f].nation in nations] for ids in meant)
    forces = next(filter(None, own), [])[:MOST_CHOICES]
    deeds = dict.fromkeys(deed for force in forces for deed in named_deeds(phrase, force, names))
    end = names.nations.at(phrase, 0)[1]
    action = phrase.rest(end) if ":" in phrase.gap(end) else phrase.text
    why = Reasoning(reasons=kept(parted_reasons(argued, []))[0])
    said = replace(why, action=action.strip(" ,") or remark.text[:LONGEST_WORDS])
    words = [WrittenOrder(n.id, "other", words=said) for n in names.war.nations if n.id in nations]
    orders = [replace(deed, words=why) for deed in deeds][:MOST_CHOICES] + words
    return list(map(kept_secret, orders)) if remark.may_be_secret else orders
