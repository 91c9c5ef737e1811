"""Sorting typed lines into orders, their reasons, headings and the rest."""

import re
from dataclasses import dataclass

from companion.reading.lines import Line
from companion.reading.orders.clauses import commands, subject_at, verb_at
from companion.reading.orders.given import Given
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.remarks import (
    corrects,
    hands_over,
    is_bare,
    move_in,
    nations_in,
    presents,
    second_thought,
    stands_alone,
)
from companion.reading.orders.typed import Typed
from companion.reading.orders.wrapping import BULLET, COURTESY, HEADER, heading
from companion.rules.reading import LONGEST_WORDS

_REASON = re.compile(r"(?i)(?:because|since|as|reasons?|unless|if|but|only if|otherwise)\b|\(")
_LEAD = re.compile(r"([^:]{1,80}): (.+)")
_LOOKS_BACK = re.compile(r"(?i)\b(?:that|those|above|were)\b")
_THIS_MOVE = re.compile(r"(?i)(?:and |for )*this (?:move|turn|week)\W*")
_NO_SENDERS = (
    "cancel",
    "not",
    "if",
    "maybe",
    "later",
    "next",
    "last",
    "or",
    "sorry",
    "actually",
    "wait",
    "update",
    "edit",
    "change",
)


@dataclass
class _Message:
    sender: str = ""
    nation: str = ""
    move: Move | None = None
    has_orders: bool = False
    is_headed: bool = False  # with its move
    aside: str = ""  # the line that ended the heading
    correction: str = ""  # of the orders that it goes on to quote
    afterthought: str = ""  # "These are for move 2", while no order has followed it


class Messages:
    def __init__(self, names: Names, other_lines: list[str]) -> None:
        self.names, self.other_lines = names, other_lines
        self.orders: list[Typed] = []
        self.message = _Message()
        self.depth = 0
        self.outer: dict[int, _Message] = {}  # the messages that quote this one
        self.quoted = ""  # who "wrote:"
        self.above: tuple[str, int] | None = None  # the bullet and indent of the order above
        self.given = Given(names)  # by whoever gave the last order
        self.given_in: _Message | None = None
        self.given_by: dict[str, Given] = {}
        self.stray_correction = ""  # one that came before any typed order

    def finished(self) -> list[Typed]:
        """A correction holds for every copy of an order, such as the one that a reply quotes."""
        self._close()
        corrections = {(t.text, t.nation): t.correction for t in self.orders if t.correction}
        for typed in self.orders:
            typed.correction = corrections.get((typed.text, typed.nation), "")
        return self.orders

    def take(self, line: Line) -> None:
        if not line.plain:
            return
        if line.quotes != self.depth:
            outer = self.outer[self.depth] = self.message
            self._begin(self.quoted if line.quotes > self.depth else "")
            if line.quotes < self.depth:
                self.message = self.outer.pop(line.quotes, self.message)
            else:
                self.message.correction = outer.correction
            self.depth = line.quotes
        self.quoted = ""
        if line.sender and line.sender != self.message.sender:
            self._begin(line.sender)
        if header := HEADER.match(line.plain):
            self._header(line.plain, (header[1] or "").lower())
        else:
            self._body(line)

    def _begin(self, sender: str) -> None:
        nations = self.names.nations.within(Phrase(sender))
        old, self.message = self.message, _Message(sender, nations[0] if len(nations) == 1 else "")
        if old.is_headed and not old.has_orders:  # "Move 2", and then each player's message
            self.message.move, self.message.is_headed = old.move, True
        self.above = None

    def _close(self) -> None:
        if self.given_in and self.given_in.afterthought:
            self.given.doubt_all(self.given_in.afterthought)

    def _header(self, text: str, name: str) -> None:
        self.other_lines.append(text)
        if name == "from" or text.endswith("wrote:"):
            self.quoted = re.sub(r"<[^<>]*>|\S{0,64}@\S*", "", text)
            correction = self.message.correction
            self._begin(self.quoted)
            self.message.correction = correction if text.endswith("wrote:") else ""
        elif self.message.has_orders:
            self._begin("")
        if name == "subject" and (found := heading(text[len("subject: ") :], self.names)):
            # A reply keeps the subject of someone else's message.
            is_reply = re.match(r"(?i)subject: re\b", text)
            self._head([] if is_reply else found[0], found[1])
        if name == "subject" or not (name or text.endswith("wrote:")):  # or "--- Move 2 ---"
            self._note_move(text.partition(": ")[2] if name else text)
        if not name and not text.endswith("wrote:"):
            self._note_nations(text, Phrase(text))

    def _head(self, nations: list[str], move: Move | None) -> None:
        if nations:
            self.message.nation = nations[0] if len(nations) == 1 else ""
            self.message.aside = ""
        if move is not None:
            self.message.move, self.message.is_headed = move, True
        self.above = None

    def _body(self, line: Line) -> None:
        bullet = BULLET.match(line.plain)
        text = line.plain[bullet.end() :] if bullet else line.plain
        style = re.sub(r"\d+", "1", bullet[0]) if bullet else ""
        above = self.above
        is_beneath = bool(above and bullet and (style != above[0] or line.indent > above[1] + 1))
        phrase = Phrase(unmarked(text)[0])
        is_order = commands(phrase, 0, self.names)
        if above and verb_at(phrase, 0) and self._is_bare(self.orders[-1]):
            self.orders[-1].text += f" {text}"  # the army on one line, and its action beneath
            return
        is_reason = not is_order and (is_beneath or (above and self._argues(text, phrase)))
        if is_reason and not self._changes_hands(text):
            self.orders[-1].beneath.append(
                text.removeprefix("(").removesuffix(")") if text[:1] == "(" else text
            )
            return
        if is_reason and text.startswith("("):  # it may be about the order above, or those below
            self._chatter(line, phrase)
            return
        if not is_order and (lead := _LEAD.fullmatch(text)):
            rest = Phrase(lead[2])
            if found := heading(lead[1], self.names):
                if subject_at(rest, 0, self.names):
                    self._note_nations(lead[1], Phrase(lead[1]))
                    self._head(*found)
                    text, phrase = lead[2], rest
            elif self._is_sender(lead[1]) and (
                subject_at(rest, 0, self.names) or heading(lead[2], self.names)
            ):
                if lead[1] != self.message.sender:
                    self._begin(lead[1])
                text, phrase = lead[2], rest
        if not is_order and (found := heading(text, self.names)):
            if not found[0]:
                if found[1] is None or nations_in(phrase, self.names):
                    self.other_lines.append(text)
                self._note_nations(text, phrase)
                self._note_move(text)
            self._note_correction(line, second_thought(phrase, self.names))
            self._head(*found)
        elif self._may_be_order(phrase):
            if not commands(phrase, 0, self.names):
                self._note_correction(line, corrects(phrase, self.names))
            elif re.search(r"(?i)\binstead\W*$", text):
                self._note_correction(line, True)
            self._order(text, phrase, is_beneath and ":" not in text)
            self.above = (style, line.indent)
        else:
            self._chatter(line, phrase)

    def _changes_hands(self, text: str) -> bool:
        """Whether a line beneath an order, such as "As for Bulgaria", heads what follows."""
        phrase = Phrase(text)
        nations, end = self.names.nations.at(phrase, phrase.past(0, ("as", "for", "from", "the")))
        return bool(nations and end == len(phrase.words)) or stands_alone(text, self.names)

    def _chatter(self, line: Line, phrase: Phrase) -> None:
        """It is no order, but it may put those around it in doubt."""
        text, message = line.plain, self.message
        self.other_lines.append(text)
        # Beneath "Cheers", Sofia is a player.
        is_signed = (
            len(self.other_lines) > 1 and not self.above and COURTESY.match(self.other_lines[-2])
        )
        is_signature = is_signed and "*" not in text and is_bare(phrase, self.names)
        self._note_correction(line, not is_signature and corrects(Phrase(text), self.names))
        self.above = None
        self._note_move(text)
        self._note_nations(text, phrase)
        # A greeting, a signature or a name ends the message, and its heading with it.
        is_name = text.istitle() and len(phrase.words) < 4
        if message.has_orders and (COURTESY.match(text) or is_name or text[-1:] == ":"):
            self._begin(message.sender if line.sender else "")
            self.message.aside = message.aside
            if text[-1:] == ":" or nations_in(phrase, self.names):  # "And Turkey:"
                self.message.move = message.move
            self._note_move(text)
            self._note_nations(text, phrase)

    def _note_correction(self, line: Line, is_one: bool) -> None:
        if not is_one:
            return
        message = self.message
        given = self.given_by.get(message.sender)
        if not message.has_orders:
            message.correction = line.plain[:LONGEST_WORDS]
        if given:
            given.correct(line.plain)
        elif not self.orders:
            self.stray_correction = line.plain[:LONGEST_WORDS]
        elif not (
            line.sender and self.given_in and self.given_in.sender
        ):  # not another's to change
            self.given.correct(line.plain)

    def _note_nations(self, text: str, phrase: Phrase) -> None:
        """Another nation, or word of another player, ends the heading."""
        message = self.message
        others = nations_in(phrase, self.names) - {message.nation}
        if (others and message.nation) or (
            hands_over(text) and (others or (message.has_orders and message.nation))
        ):
            message.nation, message.aside = "", text[:100]

    def _note_move(self, text: str) -> None:
        message, move = self.message, move_in(text)
        if _THIS_MOVE.fullmatch(text):
            message.move = None
        elif move and (doubt := move.doubt(self.names.war.move)):
            message.move = move
            if message is self.given_in and presents(text) and not COURTESY.match(text):
                message.afterthought = doubt
                if _LOOKS_BACK.search(text):
                    self._close()

    def _order(self, text: str, phrase: Phrase, is_beneath: bool) -> None:
        message, names = self.message, self.names
        named, end = names.nations.at(phrase, 0)
        if named and ":" in phrase.gap(end):  # "Serbia: 1st Army rests" heads what follows
            self._head(named, None)
        is_theirs = not named or named == [message.nation]
        doubt = "It may be a reason for the order above." if is_beneath and not is_theirs else ""
        # The words up to the army's name may speak for those that follow: "Now Bulgaria: 1st Army".
        subjects = (subject_at(phrase, at, names) for at in range(len(phrase.words)))
        subject = next((found for found in subjects if found), None)
        lead = phrase.text[: phrase.ends[subject.end]] if subject else text
        self._note_nations(lead, Phrase(lead))
        if not subject or not commands(phrase, 0, names):
            self._note_move(text)
        typed = Typed(text, message.nation, message.move, doubt, [], message.aside)
        typed.correction = message.correction if self.depth else ""
        self.orders.append(typed)
        if message is not self.given_in:
            self._close()
            self.given, self.given_in = self.given_by.get(message.sender) or Given(names), message
            if message.sender:
                self.given_by[message.sender] = self.given
        self.given.add(typed)
        message.has_orders, message.afterthought = True, ""

    def _is_bare(self, typed: Typed) -> bool:
        phrase = Phrase(typed.text[:200])
        subject = subject_at(phrase, 0, self.names)
        return subject is not None and subject.end == len(phrase.words)

    def _argues(self, text: str, phrase: Phrase) -> bool:
        has_order = any(commands(phrase, at, self.names) for at in range(len(phrase.words)))
        return bool(_REASON.match(text)) and not has_order

    def _is_sender(self, text: str) -> bool:
        phrase = Phrase(text)
        is_remark = phrase.word(0) in _NO_SENDERS or second_thought(phrase, self.names)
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
