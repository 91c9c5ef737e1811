"""Sorting typed lines into orders, their reasons, headings and the rest."""

import re
from dataclasses import dataclass, field

from companion.reading.lines import Line
from companion.reading.orders.clauses import WORDS, commands, subject_at, subjects, verb_at
from companion.reading.orders.given import Given
from companion.reading.orders.moves import Move, unmarked
from companion.reading.orders.names import Names, Phrase
from companion.reading.orders.proposals import parted_case, proposer, proposes
from companion.reading.orders.read import Remark
from companion.reading.orders.remarks import (
    HANDS_OVER,
    PRESENTS,
    corrects,
    is_bare,
    move_in,
    nations_in,
    second_thought,
    stands_alone,
)
from companion.reading.orders.typed import Typed, whose
from companion.reading.orders.wrapping import BULLET, COURTESY, HEADER, heading
from companion.rules.reading import LONGEST_WORDS

_REASON = re.compile(r"(?i)(?:because|since|as|reasons?|unless|if|but|only if|otherwise)\b|\(")
_OF_A_CASE = re.compile(r"(?i)(?:result|against|cons?): .")
_LEAD = re.compile(r"([^:]{1,80}): (.+)")


@dataclass
class _Message:
    sender: str = ""
    nation: str = ""
    move: Move | None = None
    has_orders: bool = False
    is_headed: bool = False  # with its move
    corrections: dict[str, str] = field(default_factory=dict)  # by nation, of what it quotes


class Messages:
    def __init__(self, names: Names) -> None:
        self.names = names
        self.everyone = frozenset(nation.id for nation in names.war.nations)
        self.headers: list[Remark] = []
        self.opening: list[Remark] = []  # chatter before any typed order
        self.opening_corrections: dict[str, str] = {}  # by nation
        self.orders: list[Typed] = []
        self.message = _Message()
        self.depth = 0
        self.outer: dict[int, _Message] = {}  # the messages that quote this one
        self.quoted = ""  # who "wrote:"
        self.above: tuple[str, int] | None = None  # the bullet and indent of the order above
        self.given = Given(names)  # by whoever gave the last order
        self.given_in: _Message | None = None
        self.given_by: dict[str, Given] = {}

    def finished(self) -> list[Typed]:
        """A correction holds for every copy of an order, such as the one that a reply quotes."""
        corrections = {(t.text, t.nation): t.correction for t in self.orders if t.correction}
        for typed in self.orders:
            typed.correction = corrections.get((typed.text, typed.nation), "")
        return self.orders

    def take(self, line: Line, unsure: list[str]) -> None:
        """`unsure` are parts that were joined on as wrapped, and may be chatter."""
        if not line.plain:
            return
        if line.quotes != self.depth:
            outer = self.outer[self.depth] = self.message
            self._begin(self.quoted if line.quotes > self.depth else "")
            if line.quotes < self.depth:
                self.message = self.outer.pop(line.quotes, self.message)
            else:
                self.message.corrections = outer.corrections
            self.depth = line.quotes
        self.quoted = ""
        if line.sender and line.sender != self.message.sender:
            self._begin(line.sender)
        if header := HEADER.match(line.plain):
            self._header(line.plain, (header[1] or "").lower())
        else:
            self._body(line)
        if self.above:
            self.orders[-1].remarks += (Remark(part, self.message.nation) for part in unsure)

    def _begin(self, sender: str) -> None:
        nations = self.names.nations.within(Phrase(sender))
        old, self.message = self.message, _Message(sender, nations[0] if len(nations) == 1 else "")
        if old.is_headed and not old.has_orders:  # "Move 2", and then each player's message
            self.message.move, self.message.is_headed = old.move, True
        self.above = None

    def _header(self, text: str, name: str) -> None:
        is_quoting = text.endswith("wrote:")
        if name or is_quoting:
            self.headers.append(Remark(text))
        elif Phrase(text).words:  # "-- I withdraw that"
            self._show(text)
        if name == "from" or is_quoting:
            self.quoted = re.sub(r"<[^<>]*>|\S{0,64}@\S*", "", text)
            corrections = self.message.corrections
            self._begin(self.quoted)
            self.message.corrections = corrections if is_quoting else {}
        elif self.message.has_orders:
            self._begin("")
        if name == "subject":
            # "Re:" heads nothing, since a reply keeps the subject of someone else's message.
            subject = text.partition(": ")[2]
            if found := heading(subject, self.names):
                self._head([] if re.match(r"(?i)re\b", subject) else found[0], found[1])
            self._note_move(subject)
        elif not (name or is_quoting):  # "--- Move 2 ---"
            self._note_move(text)
            self._note_nations(text, Phrase(text))

    def _head(self, nations: list[str], move: Move | None) -> None:
        if nations:
            self.message.nation = nations[0] if len(nations) == 1 else ""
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
        if above and verb_at(phrase, 0) and self._is_bare(self.orders[-1]):
            self.orders[-1].text += f" {text}"  # the army on one line, and its action beneath
            return
        is_reason = is_beneath or (above and self._argues(text, phrase))
        if not is_reason and self._proposal(text, line):
            self.above = (style, line.indent)
            return
        is_open = not commands(phrase, 0, self.names) or self._is_signed(text)
        if is_reason and self._reason(text, line, is_open):
            return
        if is_open:
            text = self._past_lead(text)
            phrase = Phrase(unmarked(text)[0])
            if found := heading(text, self.names):
                self._head(*found)
                return
        if self._may_be_order(phrase):
            self._order(text, phrase, is_beneath and ":" not in text, line)
            self.above = (style, line.indent)
        else:
            self._chatter(line, phrase)

    def _reason(self, text: str, line: Line, is_open: bool) -> bool:
        """Takes `- the roads are dry`. `(Bulgaria)` may be about the order above or those below."""
        if not (is_open or self._has_no_forces(self.orders[-1])):
            return False
        if not self._changes_hands(text):
            self.orders[-1].beneath.append(text[1:].removesuffix(")") if text[:1] == "(" else text)
            return True
        if is_aside := text.startswith("("):
            self._chatter(line, Phrase(unmarked(text)[0]))
        return is_aside

    def _proposal(self, text: str, line: Line) -> bool:
        """Takes `Iran: we arm the militias`, or the same beneath Iran's heading."""
        names, message = self.names, self.message
        named, move, said = proposer(text, names)
        nations = named or ([message.nation] if message.nation and ":" not in text[:40] else [])
        has_forces = any(map(names.war.forces_of, nations))
        (head, argued), is_led = parted_case(said), bool(named or line.sender)
        if not (nations and proposes(said, is_all_it_can_do=is_led and not has_forces)):
            return False
        head, marked = unmarked(head[:LONGEST_WORDS])
        phrase = Phrase(head)
        is_correction = corrects(phrase, names)
        if not argued and (is_correction or heading(said, names) or (has_forces and not named)):
            return False
        owners = {names.force[force].nation for force in names.forces.within(phrase)}
        if has_forces and (self._may_be_order(phrase) or owners.intersection(nations)):
            return False
        self._head(named, None)
        if is_correction:
            self._correct(line, frozenset(nations))
        move = move or marked or message.move
        self._keep(Typed(text, frozenset(nations), message.nation, move, is_proposal=True))
        return True

    def _past_lead(self, text: str) -> str:
        """`Anna: 2nd Army rests` begins Anna's message, and `Move 2: 2nd Army rests` is headed."""
        if not (lead := _LEAD.fullmatch(text)):
            return text
        has_subject = subject_at(Phrase(lead[2]), 0, self.names)
        if found := heading(lead[1], self.names):
            if not has_subject:
                return text
            self._head(*found)
        elif not (self._is_sender(lead[1]) and (has_subject or heading(lead[2], self.names))):
            return text
        elif lead[1] != self.message.sender:
            self._begin(lead[1])
        return lead[2]

    def _changes_hands(self, text: str) -> bool:
        """Whether a line beneath an order, such as "As for Bulgaria", heads what follows."""
        phrase = Phrase(text)
        nations, end = self.names.nations.at(phrase, phrase.past(0, ("as", "for", "from", "the")))
        return bool(nations and end == len(phrase.words)) or stands_alone(text, self.names)

    def _chatter(self, line: Line, phrase: Phrase) -> None:
        """It is no order, but it may put those around it in doubt."""
        text, message = line.plain, self.message
        self._show(text)
        if corrects(Phrase(text), self.names):
            nations, end = self.names.nations.at(phrase, 0)
            is_theirs = nations and ":" in phrase.gap(end)
            self._correct(line, frozenset(nations) if is_theirs else self.everyone)
        self.above = None
        self._note_move(text)
        self._note_nations(text, phrase)
        # A greeting, a signature or a name ends the message, and its heading with it.
        is_name = text.istitle() and len(phrase.words) < 4
        if message.has_orders and (COURTESY.match(text) or is_name or text[-1:] == ":"):
            self._begin(message.sender if line.sender else "")
            if text[-1:] == ":" or nations_in(phrase, self.names):  # "And Turkey:"
                self.message.move = message.move
            self._note_move(text)
            self._note_nations(text, phrase)

    def _show(self, text: str) -> None:
        """Beside its sender's last order, or else the last of all."""
        above = self.given_by.get(self.message.sender, self.given).last
        (above.remarks if above else self.opening).append(Remark(text, self.message.nation))

    def _correct(self, line: Line, nations: frozenset[str]) -> None:
        """Only those nations' orders may be meant, and never another player's."""
        message, text = self.message, line.plain[:LONGEST_WORDS]
        if not message.has_orders:
            message.corrections = message.corrections | dict.fromkeys(nations, text)
        if not self.orders:
            self.opening_corrections |= dict.fromkeys(nations, text)
        is_anothers = line.sender and self.given_in and self.given_in.sender
        if given := self.given_by.get(message.sender, None if is_anothers else self.given):
            for typed in given.meant_by(line.plain, nations):
                typed.correction = text

    def _note_nations(self, text: str, phrase: Phrase) -> None:
        """Another nation, or word of another player, ends the heading."""
        message = self.message
        others = nations_in(phrase, self.names) - {message.nation}
        if (others and message.nation) or (
            HANDS_OVER.search(text) and (others or (message.has_orders and message.nation))
        ):
            message.nation = ""

    def _note_move(self, text: str) -> None:
        message, move = self.message, move_in(text)
        if move and (doubt := move.doubt(self.names.war.move)):
            message.move = move
            is_afterthought = PRESENTS.search(text) and not (COURTESY.match(text) or ":" in text)
            if is_afterthought and message is self.given_in:  # "These are for move 2"
                for typed in self.given.take({("all", "")}, self.everyone):
                    typed.doubt = typed.doubt or doubt

    def _order(self, text: str, phrase: Phrase, is_beneath: bool, line: Line) -> None:
        message, names = self.message, self.names
        named, end = names.nations.at(phrase, 0)
        if named and ":" in phrase.gap(end):  # "Serbia: 1st Army rests" heads what follows
            self._head(named, None)
        # The words up to the army's name may speak for those that follow: "Now Bulgaria: 1st Army".
        subject = next((found for _, found in subjects(phrase, names)), None)
        lead = phrase.text[: phrase.ends[subject.end]] if subject else text
        self._note_nations(lead, Phrase(lead))
        if not subject or not commands(phrase, 0, names):
            self._note_move(text)
        nations = whose(text, message.nation, names)
        if subject_at(phrase, 0, names):
            is_correction = bool(re.search(r"(?i)\binstead\W*$", text))
        else:
            is_correction = corrects(phrase, names) and not (subject and is_bare(phrase, names))
        typed = Typed(text, nations, message.nation, message.move)
        if is_beneath and named and named != [message.nation]:
            typed.doubt = "It may be a reason for the order above."
        if is_correction:
            self._correct(line, nations)
        self._keep(typed)

    def _keep(self, typed: Typed) -> None:
        message, names = self.message, self.names
        if self.depth:
            theirs = (message.corrections.get(nation, "") for nation in typed.whose)
            typed.correction = max(theirs, default="")
        self.orders.append(typed)
        if message is not self.given_in:
            self.given, self.given_in = self.given_by.get(message.sender) or Given(names), message
            if message.sender:
                self.given_by[message.sender] = self.given
        self.given.add(typed)
        message.has_orders = True

    def _has_no_forces(self, typed: Typed) -> bool:
        """Beneath its proposal, `the army will join us` is then no order."""
        return typed.is_proposal and not any(map(self.names.war.forces_of, typed.whose))

    def _is_signed(self, text: str) -> bool:
        """`Anna: 2nd Army rests` is from Anna, even in a war that has `III Corps (Anna)`."""
        if not (lead := _LEAD.fullmatch(text)):
            return False
        is_a_part = Phrase(lead[1]).words in self.names.parts_of_forces
        return is_a_part and commands(Phrase(lead[2]), 0, self.names)

    def _is_bare(self, typed: Typed) -> bool:
        phrase = Phrase(typed.text[:200])
        subject = subject_at(phrase, 0, self.names)
        return subject is not None and subject.end == len(phrase.words)

    def _argues(self, text: str, phrase: Phrase) -> bool:
        has_order = any(commands(phrase, at, self.names) for at in range(len(phrase.words)))
        is_of_a_case = self.orders[-1].is_proposal and _OF_A_CASE.match(text)
        return bool(_REASON.match(text) or is_of_a_case) and not has_order

    def _is_sender(self, text: str) -> bool:
        phrase = Phrase(text)
        is_remark = phrase.word(0) in WORDS["no_senders"] or second_thought(phrase, self.names)
        return text.istitle() and len(phrase.words) < 4 and not is_remark

    def _may_be_order(self, phrase: Phrase) -> bool:
        """Better a query about chatter than an order taken for chatter."""
        names, words = self.names, range(len(phrase.words))
        subject = subject_at(phrase, 0, names)
        is_named = bool(subject and subject.forces)
        if subject and phrase.words[: subject.end] in names.parts_of_forces:
            # `Davout digs in` goes on as a sentence, and a signature does not.
            is_named = bool(re.match(r" [a-z]", phrase.text[phrase.ends[subject.end] :]))
        if subject and (is_named or phrase.word(subject.start).isdecimal()):
            return True
        verbs = [(at, verb) for at in words if (verb := verb_at(phrase, at))]
        if names.forces.within(phrase):
            has_colon = any(":" in phrase.gap(found.end) for _, found in subjects(phrase, names))
            is_argued = "because" in phrase.words
            return bool(verbs or has_colon or is_argued or names.places.within(phrase))
        return any(
            subject
            or ":" in phrase.gap(at)
            or (at and phrase.word(at - 1) in names.words_of_forces)
            or names.places.at(phrase, min(verb.end + 1, len(phrase.words)))[0]
            for at, verb in verbs
        )
