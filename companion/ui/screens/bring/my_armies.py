"""My armies: kept on the phone, to be used again, edited and shared."""

import zlib
from dataclasses import replace

from companion.games.state.rosters import Roster
from companion.reading.armies.shared import write_army
from companion.rules.amendments import amend
from companion.rules.changes import NewTroop, NewWeapon
from companion.rules.reading import read_name
from companion.rules.rulebook import Rulebook
from companion.store.armies import keep_armies
from companion.ui.app import routes
from companion.ui.app.app import App
from companion.ui.kit.actions import do
from companion.ui.kit.buttons import Button, grid, row
from companion.ui.kit.fields import text_field
from companion.ui.kit.lists import rows
from companion.ui.kit.tray import empty_tray
from companion.ui.kit.widgets import Screen, note
from companion.ui.parts.exports import ways_to_send
from companion.ui.parts.rosters import keep, kept_armies, roster_words
from companion.ui.screens.bring.army_list import army_reading


def my_armies(app: App) -> Screen:
    armies = [
        Button(army.name, do(app.nav.go, routes.MY_ARMY(_key(army))), roster_words(army))
        for army in kept_armies(app)
    ]
    how = "Paste a list here, or keep a side from a battle under Players. A new battle then offers it."
    new = Button("Paste a list", do(app.nav.go, routes.MY_ARMY(routes.NEW)), look="primary")
    return Screen(
        [rows(*armies) if armies else empty_tray("No armies yet", how, False)],
        [row(new)],
        title="My armies",
    )


def _key(army: Roster) -> str:
    return f"{zlib.crc32(army.name.encode()):08x}"


def my_army(app: App, key: str) -> Screen:
    """It is edited as the text that it is shared as."""
    old, form = next((army for army in kept_armies(app) if _key(army) == key), None), app.form()
    if old is None and key != routes.NEW:
        return Screen([note("That army is not on this phone.")], title="My armies")
    parts, rosters = army_reading(
        app, form, _with_its_own(app.game.rules().book, old), write_army(old) if old else ""
    )
    name = None
    if len(rosters) == 1:
        name = text_field(form, "name", "Name", rosters[0].name or "My army")

    async def save() -> None:
        named = [
            replace(r, name=form.read("name", read_name) if name else r.name or "My army")
            for r in rosters
        ]
        await keep(app, *named, replacing=old.name if old else "")
        said = app.notices.current
        form.clear()
        app.nav.leave_for(routes.MY_ARMIES())
        app.notices.current = said

    more = (
        [
            *ways_to_send(app, write_army(old), "it into a message"),
            Button("Delete", do(_delete, app, old)),
        ]
        if old
        else []
    )
    saving = Button("Save", do(save) if rosters else None, look="primary")
    return Screen(
        [name, *parts], [grid([*more, saving], 4)], title=old.name if old else "A new army"
    )


def _with_its_own(book: Rulebook, army: Roster | None) -> Rulebook:
    """It may come from a game whose house rules had other troop types and weapons."""
    for unit in army.units if army else ():
        if unit.troop not in (troop.name for troop in book.troops):
            book = amend(book, NewTroop(unit.troop, 1))
        if unit.weapon not in (weapon.name for weapon in book.weapons):
            book = amend(book, NewWeapon(unit.weapon, 1))
    return book


async def _delete(app: App, army: Roster) -> None:
    await keep_armies(app.home.library.shelf, [], replacing=army.name)
    app.nav.leave_for(routes.MY_ARMIES())
    app.notices.say(f"{army.name} is deleted.", "Bring it back", do(keep, app, army))
