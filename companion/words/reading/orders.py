"""Any number of pasted messages, read as orders. docs/orders.md has the forms."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import groupby

from companion.games.state.war import War
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_words
from companion.words.reading.orders_clauses import commands, subject_at, unmarked, verb_at
from companion.words.reading.orders_lines import Line, pasted_lines
from companion.words.reading.orders_names import Names, Phrase
from companion.words.reading.orders_read import OrderRead, OrdersRead, quoted
from companion.words.reading.orders_typed import Typed, read_typed
from companion.words.reading.orders_wrapping import BULLET, COURTESY, HEADER, heading, unwrapped
from companion.words.reading.orders_written import written_orders

__all__ = ["MOST_CHARACTERS", "MOST_ORDERS", "OrderRead", "OrdersRead", "read_orders"]

MOST_CHARACTERS = 200_000
MOST_ORDERS = 300

_REASON = re.compile(r"(?i)(?:because|since|as|reasons?|unless|if|but|only if|otherwise)\b|\(")
_SECOND_THOUGHT = re.compile(r"(?i)\b(?:cancel|ignore|instead|scratch that)\b|^(?:via|then|or)\b")
_NEXT_MOVE = re.compile(r"(?i)^(?:orders )?(?:for )?(?:the )?next (?:move|turn)\W*$")
_LEAD = re.compile(r"([^:]{1,80}): (.+)")


def read_orders(text: str, war: War) -> OrdersRead:
    if len(text) > MOST_CHARACTERS:
        raise NonsenseError(f"That is over {MOST_CHARACTERS:,} characters. Paste fewer messages.")
    other_lines: list[str] = []
    found: dict[object, OrderRead] = {}
    for read in _readings(text, war, other_lines):
        same = read.order or (read.query, read.choices or read.text)
        found.setdefault(same, read)
        if len(found) > MOST_ORDERS:
            raise NonsenseError(f"That is over {MOST_ORDERS} orders. Paste fewer messages.")
    return OrdersRead(tuple(found.values()), tuple(other_lines))


def _readings(text: str, war: War, other_lines: list[str]) -> Iterator[OrderRead]:
    names = Names(war)
    seen: set[str] = set()
    parts = written_orders(pasted_lines(text), war)
    for _, run in groupby(parts, type):
        lines: list[Line] = []
        for part in run:
            if isinstance(part, OrderRead):
                yield part
            else:
                lines.append(replace(part, text=read_words(part.text, 3 * MOST_CHARACTERS)))
        messages = _Messages(names, other_lines)
        for line in unwrapped(lines, names):
            messages.take(line)
        for typed in messages.orders:
            if repr(typed) not in seen:
                seen.add(repr(typed))
                yield from read_typed(typed, names)


@dataclass
class _Message:
    sender: str = ""
    nation: str = ""
    move: int | None = None
    has_orders: bool = False


class _Messages:
    """Sorts lines into orders, their reasons, headings and the rest."""

    def __init__(self, names: Names, other_lines: list[str]) -> None:
        self.names, self.other_lines = names, other_lines
        self.orders: list[Typed] = []
        self.message = _Message()
        self.depth = 0
        self.outer: dict[int, _Message] = {}  # the messages that quote this one
        self.quoted = ""  # who "wrote:"
        self.above: tuple[str, int] | None = None  # the bullet and indent of the order above

    def take(self, line: Line) -> None:
        if not line.text:
            return
        if line.depth != self.depth:
            self.outer[self.depth] = self.message
            self._begin(self.quoted if line.depth > self.depth else "")
            if line.depth < self.depth:
                self.message = self.outer.pop(line.depth, self.message)
            self.depth = line.depth
        self.quoted = ""
        if line.sender and line.sender != self.message.sender:
            self._begin(line.sender)
        if header := HEADER.match(line.text):
            self._header(line.text, (header[1] or "").lower())
        else:
            self._body(line)

    def _begin(self, sender: str) -> None:
        nations = self.names.nations.within(Phrase(sender))
        self.message = _Message(sender, nations[0] if len(nations) == 1 else "")
        self.above = None

    def _header(self, text: str, name: str) -> None:
        self.other_lines.append(text)
        if name == "from" or text.endswith("wrote:"):
            self.quoted = re.sub(r"<[^<>]*>|\S{0,64}@\S*", "", text)
            self._begin(self.quoted)
        elif self.message.has_orders:
            self._begin("")
        if name == "subject" and (found := heading(text[len("subject: ") :], self.names)):
            # A reply keeps the subject of someone else's message.
            is_reply = re.match(r"(?i)subject: re\b", text)
            self._head([] if is_reply else found[0], found[1])
        elif name == "subject":
            self._note_move(text)

    def _head(self, nations: list[str], move: int | None) -> None:
        if nations:
            self.message.nation = nations[0] if len(nations) == 1 else ""
        if move is not None:
            self.message.move = move
        self.above = None

    def _body(self, line: Line) -> None:
        bullet = BULLET.match(line.text)
        text = line.text[bullet.end() :] if bullet else line.text
        style = re.sub(r"\d+", "1", bullet[0]) if bullet else ""
        above = self.above
        is_beneath = bool(above and bullet and (style != above[0] or line.indent > above[1] + 1))
        phrase = Phrase(unmarked(text)[0])
        is_order = commands(phrase, 0, self.names)
        if above and verb_at(phrase, 0) and self._is_bare(self.orders[-1]):
            self.orders[-1].text += f" {text}"  # the army on one line, and its action beneath
            return
        if not is_order and (is_beneath or (above and self._argues(text, phrase))):
            self.orders[-1].beneath.append(
                text.removeprefix("(").removesuffix(")") if text[:1] == "(" else text
            )
            return
        if not is_order and (lead := _LEAD.fullmatch(text)):
            rest = Phrase(lead[2])
            if found := heading(lead[1], self.names):
                if subject_at(rest, 0, self.names):
                    self._head(*found)
                    text, phrase = lead[2], rest
            elif self._is_sender(lead[1]) and (
                subject_at(rest, 0, self.names) or heading(lead[2], self.names)
            ):
                if lead[1] != self.message.sender:
                    self._begin(lead[1])
                text, phrase = lead[2], rest
        if not is_order and (found := heading(text, self.names)):
            if not found[0] and found[1] is None:
                self.other_lines.append(text)
                self.message.nation = ""
            self._head(*found)
        elif self._may_be_order(phrase):
            self._order(text, phrase, is_beneath and ":" not in text)
            self.above = (style, line.indent)
        else:
            self._chatter(line, phrase)

    def _chatter(self, line: Line, phrase: Phrase) -> None:
        """It is no order, but it may put those around it in doubt."""
        text = line.text
        self.other_lines.append(text)
        if self.above and _SECOND_THOUGHT.search(text):
            self.orders[-1].doubt = f"The next line, {quoted(text)}, may change it."
        self.above = None
        # A greeting, a signature or a name ends the message, and its heading with it.
        is_name = text.istitle() and len(phrase.words) < 4
        if self.message.has_orders and (COURTESY.match(text) or is_name or text[-1:] == ":"):
            self._begin(self.message.sender if line.sender else "")
        nations = self.names.nations.within(phrase)
        if nations and self.message.nation not in nations and len(phrase.words) < 6:
            self.message.nation = ""  # "Now Bulgaria"
        self._note_move(text)

    def _note_move(self, text: str) -> None:
        now = self.names.war.move
        move = now + 1 if _NEXT_MOVE.search(text) else unmarked(text)[1]
        if move not in (None, now):
            self.message.move = move

    def _order(self, text: str, phrase: Phrase, is_beneath: bool) -> None:
        message = self.message
        named, end = self.names.nations.at(phrase, 0)
        if named and ":" in phrase.gap(end):  # "Serbia: 1st Army rests" heads what follows
            self._head(named, None)
        is_theirs = not named or named == [message.nation]
        doubt = "It may be a reason for the order above." if is_beneath and not is_theirs else ""
        self.orders.append(Typed(text, message.nation, message.move, doubt))
        message.has_orders = True

    def _is_bare(self, typed: Typed) -> bool:
        phrase = Phrase(typed.text[:200])
        subject = subject_at(phrase, 0, self.names)
        return subject is not None and subject.end == len(phrase.words)

    def _argues(self, text: str, phrase: Phrase) -> bool:
        has_order = any(commands(phrase, at, self.names) for at in range(len(phrase.words)))
        return bool(_REASON.match(text)) and not has_order

    def _is_sender(self, text: str) -> bool:
        phrase = Phrase(text)
        is_remark = phrase.word(0) in (
            "cancel",
            "not",
            "if",
            "maybe",
            "later",
            "next",
            "last",
            "or",
        )
        return text.istitle() and len(phrase.words) < 4 and not is_remark

    def _may_be_order(self, phrase: Phrase) -> bool:
        """Better a query about chatter than an order taken for chatter."""
        names, words = self.names, range(len(phrase.words))
        subject = subject_at(phrase, 0, names)
        if subject and (subject.forces or phrase.word(subject.start).isdecimal()):
            return True
        verbs = [(at, verb) for at in words if (verb := verb_at(phrase, at))]
        if verbs and (subject or names.forces.within(phrase)):
            return True
        return any(
            ":" in phrase.gap(at)
            or (at < 4 and verb.end == len(phrase.words) and verb.kind in ("rest", "split"))
            or names.places.at(phrase, min(verb.end + 1, len(phrase.words)))[0]
            for at, verb in verbs
        ) or any(
            ":" in phrase.gap(names.forces.at(phrase, at)[1])
            for at in words
            if names.forces.at(phrase, at)[0]
        )
