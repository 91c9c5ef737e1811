"""Turning a written order into any other. The player's words, cards and case stay as they were."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import get_args

from companion.games.state.forces import Army, Force
from companion.games.state.ids import look_up
from companion.games.state.orders import OrderKind, WrittenOrder
from companion.games.state.war import War
from companion.games.war.clashes import KINDS
from companion.games.war.marching import NORMAL, landing_places, reach
from companion.rules.armies import MOST_MEN
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men
from companion.ui.kit.actions import do
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, caption
from companion.ui.parts.destinations import destination
from companion.words.orders import JOURNEYS
from companion.words.war import player_word, title

Chosen = tuple[Callable[[], WrittenOrder], list[Part]]
_WORDS_ONLY = "Words only"


def order_chooser(war: War, form: Form, order: WrittenOrder, key: str = "order") -> Chosen:
    """What makes the order, which says what is lacking until it is whole, and the choices.

    An order of no nation is asked for one.
    """
    nation, parts = order.nation, list[Part]()
    if not nation:
        nations = {each.id: each.name for each in war.at_war or war.nations}
        nation = form.pick(f"{key} nation", list(nations), "")
        parts.append(one_of(form, f"{key} nation", nations, nation, player_word(war).title()))
        if not nation:
            return partial(_lacking, "Pick whose order it is."), parts
    kinds: dict[OrderKind, str] = {kind: kind.capitalize() for kind in get_args(OrderKind)}
    kind = form.pick(f"{key} kind", list(kinds), order.kind)
    parts.append(one_of(form, f"{key} kind", {**kinds, "other": _WORDS_ONLY}, kind, "Order"))
    forces = {
        f.id: f.name if f.nation == nation else title(war, f)
        for f in (war.forces if kind in ("march", "other") else war.armies)
        if f.nation == nation or f.id == order.force or kind == "desert"
    }
    usual = order.force if order.force in forces else ""
    force = look_up(war.forces, form.pick(f"{key} force", list(forces), usual))
    if forces:
        parts += [
            caption("Which force"),
            one_of(form, f"{key} force", forces, force.id if force else "", "Force"),
        ]
    bare = WrittenOrder(
        nation, kind, force.id if force else "", words=order.words, cards=order.cards
    )
    bare = replace(bare, reasons=order.reasons, consequences=order.consequences)
    if kind == "other":
        return lambda: bare, parts
    if force is None:
        return partial(_lacking, "Pick the force."), parts
    if kind in JOURNEYS:
        make, more = _journey(war, form, replace(bare, place=order.place), force, f"{key} to")
    else:
        is_same = (kind, force.id) == (order.kind, order.force)
        draft = replace(order, nation=nation) if is_same else bare
        make, more = _in_place(war, form, draft, war.army(force.id), f"{key} {kind} {force.id}")
    return make, [*parts, *more]


def _lacking(what: str) -> WrittenOrder:
    raise NonsenseError(what)


def _journey(war: War, form: Form, order: WrittenOrder, force: Force, key: str) -> Chosen:
    if order.kind == "land":
        usual = dict.fromkeys(landing_places(war, war.army(force.id)), "")
    else:
        paces = reach(war, force).items()
        usual = {place: "" for place, pace in paces if pace == NORMAL or order.kind != "march"}
    _, chosen, parts = destination(war, form, force, usual, key, order.place)
    return lambda: replace(order, place=chosen()), [caption("Where to"), *parts]


def _in_place(war: War, form: Form, order: WrittenOrder, army: Army, key: str) -> Chosen:
    def men(most: int) -> int:
        return form.read(key, partial(read_men, most=most))

    def split() -> WrittenOrder:
        if not form.text(key).strip():
            return order
        leaving = men(army.men - 1)
        return replace(order, into=(army.men - leaving, leaving))

    match order.kind:
        case "fight":
            battle = form.pick(key, KINDS, order.battle or KINDS[0])
            kinds = one_of(form, key, {name: name for name in KINDS}, battle, "Battle")
            return lambda: replace(order, battle=battle), [kinds]
        case "recruit" | "desert":
            most = army.men if order.kind == "desert" else MOST_MEN - army.men
            field = text_field(form, key, "How many men", str(order.men or ""), keyboard="measure")
            return lambda: replace(order, men=men(most)), [field]
        case "split":
            label = "Men who leave (optional)"
            return split, [text_field(form, key, label, keyboard="measure")]
        case "amalgamate":
            return _amalgamation(war, form, order, army, key)
    return lambda: order, []


def _amalgamation(war: War, form: Form, order: WrittenOrder, army: Army, key: str) -> Chosen:
    friends = [a for a in war.armies if a != army and not war.are_enemies(a.nation, army.nation)]
    others = tuple(other for other in form.get(key, order.others) if look_up(friends, other))
    choices = (
        chip(name, a.id in others, do(form.toggle, key, a.id), f"With {name}")
        for a in friends
        if a.nation == army.nation or a.place == army.place or a.id in (*others, *order.others)
        for name in [title(war, a)]
    )
    parts: list[Part] = [caption("With"), chips(*choices)]
    if not others:
        return partial(_lacking, "Pick the armies that it joins."), parts
    into = order.into if others == order.others else ()
    return lambda: replace(order, others=others, into=into), parts
