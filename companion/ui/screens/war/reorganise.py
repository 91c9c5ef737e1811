"""Splitting and amalgamating, with the new armies shown first."""

from companion.games.core.flow import Command
from companion.games.state.forces import Army
from companion.games.war.strength import Reorganise
from companion.rules.armies import CLASSES, describe_army, reorganise, usual_split
from companion.rules.errors import NonsenseError
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import stack
from companion.ui.kit.choices import chip, chips
from companion.ui.kit.fields import counted_to, counter
from companion.ui.kit.form import Form
from companion.ui.kit.lists import item, panel
from companion.ui.kit.widgets import Part, Screen, note, text
from companion.ui.parts.proposals import order_form
from companion.ui.screens.war.forces import force_button
from companion.ui.screens.war.proposing import proposal_screen
from companion.words.war import army_strength, title


def split(app: App, army_id: str) -> Screen:
    war = app.game.the_war
    army = war.army(army_id)
    into, sharing = _sharing(order_form(app), army.men, usual_split(army.men))
    return proposal_screen(
        app,
        f"Split {title(war, army)}",
        army.nation,
        lambda: Reorganise((army_id,), into),
        note(army_strength(army)),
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
    into, sharing = _sharing(form, sum(men), reorganise(*men))

    def draft() -> Command:
        if len(joined) < 2:
            raise NonsenseError(
                "Pick an army to amalgamate with." if others else "This nation has no other army."
            )
        return Reorganise(tuple(each.id for each in joined), into)

    def choice(other: Army) -> Part:
        return item(
            force_button(war, other, do(form.toggle, "with", other.id), picked=other.id in picked)
        )

    return proposal_screen(
        app,
        f"Amalgamate {title(war, army)}",
        army.nation,
        draft,
        note(f"{army_strength(army)}, in {war.place(army.place).name}, joins:"),
        panel(*map(choice, others)),
        sharing if len(joined) > 1 else None,
        order=Reorganise((), ()),
    )


def _sharing(form: Form, pool: int, usual: list[int]) -> tuple[tuple[int, ...], Part]:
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
