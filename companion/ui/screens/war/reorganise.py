"""Splitting and amalgamating, with the new armies shown first."""

from collections.abc import Callable
from functools import partial

from companion.games.core.flow import Command
from companion.games.state.forces import Army
from companion.games.state.war import War
from companion.games.war.establishment import (
    amalgamated_as_usual,
    split_as_usual,
)
from companion.games.war.strength import Reorganise
from companion.rules.armies import CLASSES, describe_army, reorganise
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import stack
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import counted_to, counter, text_field
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, panel
from companion.ui.kit.widgets import Part, Screen, note, text
from companion.ui.parts.proposals import order_form
from companion.ui.screens.war.forces import force_button
from companion.ui.screens.war.proposing import proposal_screen
from companion.words.war import army_strength, player_word, title


def split(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    into, sharing = _sharing(war, order_form(app), army.men, split_as_usual(war, army.men))
    return proposal_screen(
        app,
        f"Split {title(war, army)}",
        army.nation,
        lambda: Reorganise((army_id,), into()),
        note(army_strength(war, army)),
        sharing,
    )


def amalgamate(app: App, army_id: str) -> Screen:
    war, form = app.game.the_war, order_form(app)
    army = war.army(army_id)
    others = [a for a in war.armies if a.nation == army.nation and a.id != army_id]
    others.sort(key=lambda other: other.place != army.place)
    near = [other.id for other in others if other.place == army.place]
    picked: tuple[str, ...] = form.get("with", tuple(near) if len(near) == 1 else ())
    joined = [army, *(other for other in others if other.id in picked)]
    men = [each.men for each in joined]
    into, sharing = _sharing(war, form, sum(men), amalgamated_as_usual(war, *men))

    def draft() -> Command:
        if len(joined) < 2:
            raise NonsenseError(
                "Pick an army to amalgamate with."
                if others
                else f"This {player_word(war)} has no other army."
            )
        return Reorganise(tuple(each.id for each in joined), into())

    def choice(other: Army) -> Part:
        return item(
            force_button(war, other, do(form.toggle, "with", other.id), picked=other.id in picked)
        )

    return proposal_screen(
        app,
        f"Amalgamate {title(war, army)}",
        army.nation,
        draft,
        note(f"{army_strength(war, army)}, in {war.place(army.place).name}, joins:"),
        panel(*map(choice, others)),
        sharing if len(joined) > 1 else None,
        order=Reorganise((), ()),
    )


def _sharing(
    war: War, form: Form, pool: int, usual: tuple[int, ...]
) -> tuple[Callable[[], tuple[int, ...]], Part]:
    """What reads the new strengths, and where they are chosen."""
    if war.options.army_classes:
        into, part = _by_class(form, pool, usual)
        return lambda: into, part
    if len(usual) == 1:
        return lambda: usual, None

    def parts() -> tuple[int, ...]:
        leaving = form.read("leaving", partial(read_men, most=pool - 1))
        return pool - leaving, leaving

    return parts, text_field(
        form, "leaving", "Men to split off", f"{usual[1]:,}", keyboard="measure"
    )


def _by_class(form: Form, pool: int, usual: tuple[int, ...]) -> tuple[tuple[int, ...], Part]:
    """The new strengths: the usual ones, or any full armies with the rest as one remnant."""
    own_way = form.get("own way", False)
    into: list[int] = []
    counters = []
    for size, name in CLASSES.items():
        key, most = f"{pool} {name}", (pool - sum(into)) // size
        into += [size] * (
            counted_to(form, key, usual.count(size), 0, most) if own_way else usual.count(size)
        )
        counters.append(counter(form, key, f"{name} armies", usual.count(size), 0, most))
    if left := pool - sum(into):
        into += reorganise(left) if left > max(CLASSES) else [left]
    into.sort(reverse=True)
    return tuple(into), stack(
        [
            text("\n".join(f"{describe_army(men)}, {men:,} men" for men in into)),
            chips(chip("Share the men another way", own_way, do(form.set, "own way", not own_way))),
            chips(*counters) if own_way else None,
        ]
    )
