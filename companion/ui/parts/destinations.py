"""Choosing where a force goes."""

from collections.abc import Callable

from companion.games.state.forces import Army, Force
from companion.games.state.war import War
from companion.rules.errors import NonsenseError
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.form import Form
from companion.ui.kit.lists import rows
from companion.ui.kit.widgets import Part
from companion.words.grammar import counted

DESTINATION = "to"


def _about(war: War, force: Force, place: str, before: str = "", after: str = "") -> str:
    """What the map would show of a place, for those who play from the list."""
    holder = war.holders.get(place, force.nation)
    enemies = sum(war.are_enemies(force.nation, army.nation) for army in war.armies_in(place))
    held = f"Held by {war.nation(holder).name}" if holder != force.nation else ""
    armies = counted(enemies, "enemy army", "enemy armies") if enemies else ""
    return " · ".join(filter(None, (before, held, armies, after)))


def destination(
    war: War,
    form: Form,
    force: Force,
    usual: dict[str, str],
    key: str = DESTINATION,
    given: str = "",
) -> tuple[str, Callable[[], str], list[Part]]:
    """A choice among the usual places or, on request, any. Once chosen, the list folds away."""
    places = {
        p.id: p.name
        for p in sorted(war.places, key=lambda p: p.name)
        if p.is_sea != isinstance(force, Army) and p.id != force.place
    }
    to = form.pick(key, ["", *places], given if given in places else "")

    def chosen() -> str:
        if not to:
            raise NonsenseError("Pick where it goes.")
        return to

    if to:
        about = _about(war, force, to, after="Tap to change")
        change = do(form.set, key, "") if given else do(form.forget, key)
        return to, chosen, [rows(Button(f"To {places[to]}", change, about))]
    anywhere = form.get("anywhere", not usual)
    offered = {place: usual.get(place, "") for place in places} if anywhere else usual
    buttons = (
        Button(places[place], do(form.set, key, place), _about(war, force, place, pace))
        for place, pace in offered.items()
    )
    return (
        to,
        chosen,
        [
            grid(buttons, 3),
            None if anywhere else row(Button("Somewhere else", do(form.set, "anywhere", True))),
        ],
    )
