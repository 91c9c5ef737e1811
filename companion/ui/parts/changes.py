"""Choosing a proposal's consequences. The change being made counts as soon as it is whole."""

from collections.abc import Callable, Mapping
from dataclasses import astuple

from companion.games.core.flow import Command
from companion.games.refusals import ImpossibleError, Why
from companion.games.state.orders import Consequence, WrittenOrder
from companion.games.state.war import War
from companion.games.war.consequences import MOST_CONSEQUENCES
from companion.games.war.orders import command_for
from companion.rules.errors import NonsenseError
from companion.rules.reading import LONGEST_NAME, read_name, read_words
from companion.ui.kit.actions import do
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import counted_to, counter, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.symbols import Symbol
from companion.ui.kit.widgets import Part, caption, card, note
from companion.ui.parts.order_chooser import order_chooser
from companion.ui.parts.reasons import facts_found
from companion.words.consequences import consequence_words
from companion.words.log.situation import level

KEPT, KIND, ORDERING = "changes", "kind of change", "with an order"
WHICH, WHERE, WORDS, FINDING = "change which", "change where", "change words", "change find"
TYPED = (KEPT, KIND, WHICH, WHERE, WORDS)
_UNCHOSEN, _NOBODY = "?", ":nobody"

Making = tuple[Callable[[], list[Consequence]], list[Part]]


class Changes:
    """`given` came with a written order. With `order`, an army's order can be one of them."""

    def __init__(
        self,
        war: War,
        form: Form,
        given: tuple[Consequence, ...] = (),
        order: WrittenOrder | None = None,
    ) -> None:
        self._war, self._form = war, form
        self._kept = [Consequence(*each) for each in form.get(KEPT, tuple(map(astuple, given)))]
        self._kinds = {name: making for name, (making, used) in _kinds(war).items() if used}
        self._kind = form.pick(KIND, [_UNCHOSEN, *self._kinds], "")
        self._make, self._making = self._kinds.get(self._kind, _nothing)(war, form)
        self._bare = order if order and war.forces_of(order.nation) else None
        self._order: Callable[[], WrittenOrder] | None = None
        self._ordering: list[Part] = []
        if self._bare and form.get(ORDERING, False):
            self._order, self._ordering = order_chooser(war, form, self._bare)

    def __bool__(self) -> bool:
        return bool(self._kept or self._kind or self._order)

    def read(self) -> tuple[Consequence, ...]:
        changes = (*self._kept, *self._make())
        if len(changes) > MOST_CONSEQUENCES:
            raise ImpossibleError(Why.TOO_MANY_CONSEQUENCES, most=MOST_CONSEQUENCES)
        return changes

    def order(self) -> Command | None:
        return command_for(self._war, self._order()) if self._order else None

    def parts(self) -> list[Part]:
        form = self._form
        kept = (
            chip(words, False, do(self._take_out, change), f"Take out: {words}")._replace(
                symbol=Symbol.CROSS
            )
            for change in self._kept
            for words in [consequence_words(self._war, change)]
        )
        kinds = (chip(kind, kind == self._kind, do(self._open, kind)) for kind in self._kinds)
        ordering = chip(
            "An army's order", bool(self._order), do(form.set, ORDERING, not self._order)
        )
        more = chip(
            "Another change" if self._kind else "A change", False, do(self._open, _UNCHOSEN)
        )
        drop = chip("Leave it out", False, do(self._close)) if self._kind else None
        return [
            chips(*kept) if self._kept else None,
            card(chips(*kinds), *self._making) if self._kind else None,
            chips(
                None if self._kind == _UNCHOSEN else more, drop, ordering if self._bare else None
            ),
            card(*self._ordering) if self._ordering else None,
        ]

    def _open(self, kind: str) -> None:
        if self._kind:
            self._form.set(KEPT, tuple(map(astuple, self.read())))
        self._close()
        self._form.set(KIND, kind)

    def _close(self) -> None:
        steps = (f"steps {track.id}" for track in self._war.situation.tracks)
        self._form.forget(KIND, WHICH, WHERE, WORDS, FINDING, *steps)

    def _take_out(self, change: Consequence) -> None:
        kept = list(self._kept)
        kept.remove(change)
        self._form.set(KEPT, tuple(map(astuple, kept)))


def _kinds(war: War) -> dict[str, tuple[Callable[[War, Form], Making], object]]:
    """Each with what the campaign must have for it to be offered."""
    return {
        "Move a track": (_tracks, war.situation.tracks),
        "New fact": (_fact, True),
        "End a fact": (_end_of_a_fact, war.situation.true_in(war.move)),
        "New marker": (_new_marker, war.places),
        "Move a marker": (_marker, war.situation.markers),
        "Change a holder": (_holder, war.places),
        "Change a side": (_side, war.forces or war.places),
    }


def _nothing(_war: War, _form: Form) -> Making:
    return list, []


def _choice(form: Form, key: str, labels: Mapping[str, str], asks: str) -> tuple[str, list[Part]]:
    """Once it is made, the list folds away."""
    if chosen := form.pick(key, list(labels), ""):
        again = chip(labels[chosen], True, do(form.forget, key), f"{asks}: {labels[chosen]}")
        return chosen, [chips(again)]
    return "", [caption(asks), one_of(form, key, labels, "", asks)]


def _whole(change: Consequence, **needs: str) -> list[Consequence]:
    """One that is not begun is no change, but half of one must not be dropped unsaid."""
    lacking = [name for name, value in needs.items() if not value]
    if lacking and len(lacking) < len(needs):
        raise NonsenseError(f"The change needs its {lacking[0]}.")
    return [] if lacking else [change]


def _places(war: War, *, seas: bool) -> dict[str, str]:
    return {p.id: p.name for p in sorted(war.places, key=lambda p: p.name) if seas or not p.is_sea}


def _tracks(war: War, form: Form) -> Making:
    changes, parts = list[Consequence](), list[Part]()
    for track in war.situation.tracks:
        key, span = f"steps {track.id}", track.high - track.low
        steps = counter(form, key, track.name, 0, -span, span, signed=True)
        parts.append(chips(steps, note(f"from {level(track, track.value)}")))
        if by := counted_to(form, key, 0, -span, span):
            changes.append(Consequence("track", track.id, by=by))
    return lambda: changes, parts


def _fact(_war: War, form: Form) -> Making:
    def make() -> list[Consequence]:
        words = form.read(WORDS, read_words)
        return _whole(Consequence("fact", words=words), words=words)

    return make, [text_field(form, WORDS, "What becomes true")]


def _end_of_a_fact(war: War, form: Form) -> Making:
    search, found = facts_found(form, FINDING, war.situation.true_in(war.move))
    fact, parts = _choice(form, WHICH, {fact.id: fact.text for fact in found}, "Fact")
    change = Consequence("end of a fact", fact)
    return lambda: _whole(change, fact=fact), [None if fact else search, *parts]


def _new_marker(war: War, form: Form) -> Making:
    place, parts = _choice(form, WHERE, _places(war, seas=True), "Place")

    def make() -> list[Consequence]:
        name = form.read(WORDS, read_name) if form.text(WORDS).strip() else ""
        return _whole(Consequence("marker", words=name, place=place), name=name, place=place)

    return make, [text_field(form, WORDS, "The marker's name"), *parts]


def _marker(war: War, form: Form) -> Making:
    markers = {m.id: f"{m.name}, at {war.place(m.at).name}" for m in war.situation.markers}
    marker, which = _choice(form, WHICH, markers, "Marker")
    places = {_NOBODY: "Off the map", **_places(war, seas=True)}
    place, where = _choice(form, WHERE, places, "Place") if marker else ("", [])
    change = Consequence("marker", marker, place=place)
    if place == _NOBODY:
        change = Consequence("end of a marker", marker)
    return lambda: _whole(change, marker=marker, place=place), [*which, *where]


def _holder(war: War, form: Form) -> Making:
    place, where = _choice(form, WHERE, _places(war, seas=False), "Place")
    nations = {**{n.id: n.name for n in war.nations}, _NOBODY: "Nobody"}
    holder, who = _choice(form, WHICH, nations, "Held by") if place else ("", [])
    change = Consequence("holder", "" if holder == _NOBODY else holder, place=place)
    return lambda: _whole(change, place=place, holder=holder), [*where, *who]


def _side(war: War, form: Form) -> Making:
    nation, who = _choice(form, WHICH, {n.id: n.name for n in war.nations}, "Who")
    if not nation:
        return list, who
    own = war.nation(nation).name[:LONGEST_NAME]
    sides = {own: "A side of its own", **{n.side: n.side for n in war.at_war}, _NOBODY: "Neutral"}
    side, which = _choice(form, WHERE, sides, "Side")
    change = Consequence("side", nation, "" if side == _NOBODY else side)
    return lambda: _whole(change, nation=nation, side=side), [*who, *which]
