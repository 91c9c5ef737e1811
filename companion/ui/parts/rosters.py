"""Armies on their way into a battle: in a form, or from My armies."""

from functools import partial
from typing import Any

from companion.games.battle.lifecycle import COLOURS
from companion.games.core.names import folded
from companion.games.state.rosters import ListedUnit, Roster
from companion.store.armies import keep_armies, read_armies_kept
from companion.ui.app.app import App
from companion.ui.kit.form import Form
from companion.words.grammar import counted, listed


def as_draft(roster: Roster) -> tuple[Any, ...]:
    return roster.name, tuple(tuple(vars(unit).values()) for unit in roster.units)


def from_draft(draft: tuple[Any, ...]) -> Roster | None:
    return Roster(draft[0], tuple(ListedUnit(*unit) for unit in draft[1])) if draft else None


def roster_words(roster: Roster) -> str:
    return f"{counted(len(roster.units), 'unit')}, {counted(sum(u.stands for u in roster.units), 'stand')}"


def kept_armies(app: App) -> list[Roster]:
    return app.loads.get("armies", partial(read_armies_kept, app.home.library.shelf)) or []


async def keep(app: App, *rosters: Roster, replacing: str = "") -> None:
    kept = await keep_armies(app.home.library.shelf, rosters, replacing)
    app.loads.refresh()
    app.device("persist")
    app.notices.say(f"Kept under My armies: {listed(army.name for army in kept)}.")


def seat(form: Form, number: int, roster: Roster) -> None:
    """A player who still has the usual name takes the army's."""
    old, key = from_draft(form.shown(f"army {number}", ())), f"name {number}"
    taken = (
        folded(form.shown(f"name {n}", colour))
        for n, colour in enumerate(COLOURS[: form.shown("players", 2)], 1)
        if n != number
    )
    unnamed = not form.has(key) or (old and form.text(key) == old.name)
    if roster.name and unnamed and folded(roster.name) not in taken:
        form.set(key, roster.name)
    form.set(f"army {number}", as_draft(roster))
