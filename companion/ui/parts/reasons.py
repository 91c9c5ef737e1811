"""Reasons for a proposal and against it: typed or cited, and tapped by the judge as strong."""

from collections.abc import Callable, Iterator
from dataclasses import astuple, replace

import flet as ft

from companion.games.state.argued import Reason, tidied_reasons
from companion.games.state.ids import look_up
from companion.games.state.situation import Fact
from companion.games.state.war import War
from companion.rules.reading import read_words
from companion.ui.app.attempts import KEPT, STRONG
from companion.ui.kit.actions import Action, do
from companion.ui.kit.buttons import Button, icon_button, stack
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, list_line, panel
from companion.ui.kit.memo import memoised
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.theme import FADED, SIGNAL
from companion.ui.kit.widgets import Part, beside, caption, card, note, text
from companion.words.grammar import counted, joined

SIDE, TYPING, BY, FINDING = "reason's side", "new reason", "reason by", "find a fact"
TYPED = (KEPT, SIDE, TYPING, BY)
FACTS_OFFERED = 4


class Reasons:
    """`given` came with a written order. `own` are among the proposer's words or cards."""

    def __init__(
        self,
        war: War,
        form: Form,
        nation: str,
        given: tuple[Reason, ...] = (),
        own: tuple[str, ...] = (),
        *,
        weighs: bool,
        is_secret: bool = False,
    ) -> None:
        self._is_secret = is_secret
        self._war, self._form, self._nation, self._weighs = war, form, nation, weighs
        self.kept = [Reason(*each) for each in form.get(KEPT, tuple(map(astuple, given)))]
        said = dict.fromkeys(words.strip() for words in own if weighs)
        self._own = [Reason(words, nation) for words in said if words]
        self._strong: tuple[str, ...] = form.get(STRONG, ())
        self._side: str = form.get(SIDE, "")

    def __bool__(self) -> bool:
        return bool(self.kept or self._own or self._side)

    def read(self) -> tuple[Reason, ...]:
        """With one that is typed and not yet added."""
        listed = (*self._own, *self.kept, *self._typed())
        return tidied_reasons(tuple(replace(r, strong=self._is_strong(r)) for r in listed))

    def strong(self, *, against: bool) -> int:
        return sum(self._is_strong(r) and r.against == against for r in (*self._own, *self.kept))

    def parts(self) -> list[Part]:
        parts: list[Part] = []
        for side, against in (("For", False), ("Against", True)):
            if its := [r for r in (*self._own, *self.kept) if r.against == against]:
                parts += [caption(side), panel(*(self._line(r, r is its[0]) for r in its))]
        adding = (
            chip(f"A reason {side}", self._side == side, do(self._open, side))
            for side in ("for", "against")
        )
        return [
            *parts,
            note("Tap each reason that is strong." if parts and self._weighs else ""),
            chips(*adding),
            self._typing() if self._side else None,
            *self._facts(),
        ]

    def _is_strong(self, reason: Reason) -> bool:
        return self._weighs and reason.key in self._strong

    def _line(self, reason: Reason, first: bool) -> Part:
        weigh = do(self._form.toggle, STRONG, reason.key) if self._weighs else None
        out = icon_button(Symbol.CROSS, f"Take out: {reason.text}", do(self._take_out, reason))
        key = out if reason in self.kept else None
        return reason_line(self._war, reason, self._is_strong(reason), weigh, key, first=first)

    def _typing(self) -> Part:
        form, add = self._form, do(self._open, "")
        others = {n.id: n.name for n in self._war.at_war if n.id != self._nation}
        speakers = {"": "The umpire", **others}
        return card(
            text_field(form, TYPING, "The reason", on_enter=add),
            one_of(form, BY, speakers, form.pick(BY, list(speakers), ""), "Said by")
            if self._side == "against"
            else None,
            chips(chip("Add the reason", False, add)),
        )

    def _facts(self) -> list[Part]:
        cited = {reason.fact for reason in self.kept}
        facts = [f for f in self._war.situation.true_in(self._war.move) if f.id not in cited]
        return facts_to_cite(
            self._form, facts, lambda *which: do(self._cite, *which), self._is_secret
        )

    def _typed(self) -> Iterator[Reason]:
        if self._side and (words := self._form.read(TYPING, read_words)):
            against = self._side == "against"
            yield Reason(words, self._form.text(BY) if against else self._nation, against)

    def _open(self, side: str) -> None:
        self._add(*self._typed())
        self._form.forget(TYPING, BY)
        self._form.set(SIDE, side)

    def _cite(self, fact: Fact, against: bool) -> None:
        self._add(Reason(fact.text, "" if against else self._nation, against, fact.id))
        self._form.forget(FINDING)

    def _add(self, *reasons: Reason) -> None:
        kept = (Reason(*each) for each in self._form.shown(KEPT, tuple(map(astuple, self.kept))))
        once = {reason.key: reason for reason in (*kept, *reasons)}
        self._form.set(KEPT, tuple(map(astuple, tidied_reasons(tuple(once.values())))))

    def _take_out(self, reason: Reason) -> None:
        self._form.set(KEPT, tuple(astuple(each) for each in self.kept if each != reason))
        self._form.set(STRONG, tuple(key for key in self._strong if key != reason.key))


def reason_line(
    war: War,
    reason: Reason,
    is_strong: bool,
    weigh: Action | None,
    key: Button | None,
    *,
    first: bool = False,
) -> Part:
    fact, by = look_up(war.situation.facts, reason.fact), look_up(war.nations, reason.by)
    is_true = fact and fact.text == reason.text and not fact.ended_in
    source = "An established fact" if is_true else by.name if by else "The umpire"
    weight = f"Strong, {'-1' if reason.against else '+1'}" if is_strong else ""
    if not weigh:
        return _said(reason.text, joined(" · ", source, weight), is_strong, key)
    line = Button(
        reason.text,
        weigh,
        joined(" · ", source, weight),
        "row on" if is_strong else "row",
        name=joined(
            ", ", f"{'Against' if reason.against else 'For'}: {reason.text}", source, weight
        ),
    )
    return item(line, *([key] if key else []), first=first)


@memoised
def _said(words: str, source: str, is_strong: bool, key: Button | None) -> ft.Control:
    said = stack([text(words), note(source, SIGNAL if is_strong else FADED)], 0)
    return list_line(Button("", None), [stack([beside(said, key) if key else said], expand=True)])


def facts_to_cite(
    form: Form, facts: list[Fact], cite: Callable[[Fact, bool], Action], is_secret: bool = False
) -> list[Part]:
    """To cite a secret in a case that is not one would publish it."""
    if not (facts := [fact for fact in facts if is_secret or fact.known_to is None]):
        return []
    search, found = facts_found(form, FINDING, facts)
    lines = (
        item(
            Button(fact.text, cite(fact, False), name=f"Cite: {fact.text}"),
            icon_button(Symbol.MINUS, f"Cite against: {fact.text}", cite(fact, True)),
            first=fact is found[0],
        )
        for fact in found
    )
    return [caption("Tap a fact to cite it. Its minus cites it against"), panel(*lines), search]


def facts_found(form: Form, key: str, facts: list[Fact]) -> tuple[Part, list[Fact]]:
    """The latest few, with a field to find the others by."""
    if len(facts) <= FACTS_OFFERED:
        return None, facts[::-1]
    wanted = form.get(key, "").casefold().split()
    found = [fact for fact in reversed(facts) if all(w in fact.text.casefold() for w in wanted)]
    return text_field(form, key, f"Find among {counted(len(facts), 'fact')}"), found[:FACTS_OFFERED]
