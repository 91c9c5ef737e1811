"""Orders as text for a chat. docs/orders.md has the form, and reading/orders_written.py reads it."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby

from companion.games.state.orders import Consequence, ConsequenceKind, OrderKind, WrittenOrder
from companion.games.state.war import War
from companion.words.grammar import joined, listed, men_counted, whose
from companion.words.war import title

MARK = "(Matrix Companion)"
END = "End of orders"
JOURNEYS: dict[OrderKind, str] = {
    "march": "march to",
    "forced march": "forced march to",
    "land": "land in",
}
BATTLES = {"Open Battle": "fight", "Skirmish": "skirmish with", "Ambush": "ambush"}
LONGEST_SUMMARY = 60
# Each consequence's label, with its kind and its parts. Only the last part can hold a colon.
CHANGES: dict[str, tuple[ConsequenceKind, tuple[str, ...]]] = {
    "New fact": ("fact", ("words",)),
    "End fact": ("end of a fact", ("fact",)),
    "Track": ("track", ("track", "by")),
    "New marker": ("marker", ("place", "words")),
    "Move marker": ("marker", ("marker", "place")),
    "Remove marker": ("end of a marker", ("marker",)),
    "Holder": ("holder", ("place", "nation")),
    "Side": ("side", ("nation", "words")),
}

# What would be taken for the form's own marks, for quoting or for a chat's time, or lost in wrapping.
_TAKEN = re.compile(r"[\\“”`]|(?<!\S)>|(?<=\d):(?=\d)")
_LOST = re.compile(
    r"[•\x00-\x1f\x7f-\x9f\u200b\u200e\u200f\ufeff\ud800-\udfff]|[^\S ]|\A | \Z|(?<= ) "
    r"|(?<=end) (?=of)|(?<=matrix) (?=companion)|(?<=orders) (?=for)",
    re.IGNORECASE,
)
_ESCAPE = re.compile(r"\\(?:u\{([0-9a-fA-F]{1,4})\}|(.))")


def escaped(text: str) -> str:
    return _LOST.sub(_code, _TAKEN.sub(r"\\\g<0>", text))


def unescaped(text: str) -> str:
    return _ESCAPE.sub(lambda found: found[2] or chr(int(found[1], 16)), text)


def _code(found: re.Match[str]) -> str:
    return f"\\u{{{ord(found[0]):x}}}"


class Labels:
    """What each nation, force and place is called in written orders. No two of a kind are alike."""

    def __init__(self, war: War) -> None:
        self.nations = _labels({nation.id: nation.name for nation in war.nations})
        # These are read by every release, so they do not follow the titles on the screen.
        names = {force.id: war.names(force) for force in war.forces}
        self.forces = _labels({key: f"{whose(who)} {name}" for key, (who, name) in names.items()})
        self.places = _labels({place.id: place.name for place in war.places})
        self.named = {  # by the part of a consequence
            "nation": self.nations,
            "place": self.places,
            "fact": _labels({fact.id: fact.text for fact in war.situation.true_in(war.move)}),
            "track": _labels({track.id: track.name for track in war.situation.tracks}),
            "marker": _labels({marker.id: marker.name for marker in war.situation.markers}),
        }


def _labels(names: Mapping[str, str]) -> dict[str, str]:
    labels = {
        key: re.sub(r"[:,#]", _code, _LOST.sub(_code, re.sub(r"[\\“”`>]", _code, name)))
        for key, name in names.items()
    }
    alike = Counter(map(label_key, labels.values()))
    seen: Counter[str] = Counter()
    for key, label in labels.items():
        if alike[same := label_key(label)] > 1 or not label:
            seen[same] += 1
            labels[key] = f"{label} #{seen[same]}".strip()
    return labels


def label_key(label: str) -> str:
    return label.strip().upper().casefold()


def order_words(war: War, order: WrittenOrder) -> str:
    """One short line with no reasons. An order may outlive the armies that it names."""
    who = war.nation(order.nation).name
    forces = {f.id: f for f in war.forces if f.id == order.force or f.id in order.others}
    if order.force:
        who = (
            title(war, forces[order.force]) if order.force in forces else f"A former army of {who}"
        )
    others = listed(title(war, forces[o]) if o in forces else "a former army" for o in order.others)
    place = next((place.name for place in war.places if place.id == order.place), "")
    if order.kind == "other":
        action = order.words.action or order.cards.action or "something else"
        is_long = len(action) > LONGEST_SUMMARY
        return f"{who}: {action[: LONGEST_SUMMARY - 1].rstrip() + '…' if is_long else action}"
    into = listed(f"{men:,}" for men in order.into)
    return joined(" ", f"{who}:", _action(war, order, place, others), into and f"into {into} men")


def _action(war: War, order: WrittenOrder, place: str, others: str) -> str:
    if order.kind in JOURNEYS and place:
        sails = order.kind == "march" and any(navy.id == order.force for navy in war.navies)
        return f"{'sail to' if sails else JOURNEYS[order.kind]} {place}"
    if order.kind == "fight":
        verb = BATTLES.get(order.battle, "fight")
        return f"{verb} {others}" if others else verb.removesuffix(" with")
    if order.kind == "amalgamate" and others:
        return f"amalgamate with {others}"
    if order.kind in ("recruit", "desert") and order.men:
        return f"{order.kind} {men_counted(order.men)}"
    return order.kind


def write_orders(war: War, orders: Sequence[WrittenOrder]) -> str:
    labels = Labels(war)
    messages = []
    for nation, its_orders in groupby(orders, lambda order: order.nation):
        lines = [line for order in its_orders for line in _lines(war, order, labels)]
        heading = f"Orders for {labels.nations[nation]}, move {war.move} {MARK}"
        messages.append("\n".join([heading, *lines, END]))
    return "\n\n".join(messages)


def _lines(war: War, order: WrittenOrder, labels: Labels) -> Iterator[str]:
    gone = "a former army"
    who = labels.forces.get(order.force, gone) if order.force else "No army"
    place = labels.places.get(order.place, "a former place") if order.place else ""
    others = ", ".join(labels.forces.get(other, gone) for other in order.others)
    yield f"• {who}: {_action(war, order, place, others)}"
    # Whatever the first line has not said.
    if place and order.kind not in JOURNEYS:
        yield f"  Place: “{place}”"
    if others and order.kind not in ("fight", "amalgamate"):
        yield f"  With: “{others}”"
    if order.men and order.kind not in ("recruit", "desert"):
        yield f"  Men: “{order.men:,}”"
    if order.into:
        yield f"  Into: “{' + '.join(f'{men:,}' for men in order.into)}”"
    if order.battle not in (BATTLES if order.kind == "fight" else ("",)):
        yield f"  Battle: “{escaped(order.battle)}”"
    for ending, said in (("", order.words), (" card", order.cards)):
        if said.action:
            yield f"  Action{ending}: “{escaped(said.action)}”"
        if said.result:
            yield f"  Result{ending}: “{escaped(said.result)}”"
        for reason in said.reasons:
            yield f"  Reason{ending}: “{escaped(reason)}”"
    for each in order.reasons:
        yield f"  {'Against' if each.against else 'For'}: “{escaped(each.text)}”"
    yield from (_change_line(change, labels) for change in order.consequences)
    if order.known_to is not None:
        knowers = (labels.nations[key] for key in order.known_to if key in labels.nations)
        yield f"  Known only to: “{', '.join(knowers)}”"
    if order.trigger:
        yield f"  Hold until: “{escaped(order.trigger)}”"


def _change_line(change: Consequence, labels: Labels) -> str:
    def said(part: str) -> str:
        if part not in labels.named:
            return escaped(change.words) if part == "words" else f"{change.by:+}"
        key = change.place if part == "place" else change.subject
        return key and labels.named[part].get(key, f"a former {part}")

    label, parts = next(
        (label, parts)
        for label, (kind, parts) in CHANGES.items()
        if kind == change.kind and not (label == "New marker" and change.subject)
    )
    return f"  {label}: “{': '.join(map(said, parts)).rstrip()}”"
