"""Orders as `write_orders` gives them. No line break in them means anything."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import accumulate
from typing import get_args

from companion.games.state.argued import Reason, Reasoning
from companion.games.state.orders import Consequence, OrderKind, WrittenOrder
from companion.games.state.war import War
from companion.reading.lines import Line
from companion.reading.orders.read import OrderRead, move_doubt, quoted, reading
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.words.orders import (
    BATTLES,
    CHANGES,
    END,
    JOURNEYS,
    MARK,
    Labels,
    label_key,
    unescaped,
)

_HEADING = re.compile(
    rf"Orders for ((?:(?!Orders for )[^,•]){{1,600}}+), move (\d{{1,4}}) {re.escape(MARK)}", re.I
)
_END = re.compile(END, re.I)
_CHANGES = {label.lower(): change for label, change in CHANGES.items()}
_LISTS = ("for", "against", *_CHANGES)  # which may come any number of times, and keep their order
_FIELD = re.compile(
    rf" (place|with|men|into|battle|known only to|hold until|(?:action|result|reason)(?: card)?|{'|'.join(_LISTS)})"
    r": “((?:[^“”\\]|\\.)*+)”",
    re.I,
)
_VERBS: dict[str, tuple[OrderKind, str]] = {
    **{verb: (kind, "") for kind, verb in JOURNEYS.items()},
    **{verb: ("fight", battle) for battle, verb in BATTLES.items()},
    "sail to": ("march", ""),
    "amalgamate with": ("amalgamate", ""),
    "skirmish": ("fight", "Skirmish"),
    **{kind: (kind, "") for kind in get_args(OrderKind) if kind != "fight"},
}
_HEAD = re.compile(rf"([^:]+): ((?ai:{'|'.join(_VERBS)}))(?: ([^:]+))?")


def written_orders(lines: list[Line], war: War) -> Iterator[Line | OrderRead]:
    """The orders that the app wrote, in their places among the other lines."""
    starts = [0, *accumulate(len(line.plain) + 1 if line.plain else 0 for line in lines)]
    text = "".join(f"{line.plain} " for line in lines if line.plain)

    def between(start: int, end: int) -> Iterator[Line]:
        for n in range(bisect_right(starts, start) - 1, min(bisect_right(starts, end), len(lines))):
            part = text[max(start, starts[n]) : min(end, starts[n + 1])].strip()
            yield lines[n] if part == lines[n].plain else replace(lines[n], plain=part)

    headings = list(_HEADING.finditer(text))
    reader, done = _Reader(war), 0
    for heading, limit in zip(
        headings, [*(h.start() for h in headings[1:]), len(text)], strict=False
    ):
        yield from between(done, heading.start())
        doubt = move_doubt(int(heading[2]), war.move)
        if end := _END.search(text, heading.end(), limit):
            stop, done = end.span()
        else:
            doubt = f"{doubt} The message is cut short: it lacks “{END}”.".strip()
            n = bisect_right(starts, heading.end())
            sender = lines[n - 1].sender
            while starts[n] < limit and lines[n].plain and lines[n].sender in ("", sender):
                n += 1
            stop = done = min(starts[n], limit)
        stray, *items = text[heading.end() : stop].split("•")
        if stray.strip() or not items:
            yield reading(stray.strip() or heading[0], (), "No order follows the heading.", doubt)
        for item in items:
            yield reader.read(item.strip(), heading[1], doubt)
    yield from between(done, len(text))


class _Reader:
    def __init__(self, war: War) -> None:
        labels = Labels(war)
        self.nations, self.forces, self.places = (
            {label_key(label): key for key, label in kind.items()}
            for kind in (labels.nations, labels.forces, labels.places)
        )
        self.named = {
            part: {label_key(label): key for key, label in kind.items()}
            for part, kind in labels.named.items()
        }
        self.facts = {fact.text: fact.id for fact in war.situation.true_in(war.move)}

    def read(self, text: str, nation: str, doubt: str) -> OrderRead:
        try:
            return reading(text, [self._order(text, nation)], doubt)
        except NonsenseError as error:
            return reading(text, (), str(error), doubt)

    def _order(self, text: str, nation: str) -> WrittenOrder:
        first, *rest = _FIELD.split(text)
        head = _HEAD.fullmatch(first)
        if head is None or any(rest[2::3]):
            raise NonsenseError("It was changed after the app wrote it. Ask for it again.")
        kind, battle = _VERBS[head[2].lower()]
        given = [(name.lower(), value) for name, value in zip(rest[::3], rest[1::3], strict=True)]
        fields = _gathered([(_subject_of(kind), head[3]), *given] if head[3] else given)
        one = {name: values[0] for name, values in fields.items()}
        others = one["with"].split(",") if "with" in one else []
        return WrittenOrder(
            _known(self.nations, nation, "nation"),
            kind,
            "" if head[1].lower() == "no army" else _known(self.forces, head[1], "army"),
            _known(self.places, one["place"], "place") if "place" in one else "",
            tuple(_known(self.forces, other, "army") for other in others),
            _men(one.get("men", "0")),
            tuple(map(_men, one["into"].split("+"))) if "into" in one else (),
            unescaped(one.get("battle", battle)),
            _said(fields, ""),
            _said(fields, " card"),
            tuple(self._reason(*each) for each in given if each[0] in ("for", "against")),
            tuple(self._change(*each) for each in given if each[0] in _CHANGES),
            self._knowers(one["known only to"]) if "known only to" in one else None,
            read_words(unescaped(one.get("hold until", ""))),
        ).with_its_case()

    def _knowers(self, labels: str) -> tuple[str, ...]:
        return tuple(_known(self.nations, each, "nation") for each in labels.split(",") if each)

    def _reason(self, side: str, words: str) -> Reason:
        text = unescaped(words)
        return Reason(text, against=side == "against", fact=self.facts.get(text, ""))

    def _change(self, label: str, words: str) -> Consequence:
        kind, parts = _CHANGES[label]
        values = [value.strip() for value in words.split(":", len(parts) - 1)]
        if len(values) < len(parts):
            raise NonsenseError(f"{quoted(words)} needs a colon after its {parts[0]}.")
        change = Consequence(kind)
        for part, value in zip(parts, values, strict=True):
            if part == "words":
                change = replace(change, words=read_words(unescaped(value)))
            elif part == "by":
                if not re.fullmatch(r"[+-][0-9]{1,4}", value):
                    raise NonsenseError(f"{quoted(value)} is not a move on a track, such as +1.")
                change = replace(change, by=int(value))
            elif part == "place":
                change = replace(change, place=_known(self.places, value, part))
            elif value or kind != "holder":  # which may be nobody
                change = replace(change, subject=_known(self.named[part], value, part))
        return change


def _subject_of(kind: OrderKind) -> str:
    """The field that the words after its verb belong to."""
    if kind in JOURNEYS:
        return "place"
    return "with" if kind in ("fight", "amalgamate") else "men"


def _gathered(given: list[tuple[str, str]]) -> dict[str, list[str]]:
    fields: dict[str, list[str]] = {}
    for name, value in given:
        if name not in _LISTS:
            fields.setdefault(name, []).append(value)
    for name, values in fields.items():
        if len(values) > (3 if name.startswith("reason") else 1):
            raise NonsenseError(f"It has too many lines marked “{name.capitalize()}”.")
    return fields


def _known(ids: Mapping[str, str], label: str, what: str) -> str:
    if label_key(label) not in ids:
        raise NonsenseError(f"This war has no {what} called {quoted(label.strip())}.")
    return ids[label_key(label)]


def _men(text: str) -> int:
    if not (men := re.fullmatch(r"(\d[\d,]{0,15})(?: m[ae]n)?", text.strip(), re.I)):
        raise NonsenseError(f"{quoted(text)} is not a number of men.")
    return int(men[1].replace(",", ""))


def _said(fields: Mapping[str, list[str]], ending: str) -> Reasoning:
    action, result, reasons = (
        tuple(map(unescaped, fields.get(name + ending, ())))
        for name in ("action", "result", "reason")
    )
    for words in (*action, *result, *reasons):
        read_words(words)  # refuses what is too long to keep
    return Reasoning("".join(action), "".join(result), reasons)
