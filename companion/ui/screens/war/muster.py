"""Raising an army or a navy, and correcting one."""

from contextlib import suppress
from functools import partial

from companion.games.core.flow import Command
from companion.games.core.names import numbered
from companion.games.state.forces import Army
from companion.games.state.war import War
from companion.games.war.establishment import (
    full_strength,
    largest_army,
)
from companion.games.war.muster import (
    CorrectArmy,
    Disband,
    RaiseArmy,
    SetNavy,
    army_names,
    halts_weak_newcomers,
)
from companion.rules.armies import CLASSES, LARGE, MOST_MEN, reorganise
from companion.rules.errors import NonsenseError
from companion.rules.reading import read_men, read_name
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row, stack
from companion.ui.kit.choices import chip, chips, one_of
from companion.ui.kit.fields import text_field
from companion.ui.kit.form import Form
from companion.ui.kit.widgets import Part, Screen, heading, note
from companion.words.grammar import listed
from companion.words.war import title


def raise_force(app: App, nation_id: str) -> Screen:
    war, form = app.game.the_war, app.form()
    nation, at_sea = war.nation(nation_id), form.get("navy", False)
    place, places = _place_choice(app, war, form, _home(war, nation_id, at_sea), at_sea=at_sea)

    largest = largest_army(war)

    def make(most: int = largest) -> Command:
        name = form.read("name", read_name)
        if at_sea:
            return SetNavy(nation_id, place, name)
        return RaiseArmy(nation_id, form.read("men", partial(read_men, most=most)), place, name)

    navy = numbered("Navy", (force.name for force in war.forces_of(nation_id)))
    name = text_field(form, "name", "Name", navy if at_sea else army_names(war, nation_id, 1)[0])
    men = (
        None
        if at_sea
        else _men_field(war, form, LARGE if war.options.army_classes else _last_raised(war))
    )
    offer = None
    with suppress(NonsenseError):
        if place and not at_sea and (many := read_men(form.text("men"), MOST_MEN)) > largest:
            shares = listed(f"{share:,}" for share in reorganise(many))
            offer = row(
                Button(
                    "Split them into armies",
                    do(app.sender.submit, partial(make, MOST_MEN), routes.WAR()),
                    shares,
                )
            )
    has_seas = any(place.is_sea for place in war.places)
    return Screen(
        [
            one_of(form, "navy", {False: "An army", True: "A navy"}, at_sea) if has_seas else None,
            name,
            men,
            offer,
            note(
                "After move 1, an army raised under strength starts halted. Correct can free it."
                if halts_weak_newcomers(war) and not at_sea
                else ""
            ),
            places,
        ],
        [
            row(
                Button(
                    "Raise it",
                    do(app.sender.submit, make, routes.WAR()) if place else None,
                    "" if place else "once a place is picked",
                    "primary",
                )
            )
        ],
        title=f"A new force for {nation.name}",
    )


def _home(war: War, nation: str, at_sea: bool) -> str:
    """Its own land with no enemy in it, or where its forces are. Failing those, nowhere."""
    own = [place for place, holder in war.holders.items() if holder == nation]
    own += [force.place for force in war.forces_of(nation)]
    if at_sea:
        return next(
            (sea for p in map(war.place, own) for sea in ([p.id] if p.is_sea else p.seas)), ""
        )
    invaded = {army.place for army in war.armies if war.are_enemies(nation, army.nation)}
    return next((p for p in own if p not in invaded and not war.place(p).is_sea), "")


def correct(app: App, force_id: str) -> Screen:
    war, form = app.game.the_war, app.form().editing()
    force = war.force(force_id)
    army = force if isinstance(force, Army) else None
    place, places = _place_choice(app, war, form, force.place, at_sea=not army)
    effect = (
        "Unlike a loss, a new number here does not halt an army."
        if war.options.halting
        else "A new number here is not a loss."
    )
    halted = form.get("halted", bool(army and army.halted))

    def make() -> Command:
        name = form.read("name", read_name)
        if army is None:
            return SetNavy(force.nation, place, name, force_id)
        men = form.read("men", partial(read_men, most=largest_army(war)))
        return CorrectArmy(force_id, name, men, place, halted)

    return Screen(
        [
            note(f"For mending mistakes. {effect}"),
            text_field(form, "name", "Name", force.name),
            _men_field(war, form, army.men) if army else None,
            chips(chip("Halted", halted, do(form.set, "halted", not halted)))
            if army and (war.options.halting or army.halted)
            else None,
            places,
            row(Button("Disband", do(app.sender.send, Disband(force_id), routes.WAR()))),
        ],
        [row(Button("Save", do(app.sender.submit, make, routes.WAR()), look="primary"))],
        title=f"Correct {title(war, force)}",
    )


def _last_raised(war: War) -> int:
    return full_strength(war, war.armies[-1]) if war.armies else 10_000


def _men_field(war: War, form: Form, men: int) -> Part:
    field = text_field(form, "men", "Men", f"{men:,}", hint="80,000 or 80k", keyboard="measure")
    sizes = (
        Button(name, do(form.set, "men", f"{size:,}"), f"{size:,}")
        for size, name in CLASSES.items()
    )
    return stack([field, grid(sizes, 3)]) if war.options.army_classes else field


def _place_choice(
    app: App, war: War, form: Form, default: str, *, at_sea: bool
) -> tuple[str, Part]:
    places = {p.id: p.name for p in sorted(war.places, key=lambda p: p.name) if p.is_sea == at_sea}
    chosen = form.pick("place", list(places), default)
    add = None if war.map else row(Button("Add a place", do(app.nav.go, routes.PLACE(routes.NEW))))
    return chosen, stack([heading("Place"), one_of(form, "place", places, chosen), add])
